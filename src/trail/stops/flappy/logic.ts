import { bot } from '../../../games/flappy/bot';
import { steer } from '../../../games/flappy/journey/bot';
import { logic as journey } from '../../../games/flappy/journey/logic';
import { logic as flappy } from '../../../games/flappy/logic';
import { FIELD, type FlappyState } from '../../../games/flappy/state';
import type { Person, Wish } from '../../../sim/person';
import { challenge } from '../../challenge';
import type { StopId } from '../../walk';
import { course, organ, strays, tunnel } from './courses';
import { lessons } from './lessons';

/** For pipes that are all laid out ahead. */
const nearSighted = (state: FlappyState, person?: Person): Wish =>
  bot({ ...state, pipes: state.pipes.filter(({ x }) => x < FIELD.width).slice(0, 7) }, person);

const HITS = { stat: 'hits' };
const [OPEN_SKY, NARROWS] = ['shshshhshshhshshshhsshs', 'shshnhhsnshnshsnhsnnsnsn'];
const QUEEN_BEATS = { gentle: OPEN_SKY, easy: OPEN_SKY, normal: NARROWS, hard: NARROWS };
const QUEEN_RINGS = { gentle: 4, easy: 6, normal: 12, hard: 12 };
const GIANT_HITS = { cues: ['giantHit', 'giantDown'] };

export const stops = {
  ...lessons,

  'pipe-organ': challenge(flappy, {
    mode: 'classic',
    twist: { gravity: 0.09, jumpHeight: 38, gap: 220, speed: 2.8, pipeSeconds: 100 },
    ramp: { gap: 44 },
    arrange: organ,
    bot: nearSighted,
    goal: { kind: 'gather', of: 'score', stars: [3, 19, 41], seconds: 45 },
    gentle: { stars: [3, 17, 30], twist: { gravity: 0.035, jumpHeight: 28, gap: 260, speed: 2 }, ramp: { gap: 120 } },
    easy: { stars: [14, 26, 37], twist: { gravity: 0.06, jumpHeight: 32, gap: 240, speed: 2.4 }, ramp: { gap: 84 } },
    hard: { stars: [18, 29, 40], twist: { gap: 170 } },
  }),

  'bat-squeak': challenge(flappy, {
    mode: 'classic',
    twist: { gravity: 0.16, jumpHeight: 44, gap: 230, speed: 2.6, pipeSeconds: 1.6, slide: 0 },
    ramp: { gap: 40 },
    goal: { kind: 'gather', of: 'score', stars: [3, 9, 23], seconds: 45 },
    gentle: {
      stars: [4, 11, 17],
      twist: { gravity: 0.04, jumpHeight: 32, gap: 260, speed: 2, pipeSeconds: 2.4 },
      ramp: { gap: 140 },
    },
    easy: {
      stars: [5, 13, 20],
      twist: { gravity: 0.09, jumpHeight: 38, gap: 250, speed: 2.3, pipeSeconds: 2 },
      ramp: { gap: 110 },
    },
    hard: { stars: [12, 17, 22], twist: { gap: 180 } },
  }),

  'lost-chicks': challenge(journey, {
    mode: 'journey',
    stage: 'fair',
    twist: { chicks: 8 },
    arrange: strays,
    goal: { kind: 'gather', of: { cues: ['chick'] }, stars: [21, 26, 31], seconds: 45 },
    gentle: { stars: [10, 20, 30] },
    easy: { stars: [14, 23, 32] },
    hard: { stars: [19, 25, 31] },
  }),

  'hawk-queen': challenge(journey, {
    mode: 'journey',
    stage: 'crags',
    held: { magpie: 1, albatross: 1, hen: 1 },
    twist: { spacing: 240, chicks: 6 },
    arrange: (state, difficulty) => course(QUEEN_BEATS[difficulty], { rings: QUEEN_RINGS[difficulty] })(state),
    goal: { kind: 'reach', of: GIANT_HITS, count: QUEEN_RINGS.normal, cost: HITS, stars: [5, 2, 0], seconds: 60 },
    gentle: { count: QUEEN_RINGS.gentle, stars: [6, 3, 1] },
    easy: { count: QUEEN_RINGS.easy, stars: [5, 2, 0] },
    normal: { twist: { narrowGap: 98, speed: 3.3 } },
  }),

  'close-shaves': challenge(journey, {
    mode: 'journey',
    stage: 'town',
    held: { owl: 1, swallow: 1, hen: 1 },
    twist: { spacing: 200, chicks: 6 },
    arrange: course('lglbllgblglbllbllglbl'),
    bot: (state, person) => steer(state, 'all', person),
    goal: { kind: 'gather', of: { stat: 'shaves' }, stars: [5, 9, 12], seconds: 50 },
    gentle: { stars: [3, 6, 8] },
    easy: { stars: [4, 8, 11] },
    hard: { stars: [6, 9, 11] },
  }),

  'down-under': challenge(flappy, {
    mode: 'classic',
    twist: { gravity: 0.2, jumpHeight: 46, gap: 220, speed: 3.2, pipeSeconds: 1.5, slide: 0 },
    ramp: { gap: 50 },
    goal: { kind: 'gather', of: 'score', stars: [9, 18, 27], seconds: 45 },
    gentle: {
      stars: [8, 13, 17],
      twist: { gravity: 0.05, jumpHeight: 34, gap: 260, speed: 2.4, pipeSeconds: 2.4 },
      ramp: { gap: 130 },
    },
    easy: {
      stars: [7, 14, 21],
      twist: { gravity: 0.11, jumpHeight: 40, gap: 250, speed: 3, pipeSeconds: 2 },
      ramp: { gap: 110 },
    },
    hard: { stars: [8, 17, 25], twist: { gap: 170 } },
  }),

  'long-tunnel': challenge(flappy, {
    mode: 'classic',
    twist: { gravity: 0.16, jumpHeight: 38, gap: 230, speed: 2.4, pipeSeconds: 100 },
    ramp: { gap: 70 },
    arrange: tunnel,
    bot: nearSighted,
    goal: { kind: 'gather', of: 'score', stars: [41, 62, 83], seconds: 42 },
    gentle: { stars: [13, 43, 72], twist: { gravity: 0.05, jumpHeight: 28, gap: 270, speed: 1.8 }, ramp: { gap: 130 } },
    easy: { stars: [23, 54, 85], twist: { gravity: 0.1, jumpHeight: 32, gap: 250, speed: 2.1 }, ramp: { gap: 115 } },
    hard: { stars: [30, 53, 75], twist: { gap: 180 } },
  }),

  'gold-rush': challenge(journey, {
    mode: 'journey',
    stage: 'dunes',
    held: { roc: 1, goldfinch: 1, parrot: 1, raven: 1 },
    arrange: course('sotsfwsgtsfsw'),
    goal: { kind: 'gather', of: { stat: 'golds' }, stars: [15, 19, 23], seconds: 50 },
    gentle: { stars: [10, 15, 19] },
    easy: { stars: [12, 18, 23] },
    hard: { stars: [13, 18, 22] },
  }),

  'flappy-1978': challenge(flappy, {
    mode: 'classic',
    twist: { gravity: 0.22, jumpHeight: 46, gap: 215, speed: 3.2, pipeSeconds: 1.5, slide: 70, slideFrom: 1 },
    ramp: { gap: 56 },
    goal: { kind: 'gather', of: 'score', stars: [16, 21, 27], seconds: 45 },
    gentle: {
      stars: [11, 14, 17],
      twist: { gravity: 0.05, jumpHeight: 34, gap: 250, speed: 2.4, pipeSeconds: 2.4 },
      ramp: { gap: 130 },
    },
    easy: {
      stars: [15, 18, 21],
      twist: { gravity: 0.11, jumpHeight: 40, gap: 240, speed: 3, pipeSeconds: 2 },
      ramp: { gap: 110 },
    },
    hard: { stars: [12, 19, 25], twist: { gap: 170 } },
  }),

  'dragon-fire': challenge(journey, {
    mode: 'journey',
    stage: 'volcano',
    held: { wren: 1, swift: 1, goldfinch: 1 },
    twist: { spacing: 260 },
    arrange: course('sezgkgnsezgnkgenzgnenkgnnn', { rings: 22 }),
    goal: { kind: 'gather', of: GIANT_HITS, stars: [18, 21, 22], seconds: 60 },
    gentle: { stars: [11, 15, 19] },
    easy: { stars: [13, 17, 22] },
    hard: { twist: { narrowGap: 104, speed: 3.5, chicks: 1 }, stars: [6, 14, 22] },
    normal: { twist: { speed: 3.3, chicks: 3, narrowGap: 104 } },
  }),
} satisfies Record<StopId<'flappy'>, unknown>;
