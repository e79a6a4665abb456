import type { Cue } from '../../../sim/rules';
import type { Effects } from '../../../runtime/art';
import { disc } from '../../../runtime/drawing';
import { stillBurst, type Burst } from '../../../runtime/particles';
import { memoize } from '../../../runtime/sprites';
import { outlinedText } from '../../../runtime/text';
import { GIFTS, type ShooterCue, type Kind } from '../state';
import { words } from '../words';
import { centred, colourOf, flare } from './craft';
import { circle, CYAN, font, glowLine, GOLD, GREEN, lamp, ORANGE, RED, SPACE, WHITE } from './glow';

export const tints = { harm: `${RED}90` };

export const bursts = memoize(12, (colour: string) => {
  const sparks: Burst = {
    sprites: [
      centred(14, 14, (ctx) => lamp(ctx, 0, 0, 2, colour)),
      centred(4, 4, (ctx) => disc(ctx, 0, 0, 1.5, { fill: WHITE })),
    ],
    count: 14,
    speedPxPerTick: [1.5, 7],
    lifeTicks: [16, 34],
    drag: 0.92,
  };
  // A vector craft comes apart into its own lines.
  const struts: Burst = {
    sprites: ['M-7 0H7', 'M-6 3 0-3 6 3'].map((data) =>
      centred(26, 20, (ctx) => glowLine(ctx, new Path2D(data), colour)),
    ),
    count: 5,
    speedPxPerTick: [1.5, 4],
    lifeTicks: [24, 40],
    drag: 0.95,
    spin: 0.25,
  };
  const ring = stillBurst(
    centred(96, 96, (ctx) => glowLine(ctx, circle(40), colour, 1.6)),
    15,
    'grow',
  );
  const flash: Burst = { ...stillBurst(flare(colour), 11, 'shrink'), scale: [1.5, 1.5] };
  return { sparks, struts, ring, flash };
});

export const lettering = outlinedText(font, SPACE);

export function explode(effects: Effects, colour: string, x: number, y: number): void {
  for (const burst of Object.values(bursts(colour))) effects.burst(burst, x, y);
}

export function blowUp(effects: Effects, colour: string, x: number, y: number, spreadPx: number): void {
  const { sparks, struts, ring } = bursts(colour);
  const fire = bursts(ORANGE);
  effects.burst({ ...ring, scale: [3, 3], lifeTicks: [32, 32] }, x, y);
  effects.burst({ ...fire.flash, count: 6, spreadPx, lifeTicks: [14, 40] }, x, y);
  effects.burst({ ...struts, count: 16, spreadPx, lifeTicks: [50, 90], drag: 0.97 }, x, y);
  for (const burst of [sparks, fire.sparks]) {
    effects.burst({ ...burst, count: 28, speedPxPerTick: [1, 11], lifeTicks: [30, 80], drag: 0.95 }, x, y);
  }
  effects.sound('blast');
  effects.shake(9);
}

function kill(effects: Effects, kind: Kind, { x, y, value }: Cue): void {
  if (kind === 'boss') blowUp(effects, RED, x, y, 70);
  else {
    explode(effects, colourOf(kind), x, y);
    effects.sound('kill', kind === 'shard' ? 1.4 : kind === 'shielded' ? 0.75 : 1);
  }
  effects.float(`+${value}`, x, Math.max(y - 26, 44), kind === 'boss' ? lettering(34, GOLD) : lettering(17, WHITE));
}

export function react(cue: Cue<ShooterCue>, effects: Effects): void {
  const { type, x, y, value = 0 } = cue;
  switch (type) {
    case 'fire':
      return effects.sound('fire', value ? 1.4 - value * 0.15 : 1);
    case 'miss':
      return effects.burst({ ...bursts(CYAN).sparks, count: 3, speedPxPerTick: [0.5, 2] }, x, y);
    case 'dent':
      effects.burst({ ...bursts(GOLD).sparks, count: 5, angle: [0.3, 2.8] }, x, y);
      effects.burst({ ...bursts(GOLD).flash, scale: [0.7, 0.7] }, x, y);
      return effects.sound('dent');
    case 'enemyFire':
      effects.burst({ ...bursts(RED).flash, scale: [0.6, 0.6] }, x, y);
      return effects.sound('plasma');
    case 'pickUp':
      effects.burst(bursts(GREEN).ring, x, y);
      effects.float(words.gifts[GIFTS[value] ?? GIFTS[0]](), x, y, lettering(20, GREEN));
      return effects.sound('pickUp');
    case 'multiplier':
      effects.float(`×${value}`, x, y - 20, lettering(28, GOLD));
      return effects.sound('rise', 0.8 + value * 0.1);
    case 'milestone':
      effects.float(words.floats.down({ value }), x, y + 70, lettering(26, GOLD));
      return effects.sound('rise');
    case 'shieldLost':
      explode(effects, GREEN, x, y);
      effects.shake(4);
      return effects.sound('dent', 0.5);
    case 'shipLost':
      blowUp(effects, CYAN, x, y, 18);
      return effects.flash(20, tints.harm);
    case 'countdown':
      effects.float(`${value}`, x, y + 60, lettering(56, GOLD));
      return effects.sound('beep');
    case 'timeUp':
      return effects.sound('beep', 2);
    case 'dive':
    case 'wave':
    case 'boss':
      return effects.sound(type);
    default:
      return kill(effects, type.slice('kill-'.length) as Kind, cue);
  }
}
