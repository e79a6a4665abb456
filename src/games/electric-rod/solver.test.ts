import { describe, expect, test } from 'vitest';
import { ignoreCues } from '../../sim/rules';
import { currentPreset, DIFFICULTIES } from '../../sim/tuning';
import { DESIGNS } from './courses';
import { logic } from './logic';
import { makeMaze } from './maze';
import { start, step } from './rules';
import { solve } from './solver';
import { tuning } from './tuning';

const MAZES = process.env.HIGHWATER_LONG ? 1000 : 25;
const TIMEOUT_MS = 600_000;

/** Plays what the solver found through the rules: a search's own word is no proof. */
function expectFinished(setup, name) {
  const state = start(setup);
  const found = solve(state);
  expect(found, name).toBeInstanceOf(Array);
  for (const input of found) step(state, input, ignoreCues);
  expect({ outcome: state.outcome, zaps: state.zaps }, name).toEqual({ outcome: 'won', zaps: 0 });
}

describe.each(DIFFICULTIES)('on %s the solver finishes', (difficulty) => {
  const preset = currentPreset(tuning, difficulty);

  test('every course, moving hazards included', () => {
    for (const mode of DESIGNS.map((_, i) => `course-${i + 1}`))
      expectFinished({ mode, seed: '', tuning: preset }, mode);
  });

  test(`${MAZES} mazes`, { timeout: TIMEOUT_MS }, () => {
    for (let i = 0; i < MAZES; i++) {
      const level = makeMaze(`proof ${i}`, 1 + (i % 25) + (i % 50 === 49 ? 200 : 0), preset);
      expectFinished({ mode: 'course-1', seed: '', tuning: preset, level }, `proof ${i}`);
    }
  });
});

test('the largest rod has a way through every course, and through the tightest mazes', { timeout: TIMEOUT_MS }, () => {
  const worst = { ...currentPreset(tuning, 'hard'), rodRadius: 11, hazardSpeed: 160, firstRoom: 5, lateRoom: 5 };
  const mazes = Array.from({ length: MAZES / 5 }, (_, i) => makeMaze(`tight ${i}`, 9 + (i % 5), worst));
  [...DESIGNS.map((design) => design.course), ...mazes].forEach((level, i) =>
    expectFinished({ mode: 'course-1', seed: '', tuning: worst, level }, `level ${i}`),
  );
});

describe('a player’s course', () => {
  const lane = (radius, hazards = []) => ({
    version: 1,
    start: [100, 300],
    goal: [400, 300],
    corridors: [[100, 300, radius, 400, 300, radius]],
    hazards,
  });
  const arc = (phase) => ['arc', 250, 260, 250, 340, 100, phase];
  const finishable = async (level, rodRadius = 7) =>
    (await logic.levels.solve(level, { ...currentPreset(tuning, 'normal'), rodRadius })) === null;

  test('can be finished past arcs that rest together, and not past arcs that take turns', async () => {
    expect(await finishable(lane(20, [arc(0), arc(10)]))).toBe(true);
    expect(await finishable(lane(20, [arc(0), arc(33), arc(66)]))).toBe(false);
  });

  test('cannot be finished through a neck that is narrower than the rod', async () => {
    const necked = {
      ...lane(20),
      corridors: [
        [100, 300, 20, 230, 300, 20],
        [268, 300, 20, 400, 300, 20],
      ],
    };
    expect(logic.levels?.problem(necked, 'course-1')).toBeNull();
    expect(await finishable(necked, 4.5)).toBe(true);
    expect(await finishable(necked, 11)).toBe(false);
  });
});
