import { catalog } from '../../src/games/catalog';
import { currentPreset, DIFFICULTIES } from '../../src/sim/tuning';

/** Every game in the catalog, loaded; or those whose ids are given. */
export async function loadGames(ids = []) {
  const unknown = ids.find((id) => !catalog.some((info) => info.id === id));
  if (unknown) throw new Error(`There is no game called ${unknown}.`);
  const cards = catalog.filter((info) => ids.length === 0 || ids.includes(info.id));
  return Promise.all(cards.map(async (info) => ({ info, id: info.id, game: (await info.load()).game })));
}

export const setupFor = (game, mode, difficulty, seed) => ({
  mode,
  seed,
  tuning: currentPreset(game.tuning, difficulty),
});

export const presetsOf = (info) =>
  info.modes.flatMap(({ id }) => DIFFICULTIES.map((difficulty) => ({ mode: id, difficulty })));

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
