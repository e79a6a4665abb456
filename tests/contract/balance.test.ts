import { beforeAll, describe, expect, test } from 'vitest';
import { medalsFor } from '../../src/app/boards/medals';
import { EVENT_TICKS } from '../../src/formats/turn-id';
import { pointAt } from '../../src/sim/input';
import { parOf, playFlawlessly } from '../../src/sim/par';
import { TRIAL_TICKS } from '../../src/sim/trial';
import { DIFFICULTIES } from '../../src/sim/tuning';
import { loadEncores, loadGames, setupFor } from '../tools/games';
import { botRun } from '../tools/runs';
import { measureMode, orderFaults } from './balance';
import { harmfulGifts, isWon, medianOf } from './targets';

// The quick forms of `npm run balance`, on few seeds.
test.each(await loadGames())(
  '$name: in its default mode, each preset is harder than the one before',
  ({ info, game }) => {
    expect(orderFaults(measureMode(game, info.modes[0].id, 10, ['novice', 'casual']))).toEqual([]);
  },
);

describe.each(await loadEncores())('$name', (part) => {
  /** The beginner's runs on each preset, from Gentle up. */
  let runs;
  beforeAll(() => {
    runs = DIFFICULTIES.map((difficulty) =>
      Array.from(
        { length: 9 },
        (_, i) => botRun(part, { difficulty, bot: 'beginner', maxTicks: TRIAL_TICKS, seed: `trial ${i}` }).row,
      ),
    );
  });

  // A few runs of an encore have too few wins to compare.
  test('the beginner’s run is shorter on each preset than on the one before', () => {
    const lengths = runs.map((rows) => medianOf(rows, 'ticks'));
    expect(lengths.filter((ticks, i) => ticks >= lengths[i - 1])).toEqual([]);
  });

  test('the beginner wins half its runs on Gentle, and a win takes bronze however little it scored', () => {
    const won = runs[0].slice(0, 8).filter(isWon);
    expect(won.length).toBeGreaterThanOrEqual(4);
    for (const row of won) expect(medalsFor(row)).toContain('bronze');
    const poor = { ...won[0], score: 1 };
    expect([medalsFor(poor), medalsFor({ ...poor, outcome: 'lost' })]).toEqual([['bronze'], []]);
  });
});

test('the check notices presets that are the wrong way round, or alike', () => {
  const trial = (ticks) => ({ winShare: 0, ticks, longestTicks: 99 });
  expect(orderFaults({ novice: { gentle: trial(3), easy: trial(1), normal: trial(2), hard: trial(2) } })).toEqual([
    'the novice finds easy harder than normal',
    'no bot tells easy from normal',
    'no bot tells normal from hard',
  ]);
});

test('the check of gifts notices a game that pays for a shaky hand, and passes one that pays for a steady one', () => {
  const gameOf = (pay) => ({
    tuning: { presets: { normal: {} } },
    start: () => ({ score: 0, outcome: null }),
    stats: () => ({}),
    bot: () => pointAt(0, 0),
    step: (state, { pointerX }) => void (state.score += pay * Math.abs(pointerX)),
  });
  expect(harmfulGifts(gameOf(1), 'any', 'normal', 20, 600)).toEqual(['better aim']);
  expect(harmfulGifts(gameOf(-1), 'any', 'normal', 20, 600)).toEqual([]);
});

test.each(await loadGames())(
  '$name: a flawless turn in its cup mode is worth half as much again as any par',
  ({ info, game }) => {
    const mode = info.modes.find(({ id }) => id === info.cupMode) ?? info.modes[0];
    expect(mode.rankBy).toBe('score');
    // The highest par is the expert's, and Gentle has the lowest ceilings.
    const setup = setupFor(game, mode.id, 'gentle', 'par');
    const { score } = parOf(game, setup, 'expert', EVENT_TICKS);
    expect(score).toBeGreaterThan(0);
    expect(playFlawlessly(game, setup, EVENT_TICKS).score / score).toBeGreaterThanOrEqual(1.5);
  },
);
