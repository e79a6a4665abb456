import { describe, expect, test } from 'vitest';
import { Button, IDLE, pointAt, Pointer, press, toInput, type Input } from '../../../sim/input';
import type { Cue } from '../../../sim/rules';
import { LEAF_Y } from '../state';
import { chargeBolt, hitPuff, PLAIN } from './bursting';
import { GIANTS } from './calendar';
import { dealGiant } from './dealing';
import { landingOf, speedOf } from './flight';
import { loseLadybird, multiplierOf } from './garden';
import { logic } from './logic';
import { start, step } from './rules';
import { SEEDS, traitsOf, type SeedId } from './seeds';
import type { Drop, Puff, SeasonsState } from './state';
import { tuning } from './tuning';

const FLICK = press(Button.action);
const quiet = (): void => {};
const puffAt = (x: number, y: number, hitsLeft = 1): Puff => ({
  kind: 'fair',
  x,
  y,
  homeX: x,
  homeY: y,
  hitsLeft,
  hitAt: 0,
  bornAt: 0,
});

/** Late spring with a seed planted, the ladybird falling from high up, and clouds only along the left wall. */
function garden(seed?: SeedId, rank = 1): SeasonsState {
  const state = start({
    mode: 'seasons',
    seed: 'test',
    tuning: { ...tuning.presets.normal, leafWidth: 88, moreOffers: 1 },
  });
  for (let i = 0; seed && i < rank; i++) {
    state.offers.held[seed] = i + 1;
    state.stage = 0;
    logic.picked(state, seed, quiet);
  }
  Object.assign(state, { stage: 1, phase: 'playing', tick: 100 });
  state.traits = traitsOf(state);
  state.puffs = Array.from({ length: 8 }, (_, i) => puffAt(40, 150 + i * 30));
  Object.assign(state.ladybird, { x: 240, y: 130, dx: 0, dy: 1 });
  state.leaf.width = 2 * Math.round(state.traits.leafPx / 2);
  return state;
}

function play(state: SeasonsState, ticks: number, input: Input = IDLE): string[] {
  const cues: Cue[] = [];
  for (let i = 0; i < ticks; i++) step(state, i === 0 ? input : IDLE, (cue) => cues.push(cue));
  return cues.map(({ type }) => type);
}

/** Flicks so many ticks before the ladybird lands, and plays on until she has left. */
function flickAt(state: SeasonsState, early = 3, input = FLICK): string[] {
  state.ladybird.y = LEAF_Y - state.traits.ballPx - early * state.speedPxPerTick;
  return play(state, early + 6, input);
}

/** How many clouds of a column a smash bursts. */
function smashColumn(state: SeasonsState, extra: Puff[] = []): number {
  state.puffs.push(...Array.from({ length: 11 }, (_, i) => puffAt(240, 560 - i * 42)), ...extra);
  flickAt(state);
  while (state.ladybird.dy < 0) play(state, 1);
  return state.bursts;
}

function smashPays(state: SeasonsState, puffs: Puff[]): number {
  state.puffs.push(...puffs);
  flickAt(state);
  play(state, 20);
  return state.score;
}

/** What a drop just above the leaf pays. */
function feed(state: SeasonsState, kind: Drop['kind'], x = 240): number {
  const before = state.score;
  state.drops.push({ kind, x, y: LEAF_Y - 10, dx: 0, dy: 4 });
  play(state, 1);
  return state.score - before;
}

function strike(state: SeasonsState, x = 240): SeasonsState {
  state.speedPxPerTick = 1;
  chargeBolt(state, quiet);
  play(state, state.tuning.warningTicks, pointAt(x, LEAF_Y));
  return state;
}

describe('the rules', () => {
  test('a flick in time smashes, by key or by an upward swipe', () => {
    expect(flickAt(garden())).toContain('smash');
    expect(flickAt(garden(), 3, toInput({ pointer: Pointer.drag, pointerY: -80 }))).toContain('smash');
    expect(flickAt(garden(), 3, toInput({ pointer: Pointer.drag, pointerY: -20 }))).not.toContain('smash');
  });

  test('a flick just after the touch still smashes', () => {
    const state = garden();
    state.ladybird.y = LEAF_Y - 12;
    expect([...play(state, 2), ...play(state, 1, FLICK)]).toEqual(['leaf', 'flick', 'smash']);
  });

  test('an early flick curls the leaf, and a tip does not smash', () => {
    const [early, wide] = [garden(), garden()];
    expect(flickAt(early, 18)).toEqual(['flick', 'curl', 'leaf']);
    expect(early.leaf.width).toBeLessThan(wide.leaf.width);
    wide.ladybird.x += 42;
    expect(flickAt(wide)).toEqual(['flick', 'leaf', 'tip']);
  });

  test('heat pays more and flies faster, until a plain return', () => {
    const state = garden();
    state.heat = 4;
    expect(feed(state, 'gold')).toBe(3 * feed(garden(), 'gold'));
    expect(speedOf(state, { ...state.ladybird, hot: true })).toBeGreaterThan(
      speedOf(garden(), { ...state.ladybird, hot: true }),
    );
    flickAt(state, 3, IDLE);
    expect(state.heat).toBe(0);
  });

  test('rain grows a flower, and hail takes one', () => {
    const state = garden();
    for (let i = 0; i < 6; i++) feed(state, 'rain');
    expect(multiplierOf(state)).toBe(2);
    feed(state, 'hail');
    expect(multiplierOf(state)).toBe(1);
  });

  test('each sky has room for one more flower and one more step of heat, up to a limit', () => {
    const tops = [0, 1, 11, 30].map((stage) => traitsOf({ ...garden(), stage }));
    expect(tops.map(({ topMultiplier }) => topMultiplier)).toEqual([4, 5, 15, 15]);
    expect(tops.map(({ topHeat }) => topHeat)).toEqual([4, 5, 14, 14]);
  });

  test('lightning costs a ladybird unless dodged, and waits while she is low', () => {
    expect([strike(garden()).lives, strike(garden(), 340).lives]).toEqual([2, 3]);
    const low = garden();
    low.ladybird.y = 500;
    expect(strike(low).lives).toBe(3);
  });

  test('the sun burns off the last clouds, and sets on a slow sky', () => {
    const [quick, slow] = [garden(), garden()];
    quick.puffs.length = 5;
    expect(play(quick, 60).filter((cue) => cue === 'burn')).toHaveLength(5);
    slow.dayTick = slow.traits.dayTicks;
    expect(play(slow, 1)).toEqual(['dusk']);
  });

  test('beating a giant brings back every ladybird, and offers what is planted if that is a choice', () => {
    const [two, one] = [{ rose: 1, moss: 1 }, { rose: 1 }].map((held) => {
      const state = garden('rose');
      Object.assign(state.offers, { held, aside: [] });
      Object.assign(state, { stage: 2, skies: 2, lives: 1, puffs: [] });
      state.giant = dealGiant(state);
      Object.assign(state.giant ?? {}, { hitsLeft: 1 });
      while (!state.offers.question) play(state, 1);
      expect(state.lives).toBe(3);
      return state.offers.question.choices.map(({ id }) => id).toSorted();
    });
    expect(two).toEqual(['moss', 'rose']);
    expect(one).toHaveLength(3);
  });
});

/** For each seed: what it changes, and that figure at ranks 0, 1 and 2. */
const EFFECTS: Record<SeedId, [(state: SeasonsState) => unknown, unknown[]]> = {
  'sweet-pea': [(state) => flickAt(state) && state.peas.length, [0, 1, 2]],
  thistle: [smashColumn, [4, 7, 10]],
  poppy: [(state) => smashColumn(state, [puffAt(286, 560), puffAt(176, 560)]), [4, 6, 7]],
  chilli: [(state) => flickAt(Object.assign(state, { heat: 30 })) && state.heat, [5, 9, 13]],
  pumpkin: [
    (state) => {
      const puff = puffAt(240, 200, 5);
      state.puffs.push(puff);
      play(state, 8);
      return 5 - puff.hitsLeft;
    },
    [1, 2, 3],
  ],
  bramble: [
    (state) => {
      state.puffs.push(puffAt(410, 290));
      Object.assign(state.ladybird, { x: 440, y: 200, dx: 0.6, dy: 0.8 });
      play(state, 16);
      return state.score;
    },
    [4, 12, 20],
  ],
  snapdragon: [
    (state) => {
      state.puffs.push(...[480, 440, 400].map((y) => puffAt(270, y)));
      for (let i = 0; i < 6; i++) feed(state, 'rain', 270);
      play(state, 30);
      return state.bursts;
    },
    [0, 2, 3],
  ],
  sundew: [
    (state) => {
      for (const x of [40, 400]) state.drops.push({ kind: 'rain', x, y: 440, dx: 0, dy: 3 });
      Object.assign(state.leaf, { x: 300, aimX: 300 });
      play(state, 70);
      return state.caught;
    },
    [0, 1, 2],
  ],
  willow: [
    (state) => {
      for (const puff of state.puffs.slice(0, 4)) hitPuff(state, puff, PLAIN, quiet);
      return state.drops.length;
    },
    [4, 6, 8],
  ],
  sunflower: [
    (state) => [feed(state, 'gold'), feed(state, 'rain')],
    [
      [6, 3],
      [12, 0],
      [18, 0],
    ],
  ],
  rose: [(state) => Object.assign(state.ladybird, { x: 400, y: 500 }) && feed(state, 'rain'), [18, 48, 78]],
  beanstalk: [
    (state) => {
      feed(Object.assign(state, { water: 200 }), 'rain');
      const full = multiplierOf(state);
      loseLadybird(state, 'fall', quiet);
      return [full, multiplierOf(state)];
    },
    [
      [5, 3],
      [8, 1],
      [11, 1],
    ],
  ],
  cactus: [
    (state) =>
      play(Object.assign(state, { water: 24 }), 63) && [Math.round(24 - state.water), state.traits.topMultiplier],
    [
      [3, 5],
      [1, 6],
      [1, 7],
    ],
  ],
  'morning-glory': [
    (state) => play(Object.assign(state, { puffs: [], dayTick: state.traits.dayTicks - 601 }), 10) && state.bonus,
    [50, 200, 350],
  ],
  'lily-pad': [(state) => [295, 305].filter((x) => feed(state, 'rain', x) > 0).length, [0, 1, 2]],
  ivy: [
    (state) => {
      let falls = 0;
      for (; state.lives === 3; falls++)
        play(Object.assign(state, { ladybird: { ...state.ladybird, y: 740, dy: 1 } }), 1);
      return falls;
    },
    [1, 2, 3],
  ],
  holly: [
    (state) => [feed(state, 'hail'), state.drops[0]?.kind, strike(state).lives],
    [
      [0, undefined, 2],
      [18, 'pip', 2],
      [18, 'pip', 3],
    ],
  ],
  foxglove: [
    (state) =>
      [14, 24].map((early) => flickAt(structuredClone(state), early).find((cue) => cue === 'smash' || cue === 'curl')),
    [
      ['curl', 'curl'],
      ['smash', 'curl'],
      ['smash', undefined],
    ],
  ],
  dandelion: [(state) => pips(state), [0, 1, 2]],
  clover: [(state) => goldFrom(state, 6), [0, 2, 3]],
  bluebell: [(state) => (chargeBolt(state, quiet), state.bolts[0].strikesAt - state.tick), [70, 140, 210]],
  moss: [
    (state) => (play(Object.assign(state, { phase: 'serving' }), 1, FLICK), Math.round(10 * state.speedPxPerTick)),
    [68, 62, 57],
  ],
  marigold: [(state) => goldFrom(state, 6), [0, 6]],
  flytrap: [(state) => flickAt(state, 3, IDLE).includes('smash'), [false, true]],
  oak: [(state) => (flickAt(state, 3, IDLE), state.ladybird.pierce), [0, 2]],
};

function pips(state) {
  Object.assign(state, { water: 24, speedPxPerTick: 0.01 });
  return play(state, 300).filter((cue) => cue === 'pip').length;
}

function goldFrom(state, count) {
  for (const puff of state.puffs.slice(0, count)) hitPuff(state, puff, PLAIN, quiet);
  return state.drops.filter(({ kind }) => kind === 'gold').length;
}

const blasts = (state, change) => (change(state), play(state, 12).includes('blast'));

test.each([
  [
    'dandelion',
    'poppy',
    (state) => blasts(state, ({ drops }) => drops.push({ kind: 'pip', x: 40, y: 420, dx: 0, dy: -11 })),
  ],
  ['sweet-pea', 'thistle', (state) => (flickAt(state), state.peas.some(({ pierce }) => pierce > 0))],
  ['clover', 'willow', (state) => goldFrom(state, 3) > 3],
  [
    'bluebell',
    'beanstalk',
    (state) => (state.bolts.push({ x: 40, strikesAt: state.tick + 2 }), play(state, 3).includes('burst')),
  ],
  [
    'bramble',
    'pumpkin',
    (state) => blasts(state, ({ ladybird }) => Object.assign(ladybird, { x: 440, dx: 0.8, dy: 0.6 })),
  ],
])('%s and %s make something that neither makes alone', (first, second, shows) => {
  const both = garden(first);
  both.offers.held[second] = 1;
  expect([garden(first), garden(second), both].map(shows)).toEqual([false, false, true]);
});

test('in a wild year no two giants fight alike, and each has an attack of its season', () => {
  const fights = Object.values(GIANTS);
  expect(new Set(fights.map(({ path, guard }) => `${path} ${guard}`)).size).toBe(fights.length);
  for (const { attacks, plain } of fights) expect(attacks.filter((attack) => !plain.includes(attack))).not.toEqual([]);
});

test.each(SEEDS)('$id does what it says', ({ id, ranks }) => {
  const [measure, figures] = EFFECTS[id];
  expect(Array.from({ length: ranks + 1 }, (_, rank) => measure(garden(id, rank)))).toEqual(figures);
});

/** What the seeds that do two things do besides: the figure without the seed, and with it. */
test.each<[SeedId, (state: SeasonsState) => unknown, unknown[]]>([
  ['chilli', (state) => flickAt(state) && state.heat, [1, 2]],
  ['ivy', (state) => flickAt(Object.assign(state, { heat: 4 }), 3, IDLE) && state.heat, [0, 2]],
  ['foxglove', (state) => Object.assign(state.ladybird, { x: 275 }) && flickAt(state).at(-1), ['tip', 'smash']],
  ['thistle', (state) => smashPays(state, [puffAt(240, 560)]), [6, 30]],
  ['poppy', (state) => smashPays(state, [puffAt(240, 560), puffAt(286, 560)]), [6, 42]],
  [
    'sweet-pea',
    (state) => {
      flickAt(state);
      state.puffs.push(...state.peas.map(({ x, y, dx, dy }) => puffAt(x + dx * 150, y + dy * 150)));
      play(state, 24);
      return state.score;
    },
    [0, 18],
  ],
])('%s has its second effect', (id, measure, figures) => {
  expect([0, 1].map((rank) => measure(garden(id, rank)))).toEqual(figures);
});

test('Foxglove’s marker is where the ladybird lands, after a wall', () => {
  const state = garden();
  Object.assign(state.ladybird, { dx: 0.6, dy: 0.8 });
  const { x, ticks } = landingOf(state, state.ladybird);
  play(state, Math.round(ticks));
  expect(Math.abs(state.ladybird.x - x)).toBeLessThan(8);
});

test('the sting is felt only under the last giant, and takes no more ladybirds than there are', () => {
  const after = (stage: number, lives: number) => {
    const state = Object.assign(garden(), { stage, lives, tuning: { ...tuning.presets.normal, sting: 3 } });
    loseLadybird(state, 'fall', quiet);
    return [state.lives, state.outcome];
  };
  expect([after(10, 4), after(11, 4), after(11, 2)]).toEqual([
    [3, null],
    [1, null],
    [0, 'lost'],
  ]);
});
