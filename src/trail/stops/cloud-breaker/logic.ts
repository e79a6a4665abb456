import { logic as cloudBreaker } from '../../../games/cloud-breaker/logic';
import { logic as seasons } from '../../../games/cloud-breaker/seasons/logic';
import type { SeasonsState } from '../../../games/cloud-breaker/seasons/state';
import { SEED_POINTS } from '../../../games/cloud-breaker/seeds';
import { LEAF_Y, type GardenState } from '../../../games/cloud-breaker/state';
import { IDLE } from '../../../sim/input';
import { reach } from '../../../sim/person';
import { challenge } from '../../challenge';
import type { StopId } from '../../walk';
import { lessons } from './lessons';
import { juggling, puffs, seedShower, sky } from './skies';

const RETURNS = { cues: ['leaf'] };
const BURSTS = { stat: 'bursts' };
const GIANT_SHARE = { read: ({ giant }: SeasonsState) => (giant ? 10 * (1 - giant.hitsLeft / giant.hits) : 10) };
const SEEDS_DROPPED = { read: ({ seeds, score }: GardenState) => -seeds.length - score / SEED_POINTS };
const TOUGH_SKY = '######### ######### ######### ######### ######### ######### ######### #########';
/** A very wide leaf and few lives tell a child who follows the ball from one who waves the leaf about. */
const WIDE = { gentle: { leafWidth: 300, ladybirds: 2 }, easy: { leafWidth: 220, ladybirds: 2 } };

export const stops = {
  ...lessons,

  'shrinking-leaf': challenge(cloudBreaker, {
    mode: 'level-1',
    level: sky(408, 'oooo oooo'),
    twist: { cloudHits: 99, leafWidth: 190, plants: 2, startSpeed: 4.5, topSpeed: 6 },
    ramp: { leafWidth: 24 },
    goal: { kind: 'gather', of: RETURNS, stars: [4, 9, 14], seconds: 45 },
    gentle: { twist: { leafWidth: 320, startSpeed: 4, topSpeed: 4.5 }, ramp: { leafWidth: 200 } },
    easy: { twist: { leafWidth: 250, startSpeed: 4.2, topSpeed: 5 }, ramp: { leafWidth: 110 } },
    hard: { twist: { leafWidth: 140 } },
  }),

  'seed-shower': challenge(cloudBreaker, {
    mode: 'level-1',
    level: sky(208, 'o..o'),
    twist: { leafWidth: 56 },
    arrange: seedShower,
    bot({ seeds, leaf }, person) {
      const seed = seeds.find((each) => each.y > 200 && each.y < LEAF_Y && (person?.sees(each) ?? true));
      return seed ? reach({ x: seed.x, y: LEAF_Y }, leaf.width) : IDLE;
    },
    // A seed falls straight, and so is easier to judge than a ball.
    botAimScale: 1.8,
    goal: { kind: 'reach', of: { cues: ['sticky'] }, count: 24, cost: SEEDS_DROPPED, stars: [12, 4, 0], seconds: 45 },
    gentle: { twist: { leafWidth: 140 } },
    easy: { twist: { leafWidth: 100 } },
    hard: { twist: { leafWidth: 36 } },
  }),

  'giant-ladybird': challenge(seasons, {
    mode: 'seasons',
    stage: 'kiteDay',
    held: { pumpkin: 2 },
    twist: { ladybirds: 2 },
    arrange: puffs(`${TOUGH_SKY} ######### #########`),
    goal: { kind: 'gather', of: BURSTS, stars: [4, 9, 14], seconds: 40 },
    gentle: { twist: WIDE.gentle, seconds: 55 },
    easy: { twist: WIDE.easy, seconds: 50 },
  }),

  'march-hare': challenge(seasons, {
    mode: 'seasons',
    stage: 'marchHare',
    held: { thistle: 1, poppy: 1, 'sweet-pea': 1 },
    twist: { giantHits: 30, ladybirds: 3 },
    goal: { kind: 'reach', of: GIANT_SHARE, count: 10, cost: 'seconds', stars: [60, 40, 30], seconds: 60 },
    gentle: { twist: { ...WIDE.gentle, giantHits: 22, ballSpeed: 5.2 } },
    easy: { twist: { ...WIDE.easy, giantHits: 26 } },
  }),

  juggler: challenge(cloudBreaker, {
    mode: 'level-1',
    level: sky(208, 'o..o'),
    twist: { cloudHits: 99, plants: 1, leafWidth: 130, startSpeed: 4, topSpeed: 4 },
    arrange: juggling,
    goal: { kind: 'gather', of: RETURNS, stars: [13, 24, 35], seconds: 35 },
    gentle: { stars: [18, 26, 33], twist: { leafWidth: 290, startSpeed: 3.2, topSpeed: 3.2 }, seconds: 45 },
    easy: { stars: [15, 23, 31], twist: { leafWidth: 210, startSpeed: 3.6, topSpeed: 3.6 } },
    hard: { stars: [12, 24, 35], twist: { leafWidth: 100 } },
  }),

  'monsoon': challenge(seasons, {
    mode: 'seasons',
    stage: 'regatta',
    held: { marigold: 1 },
    twist: { showers: 1, ladybirds: 2 },
    arrange: puffs(`${TOUGH_SKY} #########`, 'rain'),
    goal: { kind: 'gather', of: { stat: 'caught' }, stars: [4, 9, 14], seconds: 45 },
    gentle: { twist: WIDE.gentle, seconds: 55 },
    easy: { twist: WIDE.easy, seconds: 50 },
  }),

  'sky-below': challenge(cloudBreaker, {
    mode: 'level-1',
    level: sky(208, 'oooo ooo oooo ooo oooo ooo'),
    twist: { cloudHits: 2, plants: 1, leafWidth: 160 },
    goal: { kind: 'gather', of: BURSTS, stars: [4, 9, 14], seconds: 50 },
    gentle: { twist: { leafWidth: 300 } },
    easy: { twist: { leafWidth: 220 } },
    hard: { twist: { leafWidth: 110 } },
  }),

  'pea-souper': challenge(cloudBreaker, {
    mode: 'level-1',
    level: sky(258, 'o..o .o. o..o'),
    twist: { cloudHits: 12, plants: 2, speedGain: 0.5, topSpeed: 14 },
    goal: { kind: 'gather', of: RETURNS, stars: [13, 19, 31], seconds: 50 },
    gentle: { stars: [10, 15, 20], twist: { speedGain: 0.2 } },
    easy: { stars: [12, 19, 26], twist: { speedGain: 0.3 } },
    hard: { stars: [6, 20, 33] },
  }),

  'smash-hit': challenge(seasons, {
    mode: 'seasons',
    stage: 'harvestMoon',
    held: { foxglove: 1, chilli: 2 },
    twist: { ladybirds: 2 },
    arrange: puffs(TOUGH_SKY),
    goal: { kind: 'gather', of: { stat: 'smashes' }, stars: [4, 9, 14], seconds: 45 },
    gentle: { twist: { ...WIDE.gentle, flickTicks: 30 }, seconds: 55 },
    easy: { twist: WIDE.easy },
  }),

  'snowman': challenge(seasons, {
    mode: 'seasons',
    stage: 'snowman',
    held: { holly: 1, snapdragon: 2, oak: 1 },
    twist: { quickening: 1.5 },
    goal: { kind: 'reach', of: GIANT_SHARE, count: 10, cost: 'seconds', stars: [60, 40, 30], seconds: 60 },
    gentle: { twist: { ...WIDE.gentle, giantHits: 20 } },
    easy: { twist: WIDE.easy },
    hard: { twist: { giantHits: 22 } },
  }),
} satisfies Record<StopId<'cloud-breaker'>, unknown>;
