import { stopMode } from '../../src/sim/stars';
import { loadStop } from '../../src/trail/headless';
import { SHEET } from '../../src/trail/scene';
import { WALK } from '../../src/trail/walk';

/** Every stop with its rules; or those named, by a stop's id or a game's. */
export function loadStops(names = []) {
  const isNamed = ({ id, game }, name) => name === id || name === game;
  const unknown = names.find((name) => !WALK.some((place) => isNamed(place, name)));
  if (unknown) throw new Error(`There is no stop or game called ${unknown}.`);
  const places = WALK.filter((place) => names.length === 0 || names.some((name) => isNamed(place, name)));
  return Promise.all(places.map(async (place) => ({ ...place, logic: await loadStop(place.game, place.id) })));
}

export const stopSetup = ({ id }, difficulty) => ({
  mode: stopMode(id),
  seed: 'trail',
  tuning: SHEET.presets[difficulty],
});

export const loadStopGame = async ({ game, id }) =>
  (await import(`../../src/trail/stops/${game}/index.ts`)).games[id]();
