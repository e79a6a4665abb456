import { type Progress, type Stage, stageFinder } from '../../../sim/encore';
import { sin, type Point, type Rect } from '../../../sim/maths';
import { isDealt as when } from '../../../sim/switches';
import { FIELD, type EurekaState } from './state';

interface Commission extends Stage {
  seconds: number;
  /** From one beat of its storm to the next, before the tuning. */
  beatTicks: number;
  easelX: number;
  /** The Inner Critic or one of his kin is there, and stays until the painting is finished. */
  critic: boolean;
}

export const COMMISSIONS = [
  { id: 'drizzle', band: 0, seconds: 26, beatTicks: 19, easelX: 240, critic: false },
  { id: 'block', band: 1, seconds: 28, beatTicks: 100, easelX: 130, critic: false },
  { id: 'critic', band: 2, seconds: 30, beatTicks: 34, easelX: 240, critic: true },
  { id: 'earworm', band: 3, seconds: 28, beatTicks: 64, easelX: 350, critic: false },
  { id: 'circles', band: 3, seconds: 28, beatTicks: 17, easelX: 240, critic: false },
  { id: 'review', band: 4, seconds: 32, beatTicks: 38, easelX: 130, critic: true },
  { id: 'doubts', band: 5, seconds: 28, beatTicks: 21, easelX: 350, critic: false },
  { id: 'night', band: 5, seconds: 28, beatTicks: 22, easelX: 240, critic: false },
  { id: 'opening', band: 6, seconds: 54, beatTicks: 16, easelX: 240, critic: true },
  { id: 'planes', band: 0, seconds: 26, beatTicks: 80, easelX: 240, critic: false, when },
  { id: 'bin', band: 1, seconds: 28, beatTicks: 34, easelX: 350, critic: false, when },
  { id: 'eraser', band: 2, seconds: 30, beatTicks: 11, easelX: 130, critic: true, when },
  { id: 'blots', band: 3, seconds: 28, beatTicks: 56, easelX: 130, critic: false, when },
  { id: 'copycat', band: 4, seconds: 32, beatTicks: 30, easelX: 350, critic: true, when },
  { id: 'crossword', band: 5, seconds: 28, beatTicks: 30, easelX: 240, critic: false, when },
  { id: 'alarm', band: 6, seconds: 46, beatTicks: 24, easelX: 240, critic: true, when },
] as const satisfies readonly Commission[];

export type CommissionId = (typeof COMMISSIONS)[number]['id'];

export const commissionOf = stageFinder(COMMISSIONS);

/** The bulbs that finish the painting. */
export function quotaOf(state: EurekaState): number {
  const { tuning, stage } = state;
  const { seconds, critic } = commissionOf(state);
  return Math.round(tuning.quota * (1 + 0.04 * Math.min(stage, 12)) * (critic ? seconds / 26 : 1));
}

export const isPainted = (state: EurekaState): boolean => state.paint >= quotaOf(state);

export const EASEL = { y: 660, width: 162, height: 108 };
export const easelAt = (middleX: number): Rect => ({ x: middleX - EASEL.width / 2, ...EASEL });
export const easelOf = (run: Progress): Rect => easelAt(commissionOf(run).easelX);

/** Wanderlust's sketchpad, on the side away from the easel. */
export const padOf = (state: Progress): Rect => ({
  x: commissionOf(state).easelX > FIELD.width / 2 ? 6 : FIELD.width - 52,
  y: 340,
  width: 46,
  height: 60,
});

export const middleOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

/** Where the Critic, one of his kin or the whirlwind is, now or after so many ticks of the commission. */
export function throwerAt(state: EurekaState, ticks = state.stageTicks): Point {
  const { id } = commissionOf(state);
  const [middle, y] = [FIELD.width / 2, 104];
  if (id === 'eraser') return { x: middle + 150 * sin(ticks / 70) + 45 * sin(ticks / 13), y };
  if (id === 'copycat') return { x: middle + 0.8 * (middle - state.player.x), y };
  return { x: id === 'alarm' ? middle : middle + 130 * sin(ticks / 95), y };
}
