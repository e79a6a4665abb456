import { logic as liveWire } from '../../../games/electric-rod/live-wire/logic';
import { logic as rod } from '../../../games/electric-rod/logic';
import type { RodState } from '../../../games/electric-rod/state';
import { challenge } from '../../challenge';
import type { StopId } from '../../walk';
import { balloonist, clockWatcher, collector, daredevil, duckHooker, ghost } from './bots';
import { bulbsLit, clock, eel, fish, hazardsPassed, onBench, streets, wing } from './courses';
import { ballooning, duckPond, FLAT_PX, haunting, lamplighting, puffsOf } from './house-rules';
import { lessons } from './lessons';
import { fairway, garlands, illuminations, teaRooms } from './rides';

const BULBS = { stat: 'bulbs' };
const SMASHES = { cues: ['smash'] };
const FORGIVING = { suddenDeath: 0, checkpoints: 1 };
/** A ride is as it is laid, wherever it would come in a run. */
const LEVEL = { hardening: 0, welcome: 0, sting: 1 };
/** The rods for which these rides were laid, which are thinner than a whole run's. */
const ROD = { normal: { tipRadius: 8, fuses: 4 }, hard: { tipRadius: 8.5, tightLane: 42, fuses: 3 } };

export const stops = {
  ...lessons,

  'big-fish': challenge(lamplighting, {
    mode: 'course-1',
    twist: FORGIVING,
    arrange: onBench(fish),
    goal: { kind: 'gather', of: { read: bulbsLit }, stars: [15, 43, 50], seconds: 30 },
    gentle: { stars: [22, 38, 50], seconds: 60 },
    easy: { stars: [18, 36, 50], seconds: 50 },
    hard: { stars: [15, 40, 50] },
  }),

  'bubble-ride': challenge(liveWire, {
    mode: 'live-wire',
    stage: 'caterpillar',
    held: { firefly: 1 },
    twist: LEVEL,
    arrange(state) {
      garlands(state);
      state.bubbleTicks = 9999;
    },
    bot: collector(({ bulbs }) => bulbs),
    goal: { kind: 'gather', of: BULBS, stars: [25, 82, 94], seconds: 32 },
    gentle: { stars: [22, 50, 90], seconds: 42 },
    easy: { stars: [20, 65, 100], seconds: 36 },
    normal: { twist: ROD.normal },
    hard: { stars: [30, 80, 94], twist: ROD.hard },
  }),

  'big-balloon': challenge(ballooning, {
    mode: 'course-1',
    twist: { rodRadius: FLAT_PX, suddenDeath: 0 },
    arrange: onBench(streets),
    bot: balloonist,
    goal: { kind: 'gather', of: { read: puffsOf }, stars: [10, 26, 28], seconds: 40 },
    gentle: { stars: [5, 18, 28], seconds: 50 },
    easy: { stars: [8, 22, 30] },
    hard: { stars: [12, 22, 25] },
  }),

  'hook-a-duck': challenge(duckPond, {
    mode: 'course-1',
    twist: { suddenDeath: 0 },
    arrange: onBench((difficulty) => ({ ...clock(difficulty === 'gentle' ? 'gentle' : 'easy'), hazards: [] })),
    bot: duckHooker,
    goal: { kind: 'gather', of: { cues: ['hooked'] }, stars: [18, 41, 57], seconds: 30 },
    gentle: { stars: [14, 37, 60], seconds: 45 },
    easy: { stars: [20, 44, 67], seconds: 36 },
    hard: { stars: [27, 42, 57] },
  }),

  'clock-hands': challenge(rod, {
    mode: 'course-1',
    twist: { suddenDeath: 1, checkpoints: 0 },
    arrange: onBench(clock),
    bot: clockWatcher,
    goal: { kind: 'gather', of: 'seconds', stars: [15, 38, 43], seconds: 55 },
    gentle: { stars: [15, 35, 55] },
    easy: { stars: [15, 40, 55] },
    hard: { stars: [15, 28, 34] },
  }),

  butterfly: challenge(lamplighting, {
    mode: 'course-1',
    twist: FORGIVING,
    arrange: onBench(wing),
    goal: { kind: 'gather', of: { read: (state: RodState) => 2 * bulbsLit(state) }, stars: [20, 48, 58], seconds: 35 },
    gentle: { stars: [24, 42, 58], seconds: 55 },
    easy: { stars: [20, 42, 58], seconds: 45 },
    hard: { stars: [20, 46, 58] },
  }),

  illuminations: challenge(liveWire, {
    mode: 'live-wire',
    stage: 'dipper',
    held: { filament: 1, firefly: 2, magnet: 1 },
    twist: { ...LEVEL, surgeSpeed: 1.1, fuses: 2 },
    arrange: illuminations,
    bot: daredevil,
    goal: { kind: 'gather', of: BULBS, stars: [35, 93, 130], seconds: 60 },
    gentle: { stars: [40, 93, 130], twist: { surgeSpeed: 0.3, fuses: 8 } },
    easy: { stars: [40, 93, 130], twist: { surgeSpeed: 0.6, fuses: 5 } },
    normal: { twist: { ...ROD.normal, fuses: 2 } },
    hard: { stars: [35, 85, 130], twist: { ...ROD.hard, fuses: 2 } },
  }),

  'teacup-ghost': challenge(haunting, {
    mode: 'live-wire',
    stage: 'ghosts',
    held: { phantom: 1 },
    twist: LEVEL,
    arrange: teaRooms,
    bot: ghost,
    goal: { kind: 'gather', of: SMASHES, stars: [12, 27, 28], seconds: 40 },
    gentle: { stars: [5, 15, 23] },
    easy: { stars: [8, 20, 27] },
    normal: { twist: ROD.normal },
    hard: { stars: [12, 24, 28], twist: ROD.hard },
  }),

  'electric-eel': challenge(rod, {
    mode: 'course-1',
    twist: { suddenDeath: 0 },
    arrange: onBench(eel),
    goal: { kind: 'gather', of: { read: hazardsPassed }, stars: [19, 24, 29], seconds: 35 },
    gentle: { stars: [10, 20, 29], seconds: 50 },
    easy: { stars: [9, 19, 29], seconds: 45 },
    hard: { stars: [15, 23, 29] },
  }),

  'big-mallet': challenge(liveWire, {
    mode: 'live-wire',
    stage: 'pirates',
    held: { matador: 1, mallet: 1 },
    twist: LEVEL,
    ramp: { surgeSpeed: 3.4 },
    arrange: fairway,
    bot: collector(({ posts, post }) => posts.slice(post + 1)),
    goal: { kind: 'gather', of: SMASHES, avoid: { cues: ['raise'] }, stars: [22, 36, 41], seconds: 45 },
    gentle: { stars: [5, 15, 29], ramp: { surgeSpeed: 1 } },
    easy: { stars: [8, 20, 31], ramp: { surgeSpeed: 2 } },
    normal: { twist: ROD.normal },
    hard: { stars: [18, 32, 41], twist: ROD.hard },
  }),
} satisfies Record<StopId<'electric-rod'>, unknown>;
