import { describe, expect, test } from 'vitest';
import { IDLE } from '../../sim/input';
import { createRandom, randomInt, randomPick } from '../../sim/random';
import { ignoreCues } from '../../sim/rules';
import { DIFFICULTIES, tuningProblem } from '../../sim/tuning';
import { describeProblem } from '../naming';
import { game } from './index';
import { hitBoxes, step } from './rules';
import { begin, FLAP, preset } from './testing/flights';
import { createCorridor, findFlight, TICKS_A_FLAP } from './testing/search';
import { tuning as sheet } from './tuning';

const LONG = Boolean(process.env.HIGHWATER_LONG);
const SEEDS = LONG ? 200 : 25;
const EDGES = LONG ? 600 : 10;
const TIMEOUT_MS = 600_000;

/** Replaces the dealt gaps with the highest and the lowest, in a repeating pattern. */
const forcing = (pattern) => (pipe) => {
  pipe.centreY = pattern[pipe.number % pattern.length];
  pipe.slidePx = Math.abs(pipe.slidePx) * (pipe.centreY === 100 ? 1 : -1);
};
const SWINGS = [forcing([249, 100]), forcing([249, 249, 100, 100])];

function advance(state, input, force) {
  step(state, input, ignoreCues);
  if (force && state.pipes.at(-1)?.x === 550) force(state.pipes.at(-1));
}

/** Watches the pipes go by, reviving the bird as needed. */
function survey(tuning, seed, pipes, force) {
  const state = begin(tuning, seed);
  const corridor = createCorridor(Math.ceil(pipes * Math.round(tuning.pipeSeconds * 60) + 494 / tuning.speed) + 1);
  while (state.tick < corridor.ticks) {
    state.outcome = null;
    advance(state, IDLE, force);
    for (const pipe of state.pipes) {
      const { upper, lower } = hitBoxes(state, pipe);
      corridor.see(state.tick, pipe.x, upper.y + upper.height, lower.y, tuning.speed);
    }
  }
  return corridor;
}

/** Whether a flight is found, keeps to six flaps a second, and passes that many pipes under the real rules. */
function passable(tuning, seed, pipes, force?) {
  const corridor = survey(tuning, seed, pipes, force);
  const flaps = findFlight(corridor, tuning);
  if (!flaps || flaps.some((at, i) => at - flaps[i - 1] < TICKS_A_FLAP)) return false;
  const state = begin(tuning, seed);
  while (state.tick < corridor.ticks && !state.outcome)
    advance(state, flaps[state.flaps] === state.tick + 1 ? FLAP : IDLE, force);
  return !state.outcome && state.score >= pipes;
}

const said = (problem) => problem && describeProblem(game, problem);
const allowed = (tuning) => tuningProblem(sheet, 'classic', tuning) === null;

/** A random tuning, with each knob in turn then pushed until one more step would be refused. */
function edgeTuning(seed) {
  const random = createRandom(seed, 'edge');
  const knobs = Object.entries(sheet.knobs);
  const anywhere = ({ min, max, step: size }) =>
    randomPick(random, [min, max, min + size * randomInt(random, 0, Math.floor((max - min) / size))]);
  let tuning;
  do tuning = { ...Object.fromEntries(knobs.map(([id, knob]) => [id, anywhere(knob)])), slideFrom: 1 };
  while (!allowed(tuning));
  const pushes = Array.from({ length: 3 }, () => [randomPick(random, knobs), randomPick(random, [-1, 1])]);
  for (const [[id, knob], way] of [...pushes, ...['gap', 'pipeSeconds'].map((id) => [[id, sheet.knobs[id]], -1])]) {
    // Long strides first, because each question may cost a search.
    for (const steps of [16, 4, 1]) {
      const pushed = () => ({ ...tuning, [id]: tuning[id] + way * steps * knob.step });
      while (allowed(pushed())) tuning = pushed();
    }
  }
  return tuning;
}

describe('a gap can always be reached at six flaps a second', { timeout: TIMEOUT_MS }, () => {
  test.each(DIFFICULTIES)(`on %s, through the first 100 pipes of ${SEEDS} seeds`, (difficulty) => {
    const seeds = Array.from({ length: SEEDS }, (_, i) => `fair ${i}`);
    expect(seeds.filter((seed) => !passable(preset(difficulty), seed, 100))).toEqual([]);
  });

  test.each(DIFFICULTIES)('on %s, through the widest swings, over and over', (difficulty) => {
    for (const force of SWINGS) expect(passable(preset(difficulty), 'swing', 100, force)).toBe(true);
  });

  test(`under ${EDGES} tunings at the edge of what the workshop allows`, () => {
    const tunings = Array.from({ length: EDGES }, (_, i) => edgeTuning(`edge ${i}`));
    const unfair = tunings.filter((tuning, i) =>
      [undefined, ...SWINGS].some((force) => !passable(tuning, `edge ${i}`, 24, force)),
    );
    expect(unfair).toEqual([]);
  });
});

test.each([
  [/would not fit/, { gap: 80, jumpHeight: 100, speed: 2, pipeSeconds: 3 }],
  [/could not climb/, { gap: 80, jumpHeight: 30, gravity: 0.8, speed: 2, pipeSeconds: 0.9 }],
])('the search finds no way where the workshop says %s', (reason, change) => {
  const tuning = preset('normal', change);
  expect(said(tuningProblem(sheet, 'classic', tuning))).toMatch(reason);
  expect(findFlight(survey(tuning, 'unfair', 8, SWINGS[0]), tuning)).toBeNull();
});

test('the workshop refuses a bird too light to come down in time', () => {
  const tuning = preset('normal', { gravity: 0.15, jumpHeight: 100, gap: 140 });
  expect(said(tuningProblem(sheet, 'classic', tuning))).toMatch(/could not fall/);
});

test.each([{ speed: 3.5 }, { speed: 3.9 }, { speed: 3 }, { gravity: 0.39 }, { gravity: 0.3 }, { gap: 115 }])(
  'Normal with %o is allowed, and can be flown',
  (change) => {
    const tuning = preset('normal', change);
    expect(tuningProblem(sheet, 'classic', tuning)).toBeNull();
    for (const force of [undefined, ...SWINGS]) expect(passable(tuning, 'near', 50, force)).toBe(true);
  },
);

test.each(DIFFICULTIES)('one step of any knob from %s is allowed', (difficulty) => {
  const from = preset(difficulty);
  const near = Object.entries(sheet.knobs).flatMap(([id, { min, max, step: size }]) =>
    [from[id] - size, from[id] + size].filter((to) => to >= min && to <= max).map((to) => ({ ...from, [id]: to })),
  );
  expect(near.filter((tuning) => !allowed(tuning))).toEqual([]);
});
