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
    goal: { kind: 'gather', of: CRACKED, stars: [10, 20, 30], seconds: 35 },
    gentle: { twist: { startSpeed: 1, lives: 7 }, ramp: { startSpeed: 2.2 } },
    easy: { twist: { startSpeed: 1.5 }, ramp: { startSpeed: 3.8 } },
    hard: { twist: { startSpeed: 2.6, lives: 4 } },
  }),

  'giant-egg': challenge(rushHour, {
    mode: 'rush-hour',
    stage: 'rushHour',
    held: { girder: 1, net: 2, broom: 1 },
    twist: { quickening: 0, lastOrder: 0, lives: 9 },
    arrange: fromStep(50),
    goal: { kind: 'gather', of: PERFECTS, stars: [10, 20, 30], seconds: 40 },
  }),

  'fire-drill': challenge(egg, {
    mode: 'classic',
    twist: { startSpeed: 1.6, speedStep: 0, lives: 5 },
    ramp: { startSpeed: 5.6 },
    arrange: rows('.f. f.. ..f .f. f.f ... f.. ff. ..f .f.'),
    leadTicks: 110,
    goal: { kind: 'gather', of: CRACKED, stars: [10, 20, 30], seconds: 40 },
    gentle: { twist: { startSpeed: 0.9, lives: 6 }, ramp: { startSpeed: 1.9 } },
    easy: { twist: { startSpeed: 1.2 }, ramp: { startSpeed: 3.2 } },
    hard: { twist: { startSpeed: 2.1, lives: 4 } },
  }),

  'golden-goose': challenge(rushHour, {
    mode: 'rush-hour',
    stage: 'canteen',
    held: { goose: 1, magnet: 2, piston: 1 },
    twist: { decoys: 80, crowd: 100 },
    goal: { kind: 'gather', of: 'score', stars: [10, 20, 30], seconds: 50 },
  }),

  'egg-fall': challenge(egg, {
    mode: 'overtime',
    twist: { startSpeed: 1.9, lateSpeed: 22, startShare: 40, lateShare: 60 },
    leadTicks: 90,
    goal: { kind: 'gather', of: CRACKED, stars: [10, 20, 30], seconds: 45 },
    gentle: { twist: { startSpeed: 1.1, lateSpeed: 7, lives: 7 } },
    easy: { twist: { startSpeed: 1.5, lateSpeed: 12, lives: 7 } },
    hard: { twist: { startSpeed: 2.4 } },
  }),

  'fox-trot': challenge(rushHour, {
    mode: 'rush-hour',
    stage: 'henHouse',
    twist: { quickening: 8 },
    arrange: bars('x.F.x.F.:0121 xF.xF.x.:01210 F.xxF.x.:20102 xxF.xFx.:012102'),
    goal: { kind: 'gather', of: PERFECTS, avoid: { cues: ['bitten'] }, stars: [10, 20, 30], seconds: 50 },
    normal: { twist: { perfect: 2 } },
    hard: { twist: { perfect: 2 } },
  }),

  haystack: challenge(egg, {
    mode: 'classic',
    twist: { startSpeed: 6.5, speedStep: 0.8, stagePoints: 40, lives: 9 },
    arrange: rows('... ... .x. ... ... ... x.. ... ... ..x ... ... ... ... x.. ... ..x', 160),
    goal: { kind: 'gather', of: CRACKED, stars: [10, 20, 30], seconds: 25 },
    gentle: { twist: { startSpeed: 3.4, speedStep: 0.3 } },
    easy: { twist: { startSpeed: 5.5, speedStep: 0.5 } },
    hard: { twist: { startSpeed: 8, lives: 6 } },
  }),

  'slow-cooker': challenge(rushHour, {
    mode: 'rush-hour',
    stage: 'laundry',
    held: { cooker: 2 },
    twist: { quickening: 0, lives: 9 },
    arrange: bars('h--.h--.:01 h-h-h---:210 h-----h-:12 h-h-h-h-:0121'),
    goal: { kind: 'gather', of: { cues: ['simmer'] }, stars: [3, 8, 12], seconds: 50 },
    normal: { twist: { perfect: 3 } },
  }),

  'torchlight': challenge(egg, {
    mode: 'overtime',
    twist: { startSpeed: 1.7, lateSpeed: 18, startShare: 40, lateShare: 60, lives: 3 },
    leadTicks: 110,
    goal: { kind: 'gather', of: CRACKED, stars: [10, 20, 30], seconds: 45 },
    gentle: { twist: { startSpeed: 1, lateSpeed: 6, lives: 7 } },
    easy: { twist: { startSpeed: 1.4, lateSpeed: 10, lives: 5 } },
    hard: { twist: { startSpeed: 2.2 } },
  }),

  'rooster-race': challenge(rushHour, {
    mode: 'rush-hour',
    stage: 'rooftop',
    held: { furnace: 1, sledge: 1, flywheel: 2 },
    twist: { quickening: 2, lastOrder: 0 },
    arrange: fromStep(16),
    goal: { kind: 'gather', of: { stat: 'longestStreak' }, stars: [10, 20, 30], seconds: 45 },
    normal: { twist: { perfect: 2 } },
    hard: { twist: { perfect: 2 } },
  }),
} satisfies Record<StopId<'crack-the-egg'>, unknown>;
