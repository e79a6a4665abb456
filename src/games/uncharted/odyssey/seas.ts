import { type Progress, type Stage, stageFinder } from '../../../sim/encore';
import type { Offer } from '../../../sim/offers';
import { createRandom, randomInt } from '../../../sim/random';
import { isDealt } from '../../../sim/switches';
import { nth, shuffled } from '../lists';
import { rollMonsters, type Monster } from '../monsters';
import { BREEDS, isBreed, type BreedId } from './bestiary';

export type StopKind = BreedId | 'wreck' | 'storm' | 'port';

export interface Stop {
  kind: StopKind;
  /** Met only where `kind` is a breed. */
  monster: Monster;
}

interface Sea extends Stage {
  id: 'spice' | 'frozen' | 'ember' | 'mangrove' | 'fog' | 'sunken';
  breeds: readonly BreedId[];
  beast: BreedId;
}

export const SEAS: readonly Sea[] = [
  { id: 'spice', band: 0, breeds: ['snapper', 'thrower', 'diver'], beast: 'kraken' },
  { id: 'frozen', band: 1, breeds: ['guard', 'trickster', 'diver', 'thrower'], beast: 'leviathan' },
  { id: 'ember', band: 2, breeds: ['snapper', 'trickster', 'guard', 'thrower', 'diver'], beast: 'charybdis' },
  { id: 'mangrove', band: 0, when: isDealt, breeds: ['diver', 'guard', 'snapper'], beast: 'karkinos' },
  { id: 'fog', band: 1, when: isDealt, breeds: ['trickster', 'snapper', 'thrower', 'diver'], beast: 'siren' },
  {
    id: 'sunken',
    band: 2,
    when: isDealt,
    breeds: ['guard', 'diver', 'trickster', 'thrower', 'snapper'],
    beast: 'hydra',
  },
];

export const seaOf = stageFinder(SEAS);

/** What lies in each row besides one common monster. A `null` is a second one. */
const ROWS: readonly (readonly (StopKind | null)[])[] = [
  ['wreck', null],
  ['port', 'storm'],
  ['elder', 'wreck'],
  ['port', null],
];
export const BEAST_ROW = ROWS.length;
export const COLUMNS = 3;

export const ROUTES: readonly Offer[] = 'snapper thrower diver guard trickster elder wreck storm port'
  .split(' ')
  .map((kind) => ({ id: `to-${kind}`, ranks: 1, instant: true }));

/** Three stops a row, no two alike, and then the beast. The nearest row comes first. */
export function dealChart(run: Progress): Stop[][] {
  const { seed, stage } = run;
  const random = createRandom(seed, `sea ${stage}`);
  const { breeds, beast } = seaOf(run);
  const monsters = rollMonsters(`${seed} ${stage}`, BEAST_ROW * COLUMNS, false);
  const stop = (kind: StopKind, index: number): Stop => {
    const breed = isBreed(kind) ? BREEDS[kind] : null;
    return { kind, monster: breed?.beast ?? { ...nth(monsters, index), ...breed?.looks } };
  };
  const offset = randomInt(random, 0, breeds.length - 1);
  const rows = ROWS.map((sights, row) => {
    const first = offset + row;
    const kinds = [nth(breeds, first), ...sights.map((kind) => kind ?? nth(breeds, first + 2))];
    return shuffled(random, kinds).map((kind, column) => stop(kind, row * COLUMNS + column));
  });
  return [...rows, [stop(beast, 0)]];
}

/** The columns of the next row that a ship in this one can sail to. */
export const columnsFrom = (column: number): number[] => [0, 1, 2].filter((next) => Math.abs(next - column) <= 1);
