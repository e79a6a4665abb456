import type { Cue } from '../../../sim/rules';
import type { Effects } from '../../../runtime/art';
import { disc, radial, shape } from '../../../runtime/drawing';
import { discSprite, sparkleSprite } from '../../../runtime/particle-sprites';
import { stillBurst, type Burst } from '../../../runtime/particles';
import { sprite } from '../../../runtime/sprites';
import { outlinedText } from '../../../runtime/text';
import type { EggCue } from '../rules';
import { words } from '../words';
import { CREAM, font, GOLD, INK, ORANGE, RED } from './palette';

export const tints = { harm: `${RED}88` };

const shard = (fill: string) =>
  sprite(16, 16, (ctx) => shape(ctx, 'M2 11L5 2 9 6 14 3 12 13Z', { fill, stroke: INK, width: 1.5 }));
const drop = (fill: string) => discSprite(10, 4, { fill, stroke: INK, width: 1 });
const feather = sprite(20, 10, (ctx) =>
  shape(ctx, 'M1 5Q10-3 19 5Q10 12 1 5M1 5H14', { fill: '#fff2a0', stroke: '#d99a12', width: 1 }),
);
const puff = sprite(44, 44, (ctx) =>
  disc(ctx, 22, 22, 22, { fill: radial(ctx, 22, 22, 22, ['#ffffffdd', '#f3eaff99', '#f3eaff00']) }),
);
const ring = discSprite(76, 35, { stroke: CREAM, width: 4 });

const thrown = {
  speedPxPerTick: [2.5, 6],
  angle: [-3.4, 0.3],
  gravityPxPerTick2: 0.3,
  lifeTicks: [22, 34],
  spreadPx: 12,
} as const;
export const SHELL: Burst = { ...thrown, sprites: [shard('#ffe14d'), shard(CREAM)], count: 8, spin: 0.3 };
export const SPLAT: Burst = { ...thrown, sprites: [shard('#62bdf7'), drop('#ffb21c'), drop('#fff')], count: 14 };
export const EMBERS: Burst = {
  ...thrown,
  sprites: [sparkleSprite(ORANGE), sparkleSprite(GOLD)],
  count: 7,
  size: 'shrink',
};
const FEATHERS: Burst = {
  sprites: [feather],
  count: 3,
  speedPxPerTick: [2, 4],
  drag: 0.9,
  gravityPxPerTick2: 0.06,
  spin: 0.1,
  lifeTicks: [30, 44],
};
export const STEAM: Burst = {
  sprites: [puff],
  count: 5,
  speedPxPerTick: [1.5, 3.5],
  angle: [-2.6, -0.5],
  drag: 0.95,
  lifeTicks: [18, 28],
  spreadPx: 18,
  size: 'grow',
};
export const GLITTER: Burst = {
  sprites: [sparkleSprite('#fff'), sparkleSprite(GOLD)],
  count: 16,
  speedPxPerTick: [2, 6],
  drag: 0.92,
  lifeTicks: [24, 40],
  size: 'shrink',
};
const STRIKE = stillBurst(ring, 10, 'grow');

const lettering = outlinedText(font, INK);

export function react({ type, x, y, value = 0 }: Cue<EggCue>, effects: Effects): void {
  const tapSound = (name: string): void => {
    if (effects.option('tapSounds')) effects.sound(name);
  };
  switch (type) {
    case 'strike':
      return effects.burst(STRIKE, x, y);
    case 'doused':
      effects.burst(STEAM, x, y - 20);
      effects.burst(EMBERS, x, y - 10);
      return tapSound('douse');
    case 'hatched':
      effects.burst(SHELL, x, y - 10);
      effects.burst(FEATHERS, x, y);
      return tapSound('hatch');
    case 'splat':
      effects.burst(SPLAT, x, y);
      effects.float(words.floats.oops(), x, y - 30, lettering(26, '#ff9c94'));
      effects.shake(4);
      return effects.sound('splat');
    case 'life':
    case 'slow':
      effects.burst(GLITTER, x, y);
      effects.float(
        type === 'life' ? words.floats.life() : words.floats.slow(),
        x,
        y - 10,
        lettering(28, type === 'life' ? '#ffb0cf' : '#9dffd8'),
      );
      return effects.sound(type);
    case 'passed':
      return effects.float(`+${value}`, x, y + 66, lettering(value > 1 ? 22 : 18, value > 1 ? GOLD : CREAM));
    case 'fault':
      effects.shake(value ? 6 : 3);
      effects.flash(22, tints.harm);
      return effects.sound('buzzer');
    case 'faster':
    case 'multiplier':
      effects.float(
        type === 'faster' ? words.floats.faster() : words.floats.streak({ value }),
        x,
        y,
        lettering(44, GOLD),
      );
      effects.burst(GLITTER, x, y);
      return effects.sound(type === 'faster' ? 'whistle' : 'streak', 1 + value * 0.06);
    case 'over':
      for (const left of [50, 150, 250]) effects.burst(STEAM, left, 580);
      effects.shake(9);
      return effects.sound('brake');
  }
}
