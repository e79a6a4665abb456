import { lerp, PI, sin, TAU } from '../../../sim/maths';

// Some rides move the wire itself. Everything on the wire keeps its place there, and only shows somewhere else in the
// field. So a rod that a hand holds still in the field is carried across the wire, and collides as it always does.

export type MotionKind = 'wheel' | 'swing' | 'snake' | 'shuffle' | 'drop' | 'dipper';

export interface Motion {
  kind: MotionKind;
  /** Periods gone by, now and a tick ago. */
  turn: number;
  lastTurn: number;
  /** How far it now swings to each side. */
  px: number;
}

/** Where the wire is: its `y` at the top of the field, and how it is swung. */
export interface Frame {
  top: number;
  motion: Motion | null;
}

/** How far a ride at full strength swings. */
export const MOTION_PX = 46;
/** The wire is stiff between joints this far apart. */
export const JOINT_PX = 80;
/** A drop is counted down for this share of its period, and falls for the remainder. */
export const COUNTDOWN_SHARE = 0.7;

interface Machine {
  periodBeats: number;
  /** From −1 to 1 near the rod: how far across the wire is at this height, which is `downPx` down the field. */
  across(radians: number, y: number, downPx: number): number;
  /** The pixels that it falls in a tick, for each that it swings. */
  fall?(cycle: number): number;
}

const plunge = (cycle: number): number =>
  cycle < COUNTDOWN_SHARE ? 0 : sin((PI * (cycle - COUNTDOWN_SHARE)) / (1 - COUNTDOWN_SHARE)) / 16;

export const MACHINES: Readonly<Record<MotionKind, Machine>> = {
  wheel: { periodBeats: 320, across: (radians) => sin(radians), fall: (cycle) => sin(cycle * TAU + PI) / 50 },
  swing: { periodBeats: 260, across: (radians, _, downPx) => (sin(radians) * downPx) / 480 },
  snake: { periodBeats: 420, across: (radians, y) => sin(y / 150 - radians) * 0.8 },
  shuffle: { periodBeats: 240, across: (radians, y) => sin(radians) * sin((y * PI) / (4 * JOINT_PX)) * 0.8 },
  drop: { periodBeats: 250, across: () => 0, fall: plunge },
  dipper: { periodBeats: 300, across: (radians) => sin(radians) * 0.7, fall: plunge },
};

export const drops = ({ kind }: Motion): boolean => MACHINES[kind].fall === plunge;

/** How far to the right of its place the wire at this height shows. */
export function shiftAt({ top, motion }: Frame, y: number): number {
  if (!motion) return 0;
  const below = Math.floor(y / JOINT_PX) * JOINT_PX;
  const at = (joint: number): number => MACHINES[motion.kind].across(motion.turn * TAU, joint, top - joint);
  return motion.px * lerp(at(below), at(below + JOINT_PX), (y - below) / JOINT_PX);
}

/** How far the wire falls past a held rod in a tick, besides its scrolling. */
export const fallOf = ({ motion }: Frame): number =>
  motion ? motion.px * (MACHINES[motion.kind].fall?.(motion.turn % 1) ?? 0) : 0;
