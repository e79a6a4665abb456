import { noteOf } from '../../../runtime/audio/notes';
import { shape } from '../../../runtime/drawing';
import { stillBurst, type Burst } from '../../../runtime/particles';
import { floatsIn, offset, type Reaction, type Reactions } from '../../../runtime/reactions';
import { sprite } from '../../../runtime/sprites';
import type { FlappyCue } from '../rules';
import { words } from '../words';
import { KNOCK_BACK_PX } from './draw';
import { rosette } from './rosettes';
import { ROSETTES } from '../state';
import { CORAL, CREAM, cut, font, INK, MUSTARD, round, star, TEAL } from './paper';

const snippet = (fill: string) => sprite(10, 10, (ctx) => shape(ctx, 'M1 2L9 1 7 9 2 7Z', { fill }));
const feather = (fill: string) =>
  sprite(20, 10, (ctx) => shape(ctx, 'M1 5Q10-3 19 5Q10 12 1 5M1 5H13', { fill, stroke: CREAM }));
const puff = sprite(14, 14, (ctx) => cut(ctx, round(7, 7, 4.5), CREAM, 0.6));
const spark = sprite(14, 14, (ctx) => shape(ctx, star(7, 7, 4, 7, 2.2), { fill: '#fff' }));

export const DRAUGHT: Burst = {
  sprites: [puff],
  count: 3,
  speedPxPerTick: [2.5, 4.5],
  angle: [2.4, 3],
  drag: 0.96,
  lifeTicks: [12, 20],
  spreadPx: 3,
  size: 'shrink',
};
export const SPARKS: Burst = {
  sprites: [spark],
  count: 7,
  speedPxPerTick: [1, 3],
  lifeTicks: [14, 24],
  size: 'shrink',
};
const fluttering = { drag: 0.92, gravityPxPerTick2: 0.07, spin: 0.2, lifeTicks: [36, 60] } as const;
export const CONFETTI: Burst = {
  ...fluttering,
  sprites: [CORAL, MUSTARD, TEAL, CREAM].map(snippet),
  count: 22,
  speedPxPerTick: [2, 6],
};
export const FEATHERS: Burst = {
  ...fluttering,
  sprites: [TEAL, '#1b5e94', '#ff9d4d'].map(feather),
  count: 11,
  speedPxPerTick: [1.5, 5],
};
export const DUST: Burst = { ...DRAUGHT, count: 8, angle: [-3.1, 0], speedPxPerTick: [1, 2.5], spreadPx: 6 };

/** Behind the bird, where it hides nothing that is still to be flown. */
const ROSETTE_AT = { x: 50, y: 262 };
/** Points climb a major scale towards each rosette, in semitones. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16];

export const say = floatsIn(font, INK);

export const CRASH: Reaction = {
  bursts: [FEATHERS],
  shakePx: 7,
  flash: { ticks: 16, tint: `${CREAM}aa` },
  sound: 'crash',
  blow: 'last',
};

export const reactions: Reactions<FlappyCue> = {
  flap: (cue) => ({ bursts: [{ ...DRAUGHT, ...offset(cue, -12, 6) }], sound: 'flap' }),
  passed: (cue) => ({
    float: say('+1', 20, CREAM, offset(cue, -30, -14)),
    sound: 'point',
    pitch: noteOf(SCALE, (cue.value - 1) % SCALE.length),
  }),
  shave: (cue) => [
    { bursts: [{ ...SPARKS, x: cue.x - 14 }], sound: 'shave' },
    { float: say(words.floats.close(), 18, MUSTARD, offset(cue, -62, 34)) },
  ],
  rosette: ({ value }) => ({
    bursts: [CONFETTI, stillBurst(rosette(value), 70, 'pop')].map((burst) => ({ ...burst, ...ROSETTE_AT })),
    float: say(words.rosette({ pipes: ROSETTES[value] ?? 0 }), 24, MUSTARD, offset(ROSETTE_AT, 0, -30)),
    sound: 'rosette',
  }),
  crash: CRASH,
  landed: (cue) => ({ bursts: [{ ...DUST, ...offset(cue, -KNOCK_BACK_PX, -4) }], shakePx: 2, sound: 'thud' }),
};
