import { weave } from '../../../games/aha/bot';
import { paintBy } from '../../../games/aha/eureka/bot';
import { quotaOf } from '../../../games/aha/eureka/commissions';
import { logic as eureka } from '../../../games/aha/eureka/logic';
import type { EurekaState } from '../../../games/aha/eureka/state';
import { logic as aha } from '../../../games/aha/logic';
import type { AhaState } from '../../../games/aha/state';
import { distance, type Point } from '../../../sim/maths';
import { FLAWLESS, type Person, type Wish } from '../../../sim/person';
import { challenge } from '../../challenge';
import type { StopId } from '../../walk';
import { lessons } from './lessons';
import { beginRoad, coilSnake, extendRoad, lightNextDot, scatter, slanted, slither, standAt } from './pages';

const BULBS = { stat: 'good' };
/** The storm keeps to its first stage, and brings no bulbs of its own. */
const STEADY = { endlessStormSeconds: 99, startGood: 0 };
/** No painting ends it, and the storm starts as the first one does. */
const OPEN_ENDED = { quota: 150, hardening: 0, hearts: 3, firstTrain: 0 };

/** Per cent of the painting, which is whole once it has been shown in its frame. */
const PAINTED = {
  read: (state: EurekaState) =>
    state.tick - (state.closedAt ?? state.tick) > 110 ? 100 : Math.min(99, (100 * state.paint) / quotaOf(state)),
};

/** For the nearest bulb with a clear way to it, where ideas do not all fall with the storm. */
function chase(state: AhaState, person = FLAWLESS): Wish {
  const gap = (to: Point): number => distance(state.player, to);
  const balls = state.ideas.filter(({ good }) => !good);
  const cost = (to: Point): number =>
    gap(to) + 120 * balls.filter((ball) => gap(ball) + distance(ball, to) < gap(to) + 50).length;
  const [bulb] = state.ideas.filter((idea) => idea.good && person.sees(idea)).toSorted((a, b) => cost(a) - cost(b));
  const threats = balls.filter((ball) => gap(ball) < 260);
  return weave(state, bulb ?? state.player, threats, person);
}

/** With no eye for bulbs or the easel. */
const duelling = (state: EurekaState, person?: Person): Wish =>
  paintBy({ ...state, train: [], bulbs: [] }, 'all', person);

/** Trance, but down to a standstill: this undoes the quarter of its speed that the storm would keep. */
function freeze(state: EurekaState): void {
  const moved = Math.min(1, distance(state.from, state.player) / 6);
  state.stir = ((4 * moved - 1) / 3 - 0.2 * moved) / 0.8;
}

/** A bulb is lit as soon as one is taken, so that a brisk hand is never kept waiting. */
function plenty({ bulbs, tick }: EurekaState): void {
  if (bulbs.length >= 5) return;
  const [x, y] = [44 + ((tick * 0.7549) % 1) * 392, 195 + ((tick * 0.5698) % 1) * 370];
  bulbs.push({ x, y, gold: false, from: tick, until: tick + 600 });
}

export const stops = {
  ...lessons,

  'dot-to-dot': challenge(aha, {
    mode: 'endless',
    twist: { ...STEADY, startBad: 0.5, startSpeed: 2.6, penalty: 10, ruin: 60 },
    ramp: { startBad: 6 },
    arrange(state) {
      standAt(state, slanted(-330, 0));
      lightNextDot(state);
    },
    direct: lightNextDot,
    goal: { kind: 'gather', of: BULBS, stars: [12, 30, 58], seconds: 35 },
    gentle: { stars: [11, 24, 45], twist: { startBad: 0, startSpeed: 2 }, ramp: { startBad: 1.5 }, seconds: 45 },
    easy: { stars: [12, 30, 58], ramp: { startBad: 3 }, seconds: 40 },
    hard: { stars: [15, 36, 52], twist: { startBad: 5, startSpeed: 4 }, ramp: { startBad: 12 } },
  }),

  'winding-road': challenge(aha, {
    mode: 'endless',
    twist: { ...STEADY, startBad: 0, startSpeed: 2.4, penalty: 20, ruin: 60 },
    ramp: { startSpeed: 11 },
    arrange: beginRoad,
    direct: extendRoad,
    goal: { kind: 'gather', of: BULBS, stars: [20, 60, 137], seconds: 35 },
    gentle: { stars: [14, 40, 64], twist: { startSpeed: 1.8, penalty: 10 }, ramp: { startSpeed: 4.5 } },
    easy: { stars: [15, 50, 84], twist: { startSpeed: 2.1 }, ramp: { startSpeed: 6 } },
    hard: { stars: [30, 90, 138], twist: { startSpeed: 3.4 }, ramp: { startSpeed: 13 } },
  }),

  'giant-train': challenge(eureka, {
    mode: 'eureka',
    stage: 'earworm',
    held: { charm: 1 },
    twist: { ...OPEN_ENDED, quota: 600, firstTrain: 10, speed: 90, crowd: 80 },
    ramp: { hardening: 30 },
    arrange: ({ traits }) => void (traits.mostLinks = 400),
    direct: plenty,
    bot: (state, person) => paintBy({ ...state, train: [] }, 'judged', person),
    goal: {
      kind: 'gather',
      of: { read: ({ paint, train }) => paint + train.length },
      stars: [45, 140, 180],
      seconds: 30,
    },
    gentle: { stars: [30, 70, 150], twist: { speed: 50, crowd: 50 }, ramp: { hardening: 10 }, seconds: 40 },
    easy: { stars: [36, 95, 160], twist: { speed: 70, crowd: 65 }, ramp: { hardening: 20 } },
    hard: { stars: [60, 150, 195], twist: { speed: 120, crowd: 120 } },
  }),

  'runaway-bulbs': challenge(aha, {
    mode: 'endless',
    twist: { ...STEADY, startBad: 3, startSpeed: 3, penalty: 30, ruin: 70 },
    ramp: { startBad: 8, startSpeed: 4.6 },
    arrange: scatter,
    direct: scatter,
    bot: chase,
    goal: { kind: 'gather', of: BULBS, stars: [12, 23, 40], seconds: 35 },
    gentle: {
      stars: [11, 24, 48],
      twist: { startBad: 2, startSpeed: 2 },
      ramp: { startBad: 2.5, startSpeed: 2.4 },
      seconds: 45,
    },
    easy: { stars: [10, 25, 48], twist: { startSpeed: 2.5 }, ramp: { startBad: 5, startSpeed: 3.4 } },
    hard: { stars: [10, 22, 33], twist: { startBad: 5, startSpeed: 4 }, ramp: { startBad: 12, startSpeed: 5.5 } },
  }),

  'opening-night': challenge(eureka, {
    mode: 'eureka',
    stage: 'opening',
    held: { whimsy: 2, bounty: 1, prudence: 1 },
    twist: { hardening: 0, sting: 1, quota: 21, speed: 90, crowd: 65 },
    direct: plenty,
    goal: { kind: 'reach', of: PAINTED, count: 100, isWhole: true, cost: 'seconds', stars: [55, 31, 20], seconds: 60 },
    gentle: { stars: [58, 35, 22], twist: { quota: 13, hearts: 4, speed: 55, crowd: 35 } },
    easy: { stars: [55, 30, 20], twist: { quota: 17, speed: 75, crowd: 55 } },
    hard: { stars: [55, 35, 25], twist: { speed: 115, crowd: 85 } },
  }),

  'paper-cutter': challenge(eureka, {
    mode: 'eureka',
    stage: 'circles',
    held: { wit: 1 },
    twist: { ...OPEN_ENDED, quota: 999, passes: 11, hearts: 2, speed: 95, crowd: 150 },
    ramp: { hardening: 45 },
    arrange: ({ traits }) => void (traits.cuts = 24),
    bot: duelling,
    goal: { kind: 'gather', of: { stat: 'cuts' }, stars: [85, 143, 158], seconds: 35 },
    gentle: { stars: [70, 120, 155], twist: { speed: 50, crowd: 85, passes: 5, hearts: 3 }, ramp: { hardening: 25 } },
    easy: { stars: [60, 120, 165], twist: { speed: 65, crowd: 115, passes: 8 } },
    hard: { stars: [70, 128, 160], twist: { speed: 120, crowd: 190 } },
  }),

  'paper-snake': challenge(aha, {
    mode: 'endless',
    twist: { ...STEADY, startBad: 0, startSpeed: 2.2, penalty: 20, ruin: 70 },
    ramp: { startSpeed: 6 },
    arrange: coilSnake,
    direct: slither,
    bot: chase,
    goal: { kind: 'gather', of: BULBS, stars: [12, 22, 32], seconds: 40 },
    gentle: { stars: [6, 14, 24], twist: { startSpeed: 1.2 }, ramp: { startSpeed: 2.4 } },
    easy: { stars: [8, 18, 27], twist: { startSpeed: 1.8 }, ramp: { startSpeed: 4.2 } },
    hard: { stars: [8, 18, 28], twist: { startSpeed: 3 }, ramp: { startSpeed: 7 } },
  }),

  'freeze-frame': challenge(eureka, {
    mode: 'eureka',
    stage: 'blots',
    held: { trance: 1 },
    twist: { ...OPEN_ENDED, speed: 150, crowd: 150 },
    ramp: { hardening: 40 },
    direct: freeze,
    goal: { kind: 'gather', of: { cues: ['bulb'] }, stars: [14, 27, 32], seconds: 45 },
    gentle: { stars: [13, 25, 40], twist: { speed: 70, crowd: 60 } },
    easy: { stars: [14, 23, 31], twist: { speed: 110, crowd: 100 } },
    hard: { stars: [10, 16, 22], twist: { speed: 180, crowd: 200 } },
  }),

  // The page shows each kind of idea as the other.
  'tidy-up': challenge(aha, {
    mode: 'endless',
    twist: { ...STEADY, startGood: 9, startBad: 4, startSpeed: 3, penalty: 30, ruin: 70 },
    ramp: { startBad: 15, startSpeed: 6 },
    leadTicks: 110,
    goal: {
      kind: 'gather',
      of: BULBS,
      avoid: { read: ({ outcome }) => Number(outcome === 'lost') },
      stars: [54, 65, 70],
      seconds: 35,
    },
    gentle: {
      stars: [24, 36, 52],
      twist: { startGood: 5, startBad: 2, startSpeed: 1.8 },
      ramp: { startBad: 3, startSpeed: 2.4 },
    },
    easy: {
      stars: [32, 50, 72],
      twist: { startGood: 7, startBad: 3, startSpeed: 2.4 },
      ramp: { startBad: 8, startSpeed: 4 },
    },
    hard: { stars: [35, 47, 56], twist: { startBad: 9 }, ramp: { startBad: 20, startSpeed: 7.5 } },
  }),

  'critics-nose': challenge(eureka, {
    mode: 'eureka',
    stage: 'critic',
    twist: { ...OPEN_ENDED, hearts: 2, passes: 4, speed: 100, crowd: 130 },
    ramp: { hardening: 130 },
    bot: duelling,
    goal: { kind: 'gather', of: { cues: ['jab'] }, stars: [10, 15, 17], seconds: 50 },
    gentle: { stars: [4, 10, 16], twist: { speed: 45, crowd: 70, passes: 2, hearts: 4 }, ramp: { hardening: 25 } },
    easy: { stars: [6, 12, 17], twist: { speed: 60, crowd: 90, passes: 3, hearts: 3 }, ramp: { hardening: 45 } },
    hard: { stars: [6, 12, 17], twist: { speed: 120, crowd: 160 } },
  }),
} satisfies Record<StopId<'aha'>, unknown>;
