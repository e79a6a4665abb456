import { catalog } from '../../src/games/catalog';
import { currentPreset, DIFFICULTIES } from '../../src/sim/tuning';

// An encore is a game of its own to the tests. Each entry's `info.modes` are those that its `game` plays.
const PARTS = catalog.flatMap((info) => [
  {
    name: info.id,
    id: info.id,
    load: info.load,
    info: { ...info, modes: info.modes.filter(({ kind }) => kind !== 'encore') },
  },
  ...info.modes
    .filter(({ kind }) => kind === 'encore')
    .map((mode) => ({ name: mode.id, id: info.id, load: mode.load, encore: true, info: { ...info, modes: [mode] } })),
]);

const load = (parts) => Promise.all(parts.map(async (part) => ({ ...part, game: (await part.load()).game })));

/** Every original and every encore, loaded; or those named, by a game's id or an encore's. */
export function loadAll(names = []) {
  const unknown = names.find((name) => !PARTS.some((part) => part.name === name));
  if (unknown) throw new Error(`There is no game or encore called ${unknown}.`);
  return load(PARTS.filter(({ name }) => names.length === 0 || names.includes(name)));
}

/** The originals alone, or those named. */
export const loadGames = (names = []) =>
  names.length > 0 ? loadAll(names) : load(PARTS.filter(({ encore }) => !encore));

export const loadEncores = () => load(PARTS.filter(({ encore }) => encore));

/** An encore's `testing/strategies.ts`. */
export const loadStrategies = async ({ id, name }) =>
  (await import(`../../src/games/${id}/${name}/testing/strategies.ts`)).strategies;

export const setupFor = (game, mode, difficulty, seed) => ({
  mode,
  seed,
  tuning: currentPreset(game.tuning, difficulty),
});

export const presetsOf = (info) =>
  info.modes.flatMap(({ id }) => DIFFICULTIES.map((difficulty) => ({ mode: id, difficulty })));

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
