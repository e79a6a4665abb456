import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/sim/bots';
import { asksToFinish, createOffers, drawOffers, setAside } from '../../src/sim/offers';
import { MAX_SCORE, startRun, stepRun } from '../../src/sim/run';
import { TRIAL_TICKS } from '../../src/sim/trial';
import { currentPreset, DIFFICULTIES } from '../../src/sim/tuning';
import { loadEncores, setupFor } from '../tools/games';
import { sharedStages } from '../tools/measures';

const encores = await loadEncores();

test('a score stops at the most that can be stored, and that ends the run', () => {
  const run = startRun({ start: () => ({ score: 1, outcome: null }), step: (state) => (state.score *= 7) }, {});
  while (!run.state.outcome) stepRun(run, {});
  expect(run.state).toEqual({ score: MAX_SCORE, outcome: 'won' });
});

test('the offers that a run sets aside are common, go by its seed, and are never dealt', () => {
  const pool = 'abcdefgh'.split('').map((id) => ({ id, ranks: 1, rare: id === 'a' }));
  function dealtOn(seed, tuning) {
    const run = { offers: createOffers(seed), tuning };
    setAside(run, pool, 3);
    const dealt = Array.from({ length: 60 }, () => drawOffers(run, pool)).flat();
    return [...new Set(dealt.map(({ id }) => id))].toSorted().join('');
  }
  const hands = ['one', 'two', 'three', 'four'].map((seed) => dealtOn(seed, { moreOffers: 1 }));
  for (const hand of hands) expect(hand).toMatch(/^a.{4}$/);
  expect(new Set(hands).size).toBeGreaterThan(1);
  expect(dealtOn('one', {})).toBe('abcdefgh');
});

describe.each(encores)('$name', ({ name, game }) => {
  const plans = Array.from({ length: 60 }, (_, i) => game.start(setupFor(game, name, 'normal', `plan ${i}`)).plan);

  test('stages are dealt from a pool half as long again as a run, with two or more for each place', () => {
    expect(new Set(plans.flat()).size).toBeGreaterThanOrEqual(1.5 * plans[0].length);
    for (const place of plans[0].keys()) expect(new Set(plans.map((plan) => plan[place])).size).toBeGreaterThan(1);
    for (const plan of plans) expect(plan).toEqual([...new Set(plan)]);
    expect(sharedStages(plans)).toBeLessThanOrEqual(0.7);
  });

  test('it has rare offers', () => {
    expect(game.offers.filter(({ rare }) => rare).length).toBeGreaterThanOrEqual(2);
  });

  test('the finale wins the run unasked, with a score under a million that never fell', () => {
    expect(DIFFICULTIES.map((difficulty) => currentPreset(game.tuning, difficulty).laps)).toEqual([0, 0, 0, 0]);
    const [run, bot] = [startRun(game, setupFor(game, name, 'easy', 'whole')), createBot(game, 'expert', 'whole')];
    let [falls, asked] = [0, false];
    while (!run.state.outcome && run.ticks < TRIAL_TICKS) {
      const before = run.state.score;
      stepRun(run, bot(run.state));
      falls += Number(run.state.score < before);
      asked ||= asksToFinish(run.state.offers);
    }
    expect({ outcome: run.state.outcome, falls, asked }).toEqual({ outcome: 'won', falls: 0, asked: false });
    expect(run.state.score).toBeLessThan(1e6);
  });
});
