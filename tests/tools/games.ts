import { catalog } from '../../src/games/catalog';
import { currentPreset, DIFFICULTIES } from '../../src/sim/tuning';

/** Every game in the catalog, loaded; or those whose ids are given. */
export async function loadGames(ids = []) {
  const unknown = ids.find((id) => !catalog.some((card) => card.id === id));
  if (unknown) throw new Error(`There is no game called ${unknown}.`);
  const cards = catalog.filter((card) => ids.length === 0 || ids.includes(card.id));
  return Promise.all(cards.map(async (card) => ({ card, id: card.id, game: (await card.load()).game })));
}

export const setupFor = (game, mode, difficulty, seed) => ({
  mode,
  seed,
  tuning: currentPreset(game.tuning, difficulty),
});

export const presetsOf = (card) =>
  card.modes.flatMap(({ id }) => DIFFICULTIES.map((difficulty) => ({ mode: id, difficulty })));

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
