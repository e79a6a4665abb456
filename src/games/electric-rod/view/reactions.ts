import type { Cue } from '../../../sim/rules';
import type { Effects, LoopLevels } from '../../../runtime/art';
import { box, ink } from '../../../runtime/drawing';
import { discSprite } from '../../../runtime/particle-sprites';
import { stillBurst, type Burst } from '../../../runtime/particles';
import { sprite } from '../../../runtime/sprites';
import { outlinedText } from '../../../runtime/text';
import type { RodCue } from '../rules';
import type { RodState } from '../state';
import { words } from '../words';
import { dangerOf } from './draw';
import { glow, star } from './fittings';
import { CREAM, font, GOLD, INK, SPARK } from './palette';

const glint = (fill: string) =>
  sprite(12, 12, (ctx) => {
    star(ctx, 6, 6, 6, 4);
    ink(ctx, { fill });
  });
const paper = (fill: string) => sprite(10, 6, (ctx) => box(ctx, 0, 0, 10, 6, 1, { fill }));
const ring = discSprite(110, 52, { stroke: CREAM, width: 4 });

export const SPARKS: Burst = {
  sprites: [glint('#fff'), glint(SPARK), glint(GOLD)],
  count: 26,
  speedPxPerTick: [2, 9],
  drag: 0.92,
  gravityPxPerTick2: 0.16,
  lifeTicks: [18, 40],
  size: 'shrink',
};
export const GLINTS: Burst = { ...SPARKS, count: 7, speedPxPerTick: [1, 3], gravityPxPerTick2: 0, lifeTicks: [12, 20] };
export const SMOKE: Burst = {
  sprites: [glow(44, '#b9c2cc')],
  count: 4,
  speedPxPerTick: [0.4, 1.3],
  angle: [-2.1, -1],
  lifeTicks: [34, 56],
  size: 'grow',
};
export const CONFETTI: Burst = {
  sprites: ['#e8493b', GOLD, CREAM, SPARK].map(paper),
  count: 56,
  speedPxPerTick: [3, 14],
  drag: 0.93,
  gravityPxPerTick2: 0.13,
  spin: 0.25,
  lifeTicks: [50, 95],
};
export const RING = stillBurst(ring, 18, 'grow');

const lettering = outlinedText(font, INK);

export function react({ type, x, y, value = 0 }: Cue<RodCue>, effects: Effects): void {
  const above = Math.max(60, y - 24);
  switch (type) {
    case 'pickUp':
      effects.burst(GLINTS, x, y);
      return effects.sound('pickUp');
    case 'zap':
      effects.burst(SMOKE, x, y);
      effects.burst(SPARKS, x, y);
      effects.float(words.floats.bzzt(), x, above, lettering(28, SPARK));
      effects.shake(7);
      effects.flash(14);
      return effects.sound('zap');
    case 'return':
      return effects.burst(RING, x, y);
    case 'goal':
    case 'topUp':
      effects.burst(RING, x, y);
      effects.burst(type === 'goal' ? CONFETTI : SPARKS, x, y);
      if (value > 0) effects.float(`+${value} s`, x, above, lettering(34, GOLD));
      return effects.sound('bell');
    case 'maze':
      return effects.sound('curtain');
    case 'hurry':
      return effects.sound('tick', 1.5 - value * 0.05);
    case 'timeUp':
      effects.burst(SMOKE, x, y);
      effects.shake(4);
      return effects.sound('powerDown');
  }
}

export function loopLevels(state: RodState): LoopLevels {
  if (!state.rod.held) return {};
  const nearness = dangerOf(state, state.rod)?.nearness ?? 0;
  return { hum: { gain: 0.25 + nearness * 0.75, pitch: 1 + nearness * 0.9 }, crackle: { gain: nearness * nearness } };
}
