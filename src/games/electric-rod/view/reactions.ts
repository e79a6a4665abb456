import type { Cue } from '../../../sim/rules';
import type { LoopLevels } from '../../../runtime/art';
import { box, ink } from '../../../runtime/drawing';
import { discSprite } from '../../../runtime/particle-sprites';
import { stillBurst, type Burst } from '../../../runtime/particles';
import { floatsIn, type Reaction, type Reactions } from '../../../runtime/reactions';
import { sprite } from '../../../runtime/sprites';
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

export const say = floatsIn(font, INK);

export const ZAP: Reaction = { bursts: [SMOKE, SPARKS], shakePx: 7, flash: { ticks: 14 }, sound: 'zap', blow: 'hit' };

const above = (y: number) => ({ y: Math.max(60, y - 24) });

const ringing = ({ y, value }: Required<Cue>, burst: Burst): Reaction => ({
  bursts: [RING, burst],
  float: value > 0 ? say(words.floats.gained({ seconds: value }), 34, GOLD, above(y)) : undefined,
  sound: 'bell',
});

export const reactions: Reactions<RodCue> = {
  pickUp: { bursts: [GLINTS], sound: 'pickUp' },
  zap: ({ y }) => ({ ...ZAP, float: say(words.floats.bzzt(), 28, SPARK, above(y)) }),
  return: { bursts: [RING] },
  goal: (cue) => ({ ...ringing(cue, CONFETTI), blow: 'last' }),
  topUp: (cue) => ringing(cue, SPARKS),
  maze: { sound: 'curtain' },
  hurry: ({ value }) => ({ sound: 'tick', pitch: 1.5 - value * 0.05 }),
  timeUp: { bursts: [SMOKE], shakePx: 4, sound: 'powerDown', blow: 'last' },
};

export function loopLevels(state: RodState): LoopLevels {
  if (!state.rod.held) return {};
  const nearness = dangerOf(state, state.rod)?.nearness ?? 0;
  return { hum: { gain: 0.25 + nearness * 0.75, pitch: 1 + nearness * 0.9 }, crackle: { gain: nearness * nearness } };
}
