import type { Point } from '../../../sim/maths';
import type { Cue } from '../../../sim/rules';
import { disc } from '../../../runtime/drawing';
import { stillBurst, type Burst } from '../../../runtime/particles';
import { floatsIn, type Reaction, type Reactions } from '../../../runtime/reactions';
import { centred, memoize } from '../../../runtime/sprites';
import { GIFTS, KINDS, SHIP_Y, type Kind, type ShooterCue } from '../state';
import { words } from '../words';
import { colourOf, flare } from './craft';
import { circle, CYAN, font, glowLine, GOLD, GREEN, lamp, ORANGE, RED, SPACE, WHITE } from './glow';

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

export const say = floatsIn(font, SPACE);

export const HARM = { ticks: 20, tint: `${RED}90` };

export const explosion = (colour: string): Burst[] => Object.values(bursts(colour));

export function blowUp(colour: string, spreadPx: number, place?: Partial<Point>): Reaction {
  const { sparks, struts, ring } = bursts(colour);
  const fire = bursts(ORANGE);
  const flying = { count: 28, speedPxPerTick: [1, 11], lifeTicks: [30, 80], drag: 0.95, ...place } as const;
  return {
    bursts: [
      { ...ring, scale: [3, 3], lifeTicks: [32, 32], ...place },
      { ...fire.flash, count: 6, spreadPx, lifeTicks: [14, 40], ...place },
      { ...struts, count: 16, spreadPx, lifeTicks: [50, 90], drag: 0.97, ...place },
      { ...sparks, ...flying },
      { ...fire.sparks, ...flying },
    ],
    sound: 'blast',
    shakePx: 9,
    blow: 'hit',
  };
}

export const rammed = (): Reaction => ({
  bursts: explosion(GREEN),
  shakePx: 4,
  sound: 'dent',
  pitch: 0.5,
  blow: 'hit',
});

function kill(kind: Kind, { y, value }: Cue): Reaction {
  const above = { y: Math.max(y - 26, 44) };
  if (kind === 'boss')
    return { ...blowUp(RED, 70), float: say(`+${value}`, 34, GOLD, above), blow: 'last', focus: { y: SHIP_Y } };
  const pitch = kind === 'shard' ? 1.4 : kind === 'shielded' ? 0.75 : 1;
  return { bursts: explosion(colourOf(kind)), float: say(`+${value}`, 17, WHITE, above), sound: 'kill', pitch };
}

export const reactions: Reactions<ShooterCue> = {
  ...Object.fromEntries(Object.keys(KINDS).map((kind) => [`kill-${kind}`, (cue: Cue) => kill(kind as Kind, cue)])),
  fire: ({ value }) => ({ sound: 'fire', pitch: value ? 1.4 - value * 0.15 : 1 }),
  miss: () => ({ bursts: [{ ...bursts(CYAN).sparks, count: 3, speedPxPerTick: [0.5, 2] }] }),
  dent: () => [
    { bursts: [{ ...bursts(GOLD).sparks, count: 5, angle: [0.3, 2.8] }] },
    { bursts: [{ ...bursts(GOLD).flash, scale: [0.7, 0.7] }], sound: 'dent' },
  ],
  enemyFire: () => ({ bursts: [{ ...bursts(RED).flash, scale: [0.6, 0.6] }], sound: 'plasma' }),
  pickUp: ({ value }) => ({
    bursts: [bursts(GREEN).ring],
    float: say(words.gifts[GIFTS[value] ?? GIFTS[0]](), 20, GREEN),
    sound: 'pickUp',
  }),
  multiplier: ({ y, value }) => ({
    float: say(`×${value}`, 28, GOLD, { y: y - 20 }),
    sound: 'rise',
    pitch: 0.8 + value * 0.1,
  }),
  milestone: (cue) => ({ float: say(words.floats.down(cue), 26, GOLD, { y: cue.y + 70 }), sound: 'rise' }),
  shieldLost: rammed,
  shipLost: () => ({ ...blowUp(CYAN, 18), flash: HARM }),
  countdown: ({ y, value }) => ({ float: say(`${value}`, 56, GOLD, { y: y + 60 }), sound: 'beep' }),
  timeUp: { sound: 'beep', pitch: 2 },
  dive: { sound: 'dive' },
  wave: { sound: 'wave' },
  boss: { sound: 'boss' },
};
