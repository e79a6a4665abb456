import { logic as egg } from '../../../games/crack-the-egg/logic';
import { play } from '../../../games/crack-the-egg/rush-hour/bot';
import { logic as rushHour } from '../../../games/crack-the-egg/rush-hour/logic';
import { challenge } from '../../challenge';
import type { StopId } from '../../walk';
import { bars, fromStep, rows } from './belts';
import { chainReaction, isGooses, middleY, playGoose, spreadFire, SWAP_TO_Y, swapEggs } from './house-rules';
import { lessons } from './lessons';

const CRACKED = { stat: 'cracked' };
const CALLS = [
  'x.x.x...:1',
  'x...x.x.:012',
  'x.x...x.:210',
  'x.x.x.x.:0202',
  'xx..x.x.:1102',
  'x.xx..x.:0221',
  'x.x.xxx.:20111',
];
const PERFECTS = { stat: 'perfects' };

export const stops = {
  ...lessons,

  'chain-reaction': challenge(egg, {
    mode: 'classic',
    twist: { startSpeed: 2, speedStep: 0, lives: 6 },
    ramp: { startSpeed: 9 },
    arrange: rows('xx. ..x .xx x.. x.x ..x xx. .x. x.x x.x .x. xxx ... x.x .x. x..', 190),
    leadTicks: 80,
    direct: chainReaction,
    goal: { kind: 'gather', of: CRACKED, stars: [25, 45, 87], seconds: 35 },
    gentle: { stars: [16, 39, 62], twist: { startSpeed: 1.3, lives: 5 }, ramp: { startSpeed: 3.6 } },
    easy: { stars: [21, 60, 98], twist: { startSpeed: 1.8 }, ramp: { startSpeed: 6 } },
    hard: { stars: [38, 66, 93], twist: { startSpeed: 2.6, lives: 4 } },
  }),

  'giant-egg': challenge(rushHour, {
    mode: 'rush-hour',
    stage: 'rushHour',
    held: { girder: 1, net: 2, broom: 1 },
    twist: { quickening: 0, lastOrder: 0, lives: 9 },
    arrange: fromStep(50),
    goal: { kind: 'gather', of: PERFECTS, stars: [10, 30, 64], seconds: 40 },
    gentle: { stars: [9, 22, 35] },
    easy: { stars: [8, 34, 60] },
    hard: { stars: [16, 39, 62] },
  }),

  wildfire: challenge(egg, {
    mode: 'classic',
    twist: { startSpeed: 1.5, speedStep: 0, lives: 4 },
    ramp: { startSpeed: 6.5 },
    arrange: rows('.f. ... f.. ..f ... .f. f.. ..f .f. ... f.f'),
    leadTicks: 110,
    direct: spreadFire,
    goal: { kind: 'gather', of: 'score', stars: [15, 38, 98], seconds: 40 },
    gentle: { stars: [15, 42, 72], twist: { startSpeed: 0.9, lives: 5 }, ramp: { startSpeed: 2 } },
    easy: { stars: [18, 69, 120], twist: { startSpeed: 1.2 }, ramp: { startSpeed: 3.4 } },
    hard: { stars: [24, 69, 114], twist: { startSpeed: 1.9, lives: 3 } },
  }),

  'echo-goose': challenge(rushHour, {
    mode: 'rush-hour',
    stage: 'clockingOn',
    arrange: bars(CALLS.map((call) => `${call} ${call}`).join(' ')),
    direct: playGoose,
    bot: (state, person) => play({ ...state, eggs: state.eggs.filter((each) => !isGooses(each)) }, 'some', person),
    goal: { kind: 'gather', of: PERFECTS, stars: [6, 16, 26], seconds: 50 },
    normal: { twist: { perfect: 3 } },
    gentle: { stars: [5, 15, 25] },
    easy: { stars: [9, 18, 26] },
    hard: { stars: [11, 19, 26] },
  }),

  'egg-fall': challenge(egg, {
    mode: 'overtime',
    twist: { startSpeed: 1.7, lateSpeed: 14, startShare: 40, lateShare: 90 },
    leadTicks: 90,
    goal: { kind: 'gather', of: CRACKED, stars: [9, 43, 77], seconds: 45 },
    gentle: { stars: [7, 21, 34], twist: { startSpeed: 1.1, lateSpeed: 7, lives: 7 } },
    easy: { stars: [11, 38, 64], twist: { startSpeed: 1.5, lateSpeed: 12, lives: 7 } },
    hard: { stars: [11, 42, 73], twist: { startSpeed: 2.4 } },
  }),

  'fox-trot': challenge(rushHour, {
    mode: 'rush-hour',
    stage: 'henHouse',
    twist: { quickening: 8 },
    arrange: bars('x.F.x.F.:0121 xF.xF.x.:01210 F.xxF.x.:20102 xxF.xFx.:012102'),
    goal: { kind: 'gather', of: PERFECTS, avoid: { cues: ['bitten'] }, stars: [20, 31, 42], seconds: 50 },
    normal: { twist: { perfect: 2 } },
    hard: { stars: [17, 30, 43], twist: { perfect: 2 } },
    gentle: { stars: [13, 28, 42] },
    easy: { stars: [21, 33, 44] },
  }),

  'shell-game': challenge(egg, {
    mode: 'classic',
    twist: { startSpeed: 1.6, speedStep: 0, lives: 3 },
    ramp: { startSpeed: 9 },
    arrange: rows('.x. ... x.. ... ..x x.. ... .x. ..x ... x.. .x. ..x', 120),
    leadTicks: 40,
    direct: swapEggs,
    // An egg can be told from its neighbours only once they have stopped changing places.
    bot: (state, person) =>
      egg.bot({ ...state, rows: state.rows.filter((row) => middleY(state, row) < SWAP_TO_Y + 60) }, person),
    goal: { kind: 'gather', of: CRACKED, stars: [22, 37, 64], seconds: 45 },
    gentle: { stars: [10, 18, 25], twist: { startSpeed: 1, lives: 5 }, ramp: { startSpeed: 2.6 } },
    easy: { stars: [22, 32, 42], twist: { startSpeed: 1.3, lives: 4 }, ramp: { startSpeed: 4.6 } },
    hard: { stars: [24, 45, 66], twist: { startSpeed: 2.2 } },
  }),

  'slow-cooker': challenge(rushHour, {
    mode: 'rush-hour',
    stage: 'laundry',
    held: { cooker: 2 },
    twist: { quickening: 0, lives: 9 },
    arrange: bars('h--.h--.:01 h-h-h---:210 h-----h-:12 h-h-h-h-:0121'),
    goal: { kind: 'gather', of: { cues: ['simmer'] }, stars: [73, 106, 139], seconds: 50 },
    normal: { twist: { perfect: 2 } },
    gentle: { stars: [74, 107, 140] },
    easy: { stars: [97, 121, 144] },
    hard: { stars: [97, 121, 144] },
  }),

  torchlight: challenge(egg, {
    mode: 'overtime',
    twist: { startSpeed: 1.7, lateSpeed: 18, startShare: 40, lateShare: 60, lives: 3 },
    leadTicks: 110,
    goal: { kind: 'gather', of: CRACKED, stars: [34, 41, 49], seconds: 45 },
    gentle: { stars: [14, 23, 31], twist: { startSpeed: 1, lateSpeed: 6, lives: 7 } },
    easy: { stars: [19, 38, 57], twist: { startSpeed: 1.4, lateSpeed: 10, lives: 5 } },
    hard: { stars: [13, 29, 45], twist: { startSpeed: 2.2 } },
  }),

  'rooster-race': challenge(rushHour, {
    mode: 'rush-hour',
    stage: 'rooftop',
    held: { furnace: 1, sledge: 1, flywheel: 2 },
    twist: { quickening: 2, lastOrder: 0 },
    arrange: fromStep(16),
    goal: { kind: 'gather', of: { stat: 'longestStreak' }, stars: [6, 19, 32], seconds: 45 },
    normal: { twist: { perfect: 2 } },
    hard: { stars: [5, 22, 38], twist: { perfect: 2 } },
    gentle: { stars: [5, 13, 20] },
    easy: { stars: [7, 24, 40] },
  }),
} satisfies Record<StopId<'crack-the-egg'>, unknown>;
