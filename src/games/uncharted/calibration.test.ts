import { expect, test, vi } from 'vitest';
import { IDLE, tapAt } from '../../sim/input';
import { createRandom, randomBetween, randomChance } from '../../sim/random';
import { ignoreCues } from '../../sim/rules';
import { currentPreset } from '../../sim/tuning';
import { rollIslandCount } from './chart';
import { start, step } from './rules';
import { FIELD } from './state';
import { tuning } from './tuning';

// Where the islands lie has no bearing on a fight, so one chart of each size serves every voyage here.
vi.mock('./chart', async (original) => {
  const real = await original();
  const charts = [];
  return { ...real, createChart: (seed, count, size) => (charts[count] ??= real.createChart(seed, count, size)) };
});

/** Seeds whose charts have this many islands, or any number. */
function seeds(count, islands?) {
  const found = [];
  for (let i = 0; found.length < count; i++) if (!islands || rollIslandCount(`c${i}`) === islands) found.push(`c${i}`);
  return found;
}

const hitting =
  (share) =>
  (random, { fight }) =>
    tapAt(fight.x, randomChance(random, share) ? fight.y : 0);
const spraying = (random) => tapAt(randomBetween(random, 0, FIELD.width), randomBetween(random, 0, FIELD.height));

function voyages(difficulty, seedList, clicksPerSecond, aim) {
  const runs = seedList.map((seed) => {
    const state = start({ mode: 'voyage', seed, tuning: currentPreset(tuning, difficulty) });
    const random = createRandom(seed, 'test player');
    while (!state.outcome) {
      // Nothing outside a fight bears on its outcome, so those scenes are skipped.
      if (state.phase !== 'fight') state.phaseTicks += 1000;
      const clicks = state.phase === 'fight' && (state.fight.ticks + 1) % (60 / clicksPerSecond) === 0;
      step(state, clicks ? aim(random, state) : IDLE, ignoreCues);
    }
    return state;
  });
  const share = (holds) => runs.filter(holds).length / runs.length;
  const wrecks = runs.filter((run) => run.outcome === 'lost').map((run) => run.level + 2);
  return {
    won: share((run) => run.outcome === 'won'),
    unhurt: share((run) => run.outcome === 'won' && run.hearts === run.tuning.hearts),
    medianWreck: wrecks.toSorted((a, b) => a - b)[wrecks.length >> 1],
  };
}

test('at 3 clicks a second and 70% hits, Easy is won unhurt nine times in ten', () => {
  expect(voyages('easy', seeds(1000), 3, hitting(0.7)).unhurt).toBeGreaterThanOrEqual(0.9);
});

test('the same player wins 10 to 40% of seven islands on Normal, and mostly sinks at island 6', () => {
  const { won, medianWreck } = voyages('normal', seeds(1000, 7), 3, hitting(0.7));
  expect(won).toBeGreaterThanOrEqual(0.1);
  expect(won).toBeLessThanOrEqual(0.4);
  expect(medianWreck).toBe(6);
});

test('the same player wins under 5% of eight islands on Hard, and mostly sinks at island 3', () => {
  const { won, medianWreck } = voyages('hard', seeds(1000, 8), 3, hitting(0.7));
  expect(won).toBeLessThan(0.05);
  expect(medianWreck).toBe(3);
});

test('at 5 clicks a second and 90% hits, most Hard voyages are won', () => {
  expect(voyages('hard', seeds(1000), 5, hitting(0.9)).won).toBeGreaterThan(0.5);
});

test.each([3, 10, 60])('spraying %i clicks a second over the field loses Normal', (rate) => {
  expect(voyages('normal', seeds(100), rate, spraying).won).toBe(0);
});
