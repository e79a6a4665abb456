import type { Cue } from '../../../sim/rules';
import type { Effects } from '../../../runtime/art';
import { shape } from '../../../runtime/drawing';
import { discSprite } from '../../../runtime/particle-sprites';
import { stillBurst, type Burst } from '../../../runtime/particles';
import { sprite } from '../../../runtime/sprites';
import { outlinedText } from '../../../runtime/text';
import { HIT_TICKS, WATERLINE_Y, type VoyageCue } from '../state';
import { words } from '../words';
import { CREAM, GOLD, INK, inked, line, SEPIA, titleFont, WOOD } from './palette';
import { coin } from './treasure';

export const tints = { harm: '#8f1d1299' };

const drop = discSprite(10, 3.6, { fill: '#e4f1e4', ...line(1, '#24433f') });
const blot = discSprite(9, 3.4, { fill: INK });
const spark = sprite(10, 10, (ctx) => shape(ctx, 'M5 0L7 5 5 10 3 5Z', inked(GOLD, 0.6)));
const plank = sprite(24, 8, (ctx) => shape(ctx, 'M1 2H22L19 4 23 6H2Z', inked(WOOD, 1)));
const puff = sprite(34, 30, (ctx) =>
  shape(ctx, 'M9 24C-1 22 1 10 8 10C8 0 24 0 25 9C35 10 34 23 26 23Q18 31 9 24', { fill: CREAM, ...line(1, SEPIA) }),
);
const bang = sprite(60, 60, (ctx) =>
  shape(ctx, 'M30 2L35 20 52 10 42 26 58 33 41 37 47 55 32 43 20 57 20 39 2 37 18 28 8 12 25 19Z', inked('#ffd865')),
);
const doubloon = sprite(14, 12, (ctx) => coin(ctx, 7, 6));

const tossed = { speedPxPerTick: [3, 8], angle: [-2.7, -0.45], gravityPxPerTick2: 0.34, lifeTicks: [22, 38] } as const;
export const SPRAY: Burst = { ...tossed, sprites: [drop], count: 22, spreadPx: 34 };
export const SPLINTERS: Burst = { ...tossed, sprites: [plank], count: 9, spin: 0.3, spreadPx: 18 };
export const BLOTS: Burst = { ...tossed, sprites: [blot, spark], count: 6, lifeTicks: [12, 22] };
export const SPARKS: Burst = { sprites: [spark], count: 6, speedPxPerTick: [3, 6], lifeTicks: [8, 14] };
export const COINS: Burst = {
  ...tossed,
  sprites: [doubloon],
  count: 60,
  speedPxPerTick: [4, 12],
  gravityPxPerTick2: 0.2,
  lifeTicks: [60, 110],
};
export const SMOKE: Burst = {
  sprites: [puff],
  count: 1,
  speedPxPerTick: [1.5, 3],
  angle: [-1.3, -0.5],
  drag: 0.92,
  lifeTicks: [18, 26],
  size: 'grow',
};
export const BANG = stillBurst(bang, 10, 'pop');

export const lettering = outlinedText(titleFont, INK);

export function react({ type, x, y, value = 0 }: Cue<VoyageCue>, effects: Effects): void {
  switch (type) {
    case 'docked':
      return effects.sound('bell');
    case 'roar':
    case 'stage':
      effects.burst(SPRAY, x, WATERLINE_Y);
      effects.shake(4);
      return effects.sound('roar', type === 'stage' ? 0.72 : 1.15 - value * 0.06);
    case 'fire':
      return effects.burst(SMOKE, x, y);
    case 'hit':
      effects.burst(BANG, x, y);
      effects.burst(BLOTS, x, y);
      effects.flash(HIT_TICKS);
      return effects.sound('hit', 0.9 + value * 0.35);
    case 'miss':
      return effects.sound('splash');
    case 'clang':
      effects.burst(SPARKS, x, y);
      effects.float(words.floats.clang(), x, y - 16, lettering(22, CREAM));
      return effects.sound('clang');
    case 'throw':
      return effects.sound('whoosh');
    case 'dodged':
      effects.float(words.floats.dodged(), x, y - 60, lettering(28, CREAM));
      effects.burst(SPRAY, x, y);
      return effects.sound('splash', 0.65);
    case 'dive':
      effects.burst(SPRAY, x, y);
      return effects.sound('splash', 0.5);
    case 'crash':
      effects.burst(SPLINTERS, x, y);
      effects.burst(SPRAY, x, y + 20);
      effects.shake(11);
      effects.flash(24, tints.harm);
      return effects.sound('crash');
    case 'beaten':
      effects.float(`+${value}`, x, y - 110, lettering(38, '#ffd865'));
      effects.shake(5);
      return effects.sound('groan');
    case 'bubbles':
    case 'wreck':
      return effects.sound('bubbles');
    case 'treasure':
      return effects.burst(COINS, x, y + 60);
  }
}
