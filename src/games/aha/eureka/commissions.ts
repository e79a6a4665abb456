import { type Progress, stageFinder } from '../../../sim/encore';
import { sin, type Point, type Rect } from '../../../sim/maths';
import type { Content } from '../../../sim/tuning';
import { FIELD, type EurekaState } from './state';

interface Commission extends Content {
  id: string;
  seconds: number;
  /** From one beat of its storm to the next, before the tuning. */
  beatTicks: number;
  easelX: number;
  /** The Inner Critic is there, and stays until the painting is finished. */
  critic: boolean;
}

export const COMMISSIONS = [
  { id: 'drizzle', seconds: 26, beatTicks: 19, easelX: 240, critic: false },
  { id: 'block', seconds: 28, beatTicks: 100, easelX: 130, critic: false },
  { id: 'critic', seconds: 30, beatTicks: 34, easelX: 240, critic: true },
  { id: 'earworm', seconds: 28, beatTicks: 64, easelX: 350, critic: false },
  { id: 'circles', seconds: 28, beatTicks: 17, easelX: 240, critic: false },
  { id: 'review', seconds: 32, beatTicks: 38, easelX: 130, critic: true },
  { id: 'doubts', seconds: 28, beatTicks: 21, easelX: 350, critic: false },
  { id: 'night', seconds: 28, beatTicks: 22, easelX: 240, critic: false },
  { id: 'opening', seconds: 54, beatTicks: 16, easelX: 240, critic: true },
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

/** Where the Critic, or the whirlwind, is after this many ticks of a commission. */
export const throwerAt = (stageTicks: number): Point => ({ x: FIELD.width / 2 + 130 * sin(stageTicks / 95), y: 104 });
