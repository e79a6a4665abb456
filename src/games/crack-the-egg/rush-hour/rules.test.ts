import { describe, expect, test } from 'vitest';
import { Button, IDLE, press, tapAt, toInput } from '../../../sim/input';
import { startRun, stepRun } from '../../../sim/run';
import { currentPreset } from '../../../sim/tuning';
import { createEgg, dealShift } from './dealing';
import { FEVER_STEP, graceTicks, multiplierOf } from './fever';
import { logic } from './logic';
import { MACHINES } from './machines';
import { start, step } from './rules';
import { rushStep, SHIFTS } from './shifts';
import { beltX, LINE_Y, mustCrack, placeOf } from './state';
import { BELT_BUTTONS } from './striking';

const normal = { ...logic.tuning.presets.normal, moreOffers: 1 };
const TOP = 5 * FEVER_STEP;

/** A shift of 15 ticks a step that holds only these eggs. */
function scene(eggs, held = {}, change = {}) {
  const state = start({ mode: 'rush-hour', seed: 'scene', tuning: { ...normal, tempo: 120 } });
  state.offers.held = held;
  return Object.assign(state, { eggs, tick: 1 }, change);
}
const tick = (state, input = IDLE) => step(state, input, () => {});
function until(state, at, input = IDLE) {
  while (state.tick < at * 15 && !state.outcome) tick(state, input);
  return state;
}
function hit(state, at, belt = 1, offTicks = 0) {
  while (state.tick < at * 15 + offTicks) tick(state);
  tick(state, press(BELT_BUTTONS[belt]));
  return state;
}
const bad = (at, belt = 1) => createEgg('bad', belt, at);
const one = (held = {}, at = 10, offTicks = 0, change = {}) => hit(scene([bad(at)], held, change), at, 1, offTicks);

describe('cracking', () => {
  test.each([
    [-5, 4],
    [-4, 10],
    [4, 10],
    [5, 4],
  ])('a crack %i ticks from the beat pays %i', (offTicks, score) => {
    expect(one({}, 10, offTicks).score).toBe(score);
  });

  test('a finger cracks the egg that it touches, or at the line the next bad one', () => {
    const state = until(scene([bad(10), bad(12)]), 9);
    const { x, y } = placeOf(state, state.eggs[1]);
    tick(state, tapAt(x, y));
    expect(state.eggs.map(({ fate }) => fate)).toEqual([null, 'hatched']);
    tick(state, tapAt(beltX(1), LINE_Y + 150));
    expect(state.cracked).toBe(2);
  });

  test('eight perfects raise the multiplier, and a crack off the line cools it', () => {
    expect(multiplierOf(one({}, 10, 0, { fever: 7 }))).toBe(2);
    expect(one({}, 10, -9, { fever: 9 }).fever).toBe(5);
  });

  test('a late crack that is safe when cold loses a life at top fever', () => {
    expect([0, TOP].map((fever) => one({}, 10, 8, { fever }).mistakes)).toEqual([0, 1]);
    expect(graceTicks(scene([], {}, { fever: TOP }))).toBe(normal.hotGrace);
  });

  test('a mistake sweeps the belts, so that losses come singly', () => {
    const state = until(scene([bad(10), bad(11, 0), bad(12, 2), bad(14)], {}, { fever: TOP }), 18);
    expect(state).toMatchObject({ lives: normal.lives - 1, fever: 0, fault: { kind: 'slipped', belt: 1 } });
  });

  test.each([
    ['good', 'broken'],
    ['fox', 'bitten'],
  ])('a %s egg costs a life only if it is hit', (kind, fault) => {
    expect(hit(scene([createEgg(kind, 1, 10)]), 10).fault.kind).toBe(fault);
    expect(until(scene([createEgg(kind, 1, 10)]), 14).mistakes).toBe(0);
  });

  test('a burning egg takes two taps, and the first is the one that is timed', () => {
    const state = hit(scene([createEgg('hot', 1, 10)]), 10);
    expect(state.cracked).toBe(0);
    expect(hit(state, 10, 1, 7)).toMatchObject({ perfects: 1, score: 10 });
  });

  test('a long egg pays while it is held, and letting go costs no life', () => {
    const play = (input) => until(hit(scene([createEgg('long', 1, 10, 2)]), 10), 14, input);
    expect(play(toInput({ held: Button.down })).score).toBe(26);
    expect(play(IDLE)).toMatchObject({ score: 10, mistakes: 0 });
  });

  test('a hopper is cracked on the belt that it jumps to', () => {
    expect([0, 1].map((belt) => hit(scene([createEgg('hopper', 1, 10, 0, 0)]), 10, belt).cracked)).toEqual([0, 1]);
  });

  test('a whole chain pays a bonus', () => {
    const state = scene([0, 1, 2].map((belt) => createEgg('link', belt, 10 + belt, belt + 1)));
    for (const belt of [0, 1, 2]) hit(state, 10 + belt, belt);
    expect(state.score).toBe(50);
  });
});

describe('shifts', () => {
  test.each(['gentle', 'normal'])('on %s every order can be filled, even with the van', (difficulty) => {
    for (let i = 0; i < 20 * SHIFTS.length; i++) {
      const setup = { mode: 'rush-hour', seed: `order ${i}`, tuning: currentPreset(logic.tuning, difficulty) };
      const state = { ...start(setup), stage: i % SHIFTS.length };
      const { eggs, order } = dealShift(state, 2);
      const dealt = eggs.filter((egg) => mustCrack(egg) && egg.step >= rushStep(state));
      expect(dealt.length).toBeGreaterThanOrEqual(order.wanted);
    }
  });

  test('lives are won back between shifts only where the tuning says so', () => {
    const after = (mending) => {
      const state = scene([], {}, { lives: 1, tuning: { ...normal, mending } });
      logic.picked(state, 'net', () => {});
      return state.lives;
    };
    expect([0, 1, 9].map(after)).toEqual([1, 2, normal.lives]);
  });

  test('the three keys alone win a run', () => {
    const run = startRun(logic, { mode: 'rush-hour', seed: 'keys', tuning: normal });
    while (!run.state.outcome) {
      const wish = logic.bot(run.state);
      const key = BELT_BUTTONS.find((_, belt) => beltX(belt) === wish.pointerX);
      stepRun(run, key ? press(key) : { ...wish, held: 0 });
    }
    expect(run.state).toMatchObject({ outcome: 'won', mistakes: 0, orders: 9 });
  });
});

const opened = (held) => {
  const state = scene([], held);
  logic.picked(state, 'net', () => {});
  return state;
};
const missed = (held, belt = 1) => until(scene([bad(10, belt), bad(20, belt)], held, { fever: 30 }), 13);
const second = (held, belt) => hit(hit(scene([bad(10), bad(12, belt)], held), 10), 12, belt).score;
const ordered = (held) => one(held, 98, 0, { order: { wanted: 1, done: 0 } }).score;

/** What each machine changes: a measure, and its figure without the machine and with it. */
const EFFECTS = {
  flywheel: [(held) => [one(held).score, 1800 / opened(held).stepTicks], [10, 123], [13, 128]],
  boiler: [(held) => multiplierOf(one(held, 10, 0, { fever: TOP + 15 })), 6, 8],
  metronome: [(held) => [one(held, 10, 5, { streak: 60 }).score, one(held, 10, -9).score], [4, 4], [14, 0]],
  micrometer: [(held) => [1, 2, 4].map((offTicks) => one(held, 10, offTicks).score), [10, 10, 10], [15, 10, 4]],
  net: [
    (held) => {
      const state = until(Object.assign(opened(held), { eggs: [bad(10), bad(20)], stepTicks: 15, fever: 30 }), 13);
      return [state.fever, state.mistakes, until(state, 23).mistakes];
    },
    [0, 1, 2],
    [30, 0, 1],
  ],
  thermos: [(held) => missed(held).fever, 0, 20],
  arm: [(held) => [0, 1].map((belt) => missed(held, belt).mistakes), [1, 1], [0, 1]],
  incubator: [
    (held) => [one(held, 10, 0, { streak: 39, lives: 1 }).lives, one(held, 10, 0, { streak: 39 }).score],
    [1, 10],
    [2, 160],
  ],
  till: [(held) => [6, 7].map((streak) => one(held, 10, 0, { streak }).score), [10, 10], [10, 40]],
  valve: [
    (held) => [one(held, 10, 0, { fever: TOP, pressure: 11 })].flatMap((state) => [state.score, multiplierOf(state)]),
    [60, 6],
    [780, 5],
  ],
  piston: [(held) => [8, 10].map((at) => one(held, at).score), [10, 10], [25, 10]],
  cam: [(held) => [9, 10].map((at) => one(held, at).score), [10, 10], [25, 9]],
  shuttle: [(held) => [0, 1].map((belt) => second(held, belt)), [20, 20], [30, 20]],
  cooker: [(held) => hit(hit(scene([createEgg('hot', 1, 10)], held), 10), 11).score, 10, 30],
  magnet: [(held) => hit(scene([bad(10), createEgg('gold', 0, 12)], held), 10).score, 10, 90],
  'x-ray': [(held) => until(scene([createEgg('fox', 1, 10)], held), 13).score, 0, 20],
  tunnel: [(held) => one(held).score, 10, 13],
  van: [(held) => [ordered(held), opened(held).order.wanted - opened({}).order.wanted], [70, 0], [250, 2]],
  broom: [(held) => kinds(hit(scene([bad(8), blue(10)], held), 8)), ['good'], []],
  gilder: [(held) => kinds(hit(scene([bad(9), blue(11)], held, { streak: 5 }), 9)), ['good'], ['gold']],
  brake: [(held) => Math.round(1800 / opened(held).stepTicks) - Math.round(1800 / opened({}).stepTicks), 0, -7],
  nest: [(held) => filled(held).lives, 1, 2],
  sledge: [(held) => kinds(hit(scene([bad(9), bad(10, 0)], held), 9)), ['bad'], []],
  goose: [(held) => kinds(opened(held)).includes('good'), true, false],
  girder: [(held) => hit(scene([bad(9, 0), blue(9)], held), 9).score, 0, 8],
  furnace: [(held) => multiplierOf(one(held)), 1, 6],
};

const blue = (at) => createEgg('good', 1, at);
const kinds = ({ eggs }) => eggs.filter(({ fate }) => !fate).map(({ kind }) => kind);
const filled = (held) => hit(scene([bad(100)], held, { order: { wanted: 1, done: 0 }, lives: 1 }), 100);

test.each([
  ['broom', 'gilder', (held) => kinds(hit(scene([bad(8), blue(10)], held), 8)), [[], ['good'], ['gold']]],
  ['piston', 'magnet', (held) => kinds(one(held, 8)), [[], [], ['gold']]],
  ['nest', 'van', (held) => kinds(filled(held)).length, [0, 0, 3]],
  [
    'valve',
    'cooker',
    (held) => kinds(hit(scene([bad(9), bad(12)], held, { fever: TOP, pressure: 11 }), 9)).length,
    [1, 1, 0],
  ],
  ['arm', 'shuttle', (held) => until(scene([bad(9, 2)], held), 12).lives, [3, 3, 4]],
  ['net', 'incubator', (held) => until(scene([bad(9)], held, { nets: 1, lives: 2 }), 12).lives, [2, 1, 3]],
])('%s and %s make something that neither makes alone', (first, second, measure, figures) => {
  const alone = [{ [first]: 1 }, { [second]: 1 }];
  expect([...alone, Object.assign({}, ...alone)].map((held) => measure(held))).toEqual(figures);
});

test('where fever breaks, a late crack costs half of it and no life, as it would have with none', () => {
  const late = (feverBreaks) => one({}, 10, 12, { fever: TOP, tuning: { ...normal, feverBreaks } });
  expect([0, 1].map(late).map(({ lives, fever }) => [lives, fever])).toEqual([
    [3, 0],
    [4, TOP / 2 - 4],
  ]);
});

test.each(MACHINES)('$id does what it says', ({ id }) => {
  const [measure, without, withIt] = EFFECTS[id];
  expect([measure({}), measure({ [id]: 1 })]).toEqual([without, withIt]);
});

describe('the last order', () => {
  const closed = (lastOrder, done) =>
    until(scene([], {}, { stage: 8, order: { wanted: 5, done }, tuning: { ...normal, laps: 0, lastOrder } }), 140);

  test('it must be filled to win, where the tuning asks for it', () => {
    expect([closed(80, 4), closed(80, 5), closed(0, 0)].map(({ outcome }) => outcome)).toEqual(['lost', 'won', 'won']);
    expect(closed(80, 4)).toMatchObject({ shifts: 0, fault: null, lives: normal.lives });
  });

  test('an egg that a machine hatches counts for it', () => {
    const state = scene([bad(100), bad(101, 0)], { sledge: 1 }, { order: { wanted: 2, done: 0 } });
    expect(hit(state, 100).orders).toBe(1);
  });
});
