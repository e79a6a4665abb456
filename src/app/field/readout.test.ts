import { expect, test } from 'vitest';
import { createReadout } from './readout';

test('a score that changes at every tick is shown a few times a second, and exactly once play stops', () => {
  const run = { ticks: 0, state: { score: 0, outcome: null } };
  const readout = createReadout({ hud: () => ({}) }, run, 'playing');
  const [shown, exact] = [[], []];
  readout.store.subscribe(({ score }) => shown.push(score));
  readout.watchTicks((_, score) => exact.push(score));
  while (run.ticks < 20) {
    run.state.score = ++run.ticks;
    readout.update(run, undefined, true);
  }
  readout.update(run);
  expect(shown).toEqual([1, 9, 17, 20]);
  expect(exact).toEqual([...Array(21).keys()]);
});

test('a life that is lost shows at once, though the score has just changed', () => {
  const run = { ticks: 1, state: { score: 1, left: 3, outcome: null } };
  const readout = createReadout({ hud: ({ left }) => ({ lives: { left, max: 3 } }) }, run, 'playing');
  readout.update(run, undefined, true);
  [run.ticks, run.state.left] = [2, 2];
  readout.update(run, undefined, true);
  expect(readout.store.getState().lives.left).toBe(2);
});
