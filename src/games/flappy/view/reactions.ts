import type { Cue } from '../../../sim/rules';
import type { Effects } from '../../../runtime/art';
import { semitones } from '../../../runtime/audio/notes';
import { shape } from '../../../runtime/drawing';
import { stillBurst, type Burst } from '../../../runtime/particles';
import { sprite } from '../../../runtime/sprites';
import { outlinedText } from '../../../runtime/text';
import type { FlappyCue } from '../rules';
import { words } from '../words';
import { medalName } from './captions';
import { KNOCK_BACK_PX } from './draw';
import { rosette } from './medals';
import { CORAL, CREAM, cut, font, INK, MUSTARD, round, star, TEAL } from './paper';

export const tints = { crash: `${CREAM}aa` };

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
const MEDAL_AT = { x: 50, y: 262 };
/** Points climb a major scale towards each medal, in semitones. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16];

const lettering = outlinedText(font, INK);

function award(rank: number, effects: Effects): void {
  const { x, y } = MEDAL_AT;
  effects.burst(CONFETTI, x, y);
  effects.burst(stillBurst(rosette(rank), 70, 'pop'), x, y);
  effects.float(words.floats.medal({ name: medalName(rank) }), x, y - 30, lettering(24, MUSTARD));
  effects.sound('medal');
}

export function react({ type, x, y, value = 0 }: Cue<FlappyCue>, effects: Effects): void {
  switch (type) {
    case 'flap':
      effects.burst(DRAUGHT, x - 12, y + 6);
      return effects.sound('flap');
    case 'passed':
      effects.float('+1', x - 30, y - 14, lettering(20, CREAM));
      return effects.sound('point', semitones(SCALE[(value - 1) % SCALE.length] ?? 0));
    case 'shave':
      effects.burst(SPARKS, x - 14, y);
      effects.float(words.floats.close(), x - 62, y + 34, lettering(18, MUSTARD));
      return effects.sound('shave');
    case 'medal':
      return award(value, effects);
    case 'crash':
      effects.burst(FEATHERS, x, y);
      effects.shake(7);
      effects.flash(16, tints.crash);
      return effects.sound('crash');
    case 'landed':
      effects.burst(DUST, x - KNOCK_BACK_PX, y - 4);
      effects.shake(2);
      return effects.sound('thud');
  }
}
