import { expect, test } from 'vitest';
import { IDLE } from '../../../sim/input';
import { ignoreCues } from '../../../sim/rules';
import { chargeBolt, hitPuff, PLAIN } from './bursting';
import { landingOf } from './flight';
import { earn, loseLadybird, multiplierOf } from './garden';
import { SEEDS, type SeedId } from './seeds';
import type { Puff, SeasonsState } from './state';
import { feed, FLICK, flickAt, garden, play, puffAt, strike } from './testing/plot';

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
      for (const puff of state.puffs.slice(0, 4)) hitPuff(state, puff, PLAIN, ignoreCues);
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
      loseLadybird(state, 'fall', ignoreCues);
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
  bluebell: [(state) => (chargeBolt(state, ignoreCues), state.bolts[0].strikesAt - state.tick), [70, 140, 210]],
  moss: [
    (state) => (play(Object.assign(state, { phase: 'serving' }), 1, FLICK), Math.round(10 * state.speedPxPerTick)),
    [68, 58, 48],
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
  for (const puff of state.puffs.slice(0, count)) hitPuff(state, puff, PLAIN, ignoreCues);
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

test.each(SEEDS)('$id does what it says', ({ id, ranks }) => {
  const [measure, figures] = EFFECTS[id];
  expect(Array.from({ length: ranks + 1 }, (_, rank) => measure(garden(id, rank)))).toEqual(figures);
});

/** What the seeds that do two things do besides: the figure without the seed, and with it. */
test.each<[SeedId, (state: SeasonsState) => unknown, unknown[]]>([
  ['chilli', (state) => flickAt(state) && state.heat, [1, 2]],
  [
    'bluebell',
    (state) => {
      state.bolts.push({ x: 100, strikesAt: state.tick + 2 });
      play(state, 3);
      return state.drops.filter(({ kind }) => kind === 'gold').length;
    },
    [0, 9],
  ],
  ['moss', (state) => earn(state, 100), [100, 97]],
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
