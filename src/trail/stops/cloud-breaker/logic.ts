import { logic as cloudBreaker } from '../../../games/cloud-breaker/logic';
import { logic as seasons } from '../../../games/cloud-breaker/seasons/logic';
import type { SeasonsState } from '../../../games/cloud-breaker/seasons/state';
import { LEAF_Y } from '../../../games/cloud-breaker/state';
import { IDLE } from '../../../sim/input';
import { FLAWLESS, reach } from '../../../sim/person';
import { challenge } from '../../challenge';
import type { StopId } from '../../walk';
import { lessons } from './lessons';
import { catX, glacier, juggling, puffs, SCOOP_PX, scoopsOn, seedShower, sky, soakCat } from './skies';

const RETURNS = { cues: ['leaf'] };
const BURSTS = { stat: 'bursts' };
const GIANT_DOWN = {
  of: { read: ({ giant }: SeasonsState) => (giant ? 100 * (1 - giant.hitsLeft / giant.hits) : 100) },
  count: 100,
  isWhole: true,
};
const TOUGH_SKY = '######### ######### ######### ######### ######### ######### ######### #########';
/** Where the ball will land is marked, which is twice as easy to aim at as the ball. */
const IN_VIEW = { botAimScale: 1.8 };

export const stops = {
  ...lessons,

  'shrinking-leaf': challenge(cloudBreaker, {
    ...IN_VIEW,
    mode: 'level-1',
    level: sky(358, 'oooo oooo'),
    twist: { cloudHits: 99, leafWidth: 150, plants: 2, startSpeed: 5, topSpeed: 7 },
    ramp: { leafWidth: 16 },
    goal: { kind: 'gather', of: RETURNS, stars: [9, 13, 38], seconds: 45 },
    gentle: {
      stars: [13, 20, 26],
      twist: { leafWidth: 220, plants: 3, startSpeed: 4, topSpeed: 5 },
      ramp: { leafWidth: 90 },
    },
    easy: { stars: [9, 22, 34], twist: { leafWidth: 180, startSpeed: 4.5, topSpeed: 6 }, ramp: { leafWidth: 40 } },
    hard: { stars: [13, 25, 36], twist: { leafWidth: 100 } },
  }),

  'ice-cream': challenge(cloudBreaker, {
    ...IN_VIEW,
    mode: 'level-1',
    level: sky(208, 'o..o'),
    twist: { leafWidth: 34 },
    arrange: seedShower,
    bot(state, person) {
      const { seeds, leaf } = state;
      const seed = seeds.find(
        (each) =>
          each.y > Math.max(200, 30 + scoopsOn(state) * SCOOP_PX) && each.y < LEAF_Y && (person?.sees(each) ?? true),
      );
      return seed ? reach({ x: seed.x, y: LEAF_Y }, leaf.width) : IDLE;
    },
    goal: { kind: 'gather', of: { cues: ['sticky'] }, stars: [28, 30, 60], seconds: 50 },
    gentle: { seconds: 48, stars: [24, 29, 34], twist: { leafWidth: 112 } },
    easy: { seconds: 40, stars: [23, 29, 34], twist: { leafWidth: 76 } },
    hard: { stars: [31, 44, 56], twist: { leafWidth: 30 } },
  }),

  'giant-ladybird': challenge(seasons, {
    ...IN_VIEW,
    mode: 'seasons',
    stage: 'kiteDay',
    held: { foxglove: 1, pumpkin: 2 },
    twist: { leafWidth: 110, ladybirds: 2 },
    arrange: glacier,
    goal: { kind: 'gather', of: BURSTS, stars: [12, 37, 55], seconds: 40 },
    gentle: { stars: [8, 18, 28], twist: { leafWidth: 130 }, seconds: 50 },
    easy: { stars: [12, 28, 46], twist: { leafWidth: 116 }, seconds: 45 },
    normal: { twist: { quickening: 7, ballSpeed: 6.2 } },
    hard: { twist: { leafWidth: 92, quickening: 7 }, stars: [22, 41, 59] },
  }),

  'march-hare': challenge(seasons, {
    ...IN_VIEW,
    mode: 'seasons',
    stage: 'marchHare',
    held: { foxglove: 1, snapdragon: 1, holly: 1 },
    twist: { leafWidth: 110, giantHits: 48, ladybirds: 2 },
    goal: { kind: 'gather', of: { stat: 'caught' }, stars: [73, 105, 135], seconds: 58 },
    gentle: { stars: [98, 125, 150], twist: { leafWidth: 160, giantHits: 32 } },
    easy: { stars: [85, 120, 150], twist: { leafWidth: 135, giantHits: 42 } },
    normal: { twist: { quickening: 7, ballSpeed: 6.2 } },
    hard: { stars: [61, 81, 101], twist: { leafWidth: 92, quickening: 7 } },
  }),

  juggler: challenge(cloudBreaker, {
    ...IN_VIEW,
    mode: 'level-1',
    level: sky(208, 'o..o'),
    twist: { cloudHits: 99, plants: 1, leafWidth: 100, startSpeed: 4, topSpeed: 4 },
    arrange: juggling,
    goal: { kind: 'gather', of: RETURNS, stars: [13, 25, 38], seconds: 35 },
    gentle: { stars: [22, 30, 37], twist: { leafWidth: 180, startSpeed: 2.8, topSpeed: 2.8 }, seconds: 50 },
    easy: { stars: [16, 26, 36], twist: { leafWidth: 140, startSpeed: 3.3, topSpeed: 3.3 }, seconds: 42 },
    hard: { stars: [15, 24, 33], twist: { leafWidth: 80 } },
  }),

  'cat-umbrella': challenge(cloudBreaker, {
    mode: 'level-1',
    level: sky(208, 'oooo'),
    twist: { leafWidth: 56, cloudHits: 1 },
    arrange: (state) => void (state.balls = []),
    direct: soakCat,
    bot: ({ tick, leaf }, person = FLAWLESS) => {
      // It follows the pace at which it last saw the cat going.
      const seen = tick - person.reactionTicks;
      const pace = catX(seen) - catX(seen - 1);
      return reach({ x: catX(seen) + pace * person.reactionTicks, y: LEAF_Y }, leaf.width, pace);
    },
    botAimScale: 1.4,
    goal: { kind: 'gather', of: { cues: ['dry'] }, stars: [41, 55, 69], seconds: 35 },
    gentle: { stars: [49, 60, 70], twist: { leafWidth: 170 } },
    easy: { stars: [40, 55, 70], twist: { leafWidth: 110 } },
    hard: { stars: [31, 48, 65], twist: { leafWidth: 44 } },
  }),

  'sky-below': challenge(cloudBreaker, {
    ...IN_VIEW,
    mode: 'level-1',
    level: sky(208, 'oooo ooo oooo ooo oooo ooo'),
    twist: { cloudHits: 2, plants: 5, leafWidth: 54, startSpeed: 6 },
    goal: { kind: 'reach', of: BURSTS, count: 17, cost: { stat: 'misses' }, stars: [5, 3, 0], seconds: 60 },
    gentle: { stars: [2, 1, 0], twist: { leafWidth: 170, startSpeed: 4.4 }, count: 13 },
    easy: { count: 14, stars: [3, 1, 0], twist: { leafWidth: 130, startSpeed: 5 } },
    hard: { count: 14, stars: [4, 2, 0], twist: { leafWidth: 56 } },
  }),

  'pea-souper': challenge(cloudBreaker, {
    mode: 'level-1',
    level: sky(258, 'o..o .o. o..o'),
    twist: { cloudHits: 12, plants: 2, speedGain: 0.5, topSpeed: 14 },
    goal: { kind: 'gather', of: RETURNS, stars: [12, 18, 31], seconds: 50 },
    gentle: { stars: [12, 16, 20], twist: { speedGain: 0.2 } },
    easy: { stars: [11, 19, 26], twist: { speedGain: 0.3 } },
    hard: { stars: [6, 20, 33] },
  }),

  'smash-hit': challenge(seasons, {
    ...IN_VIEW,
    mode: 'seasons',
    stage: 'harvestMoon',
    held: { foxglove: 1, chilli: 2 },
    twist: { leafWidth: 110, ladybirds: 2 },
    arrange: puffs(TOUGH_SKY),
    goal: { kind: 'gather', of: { stat: 'smashes' }, stars: [8, 12, 16], seconds: 45 },
    gentle: { stars: [7, 10, 12], twist: { leafWidth: 180, flickTicks: 26 }, seconds: 55 },
    easy: { stars: [7, 11, 14], twist: { leafWidth: 150 } },
    hard: { twist: { leafWidth: 92, quickening: 7 }, stars: [6, 11, 16] },
    normal: { twist: { flickTicks: 5, quickening: 7, ballSpeed: 6.2 } },
  }),

  snowman: challenge(seasons, {
    ...IN_VIEW,
    mode: 'seasons',
    stage: 'snowman',
    held: { foxglove: 1, holly: 1, snapdragon: 2 },
    twist: { leafWidth: 110, quickening: 1.5, ladybirds: 2, sting: 1 },
    goal: { kind: 'reach', ...GIANT_DOWN, cost: 'seconds', stars: [50, 46, 40], seconds: 60 },
    gentle: { stars: [60, 49, 37], twist: { leafWidth: 180, giantHits: 14 } },
    normal: { twist: { giantHits: 26, ballSpeed: 6.2 } },
    hard: { stars: [55, 42, 30], twist: { leafWidth: 92, giantHits: 20 } },
    easy: { twist: { leafWidth: 150 }, stars: [50, 38, 26] },
  }),
} satisfies Record<StopId<'cloud-breaker'>, unknown>;
