import { createRandom, randomBetween, randomChance, randomInt, randomPick, type Random } from '../../sim/random';
import { nth, shuffled } from './lists';

/** How a monster fights. Every monster of a voyage is a brawler; the monarch takes the other ways in turn. */
export type Kind = 'brawler' | 'thrower' | 'diver' | 'guard' | 'monarch';

/** Rolled once. Sizes are in the monster's own units, in which its head is about 110 wide. */
export interface Monster {
  /** The ids of its name's syllables, which also seed its art, and of its title. */
  name: string[];
  title: string;
  kind: Kind;
  eyes: number;
  /** An eye's width, with the allowance for one or three already made. */
  eyeSize: number;
  top: 'bare' | 'horns' | 'spikes';
  hornLength: number;
  tentacles: number;
  teeth: number;
  /** Places in the palettes. */
  skin: number;
  iris: number;
  /** Seeds the rest of its looks, and its way of moving. */
  quirk: number;
}

export const SKINS = 8;
export const IRISES = 5;

const EYE_SCALES = [1.5, 1, 0.8];
const NAME_STARTS = 'Grum Bar Mor Skul Glub Vor Zog Krag Slur Ul Thrum Brin Gor Nag Murk Squel';
const NAME_ENDS = 'gath nacle bo wick thor zilda mog ra gus drel bert ula';
const TITLES =
  'dreadful damp mastSnapper unwashed deep peckish keelBiter ancient illTempered baneCooks slippery anchorEater sleepless briny';
const TRICKS: readonly Kind[] = ['thrower', 'diver', 'guard'];

function rollMonster(random: Random, nameStart: string, title: string, skin: number, kind: Kind): Monster {
  const eyes = randomInt(random, 1, 3);
  return {
    name: [nameStart, randomPick(random, NAME_ENDS.split(' '))],
    title: eyes === 1 && randomChance(random, 0.5) ? 'oneEyed' : title,
    kind,
    eyes,
    eyeSize: randomBetween(random, 22, 32) * nth(EYE_SCALES, eyes - 1),
    top: randomPick(random, ['bare', 'horns', 'spikes'] as const),
    hornLength: randomBetween(random, 20, 40),
    tentacles: randomInt(random, 3, 6),
    teeth: randomInt(random, 2, 5),
    skin,
    iris: randomInt(random, 0, IRISES - 1),
    quirk: randomInt(random, 0, 999_999),
  };
}

/** No two of one voyage share a name or a skin. An expedition meets every kind before any comes again. */
export function rollMonsters(seed: string, count: number, expedition: boolean): Monster[] {
  const random = createRandom(seed, 'monsters');
  const starts = shuffled(random, NAME_STARTS.split(' '));
  const titles = shuffled(random, TITLES.split(' '));
  const skins = shuffled(
    random,
    Array.from({ length: SKINS }, (_, i) => i),
  );
  const tricks = shuffled(random, TRICKS);
  return Array.from({ length: count }, (_, level) => {
    const kind = !expedition || level === 0 ? 'brawler' : level === count - 1 ? 'monarch' : nth(tricks, level - 1);
    return rollMonster(random, nth(starts, level), nth(titles, level), nth(skins, level), kind);
  });
}
