import { logic as egg } from '../../../games/crack-the-egg/logic';
import { logic as rushHour } from '../../../games/crack-the-egg/rush-hour/logic';
import { challenge } from '../../challenge';
import type { StopId } from '../../walk';
import { bars, fromStep, rows } from './belts';
import { lessons } from './lessons';

const CRACKED = { stat: 'cracked' };
const PERFECTS = { stat: 'perfects' };

export const stops = {
  ...lessons,

  'chick-parade': challenge(egg, {
    mode: 'classic',
    twist: { startSpeed: 2, speedStep: 0, lives: 6 },
    ramp: { startSpeed: 6.5 },
    arrange: rows('.x. x.. ..x .x. x.x .x. xx. ..x x.x xxx ... .xx'),
    leadTicks: 90,
    goal: { kind: 'gather', of: CRACKED, stars: [12, 34, 73], seconds: 35 },
    gentle: { stars: [13, 25, 37], twist: { startSpeed: 1, lives: 7 }, ramp: { startSpeed: 2.2 } },
    easy: { stars: [15, 39, 62], twist: { startSpeed: 1.5 }, ramp: { startSpeed: 3.8 } },
    hard: { stars: [25, 49, 73], twist: { startSpeed: 2.6, lives: 4 } },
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

  'fire-drill': challenge(egg, {
    mode: 'classic',
    twist: { startSpeed: 1.6, speedStep: 0, lives: 5 },
    ramp: { startSpeed: 5.6 },
    arrange: rows('.f. f.. ..f .f. f.f ... f.. ff. ..f .f.'),
    leadTicks: 110,
    goal: { kind: 'gather', of: CRACKED, stars: [21, 26, 60], seconds: 40 },
    gentle: { stars: [9, 19, 29], twist: { startSpeed: 0.9, lives: 6 }, ramp: { startSpeed: 1.9 } },
    easy: { stars: [12, 29, 46], twist: { startSpeed: 1.2 }, ramp: { startSpeed: 3.2 } },
    hard: { stars: [20, 41, 62], twist: { startSpeed: 2.1, lives: 4 } },
  }),

  'golden-goose': challenge(rushHour, {
    mode: 'rush-hour',
    stage: 'canteen',
    held: { goose: 1 },
    arrange: bars('x.b.x.b.:0121 x..b..x.:210 xb.x.bx.:01210 x.xb.xb.:20102'),
    goal: { kind: 'gather', of: PERFECTS, stars: [31, 47, 63], seconds: 50 },
    normal: { twist: { perfect: 3 } },
    gentle: { stars: [19, 40, 60] },
    easy: { stars: [30, 47, 63] },
    hard: { stars: [32, 48, 63] },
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

  haystack: challenge(egg, {
    mode: 'classic',
    twist: { startSpeed: 6.5, speedStep: 0.8, stagePoints: 40, lives: 9 },
    arrange: rows('... ... .x. ... ... ... x.. ... ... ..x ... ... ... ... x.. ... ..x', 200),
    goal: { kind: 'gather', of: CRACKED, stars: [4, 17, 31], seconds: 36 },
    gentle: { stars: [5, 12, 18], twist: { startSpeed: 3.4, speedStep: 0.3 } },
    easy: { stars: [6, 21, 35], twist: { startSpeed: 5.5, speedStep: 0.5 } },
    hard: { stars: [6, 16, 25], twist: { startSpeed: 8, lives: 6 } },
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
