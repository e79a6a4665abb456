import { logic as odyssey } from '../../../games/uncharted/odyssey/logic';
import type { Odyssey } from '../../../games/uncharted/odyssey/state';
import type { Voyage } from '../../../games/uncharted/state';
import { challenge } from '../../challenge';
import type { StopId } from '../../walk';
import { archer, baker, catcher, defender, duellist, juggler, pilot } from './bots';
import { apples, facing, hideAndSeek, pies, rockStorm, treasureToss } from './fights';
import { lessons } from './lessons';
import { bucketChain, crabArmy, hiccups, juggling, meeting } from './passages';

const HITS = { read: ({ hits }: Voyage) => hits };
/** Each thing that is shot down pays once. */
const DOWNED = { cues: ['gold'] };
/** The last tenth is for the way home, so that the stop lasts until the harbour shows. */
const BEAST_SHARE = {
  read: ({ foe, outcome }: Odyssey) => (outcome === 'won' ? 10 : foe ? 9 * (1 - foe.health / foe.fullHealth) : 0),
};
/** A ship is steered with more care than a monster is shot at. */
const CAREFUL = { botAimScale: 1.4 };

export const stops = {
  ...lessons,

  'custard-pies': challenge(pies, {
    botAimScale: 1.8,
    mode: 'voyage',
    twist: { firstRate: 0, firstSway: 0.6 },
    ramp: { firstSway: 4 },
    arrange: facing('brawler', 'parade'),
    bot: baker,
    goal: { kind: 'gather', of: HITS, stars: [19, 50, 84], seconds: 28 },
    gentle: { stars: [11, 44, 77], twist: { firstSway: 0.3 }, ramp: { firstSway: 1 }, seconds: 40 },
    easy: { stars: [19, 62, 104], ramp: { firstSway: 2 }, seconds: 35 },
    hard: { stars: [36, 60, 84], twist: { firstSway: 2 }, ramp: { firstSway: 6 } },
  }),

  'chest-juggler': challenge(juggling, {
    mode: 'odyssey',
    stage: 'spice',
    twist: { deck: 0, shotHeat: 12, reachPx: 56 },
    arrange: meeting('wreck'),
    bot: juggler,
    goal: { kind: 'gather', of: DOWNED, stars: [12, 45, 73], seconds: 35 },
    gentle: { stars: [13, 30, 55], twist: { reachPx: 76, pace: 70, shotHeat: 28 }, seconds: 42 },
    easy: { stars: [12, 32, 58], twist: { reachPx: 66 } },
    hard: { stars: [12, 40, 65], twist: { reachPx: 44 } },
  }),

  'treasure-toss': challenge(treasureToss, {
    ...CAREFUL,
    mode: 'expedition',
    twist: { firstRate: 0, rockSeconds: 1.5 },
    arrange: facing('thrower', 'treasure'),
    bot: catcher,
    goal: { kind: 'gather', of: { cues: ['caught'] }, stars: [20, 48, 49], seconds: 40 },
    gentle: { stars: [20, 34, 50], twist: { rockSeconds: 2.4 }, seconds: 55 },
    easy: { stars: [22, 40, 51], twist: { rockSeconds: 1.9 }, seconds: 48 },
    hard: { stars: [24, 50, 62], twist: { rockSeconds: 1.2 } },
  }),

  hiccups: challenge(hiccups, {
    mode: 'odyssey',
    stage: 'spice',
    twist: { deck: 0 },
    ramp: { pace: 320, gapeTicks: 1, mouthPx: 30 },
    arrange: meeting('trickster'),
    bot: duellist,
    goal: { kind: 'gather', of: { stat: 'staggers' }, stars: [5, 14, 22], seconds: 45 },
    gentle: { stars: [6, 11, 16], twist: { pace: 80 }, ramp: { pace: 160, gapeTicks: 30, mouthPx: 80 } },
    easy: { stars: [5, 12, 19], ramp: { pace: 240, gapeTicks: 12, mouthPx: 50 } },
    hard: { stars: [6, 15, 21] },
  }),

  'apple-shot': challenge(apples, {
    // As at one of Odyssey's mouths.
    botAimScale: 1.8,
    mode: 'voyage',
    twist: { firstRate: 0, hitPush: -1, missPush: 0 },
    arrange: facing('brawler', 'apple'),
    bot: archer,
    goal: { kind: 'gather', of: HITS, stars: [10, 30, 39], seconds: 35 },
    gentle: { stars: [6, 15, 28] },
    easy: { stars: [8, 22, 38] },
    hard: { stars: [10, 28, 39] },
  }),

  'crab-army': challenge(crabArmy, {
    mode: 'odyssey',
    stage: 'mangrove',
    held: { chain: 1, cat: 1 },
    twist: { deck: 0, shotHeat: 9, reachPx: 44 },
    arrange: meeting('wreck'),
    bot: defender,
    goal: { kind: 'gather', of: DOWNED, stars: [40, 155, 460], seconds: 50 },
    gentle: { stars: [32, 80, 135], twist: { reachPx: 56, hull: 6, shotHeat: 26 } },
    easy: { stars: [40, 120, 280], twist: { reachPx: 50, hull: 5, shotHeat: 16 } },
    hard: { stars: [40, 150, 410] },
  }),

  'night-eyes': challenge(hideAndSeek, {
    mode: 'voyage',
    twist: { firstHealth: 5, missPush: 0.2 },
    ramp: { firstSway: 5 },
    arrange: facing('diver', 'night'),
    goal: { kind: 'gather', of: HITS, stars: [20, 71, 85], seconds: 39 },
    gentle: { stars: [12, 45, 88], twist: { missPush: 0.14 }, ramp: { firstSway: 1.5 }, seconds: 55 },
    easy: { stars: [15, 45, 85], twist: { missPush: 0.14 }, ramp: { firstSway: 3 } },
    hard: { stars: [20, 60, 85] },
  }),

  hydra: challenge(odyssey, {
    mode: 'odyssey',
    stage: 'sunken',
    held: { broadside: 1, 'greek-fire': 1, mortar: 1 },
    twist: { health: 64 },
    arrange: meeting('hydra'),
    goal: {
      kind: 'reach',
      of: BEAST_SHARE,
      count: 10,
      isWhole: true,
      cost: 'seconds',
      stars: [60, 37, 35],
      seconds: 60,
    },
    gentle: { stars: [60, 35, 22], twist: { health: 22 } },
    easy: { stars: [60, 34, 24], twist: { health: 36 } },
    hard: { stars: [60, 40, 34] },
  }),

  'rock-storm': challenge(rockStorm, {
    ...CAREFUL,
    mode: 'expedition',
    twist: { firstRate: 0 },
    arrange: facing('thrower', 'storm'),
    bot: pilot,
    goal: { kind: 'gather', of: { stat: 'dodged' }, stars: [93, 105, 113], seconds: 60 },
    gentle: { stars: [42, 70, 100], twist: { hearts: 5 } },
    easy: { stars: [45, 85, 120] },
    hard: { stars: [50, 85, 106] },
  }),

  'bucket-chain': challenge(bucketChain, {
    mode: 'odyssey',
    stage: 'spice',
    twist: { deck: 0, shotHeat: 16 },
    arrange: meeting('kraken'),
    bot: defender,
    goal: { kind: 'gather', of: DOWNED, stars: [46, 66, 89], seconds: 55 },
    gentle: { stars: [9, 20, 30] },
    easy: { stars: [15, 38, 60] },
    hard: { stars: [25, 55, 77] },
  }),
} satisfies Record<StopId<'uncharted'>, unknown>;
