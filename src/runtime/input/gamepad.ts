import type { Point } from '../../sim/maths';
import { Pad } from './controls';

/** A stick counts as the direction pad from the first tilt, and until it is back under the second. */
const DIRECTION_PRESS = 0.55;
const DIRECTION_RELEASE = 0.45;
/** An axis wavers by up to this much with no hand on it. */
export const JITTER = 0.1;
/** A standard stick that is further out than this is being held. */
const MAX_DRIFT = 0.4;

interface Reading extends Point {
  /** Bit n is set while button n is down. */
  buttons: number;
}

/** `x` and `y` are the left stick, −1 to 1, rescaled past the dead zone. */
export interface PadState extends Reading {
  /** The bit of the direction pad's button that a firmly tilted stick counts as. */
  direction: number;
}

export interface ConnectedPad extends PadState {
  index: number;
  id: string;
  /** How it lies when nobody touches it. Worn sticks rest off centre, pedals at an end, and switches stay on. */
  rest: Reading;
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // Absent on plain HTTP, and forbidden in some frames.
    return [];
  }
}

function directionOf({ x, y }: Point, threshold: number): number {
  if (Math.max(Math.abs(x), Math.abs(y)) < threshold) return 0;
  if (Math.abs(x) > Math.abs(y)) return 1 << (x < 0 ? Pad.left : Pad.right);
  return 1 << (y < 0 ? Pad.up : Pad.down);
}

function readPad(pad: Gamepad, before: ConnectedPad | undefined, deadZone: number): ConnectedPad {
  const isStandard = pad.mapping === 'standard';
  const stick = { x: pad.axes[0] ?? 0, y: pad.axes[1] ?? 0 };
  const down = pad.buttons.slice(0, 31).reduce((bits, { pressed }, i) => bits | (Number(pressed) << i), 0);
  // A browser shows a pad only once it is pressed, and on a standard pad that press is meant.
  const rest = { ...(before?.rest ?? { ...stick, buttons: isStandard ? 0 : down }) };
  rest.buttons &= down;
  for (const axis of ['x', 'y'] as const) {
    // What was taken for rest may turn out to have been a hand's doing.
    const wasHeld = isStandard ? Math.abs(rest[axis]) > MAX_DRIFT : Math.abs(stick[axis]) < 0.01;
    if (Math.abs(stick[axis] - rest[axis]) <= JITTER) stick[axis] = 0;
    else if (wasHeld) rest[axis] = 0;
  }
  const tilt = Math.hypot(stick.x, stick.y);
  const scale = tilt > deadZone ? Math.min(1, (tilt - deadZone) / (1 - deadZone)) / tilt : 0;
  const [x, y] = [stick.x * scale, stick.y * scale];
  const direction = directionOf({ x, y }, before?.direction ? DIRECTION_RELEASE : DIRECTION_PRESS);
  return { index: pad.index, id: pad.id, rest, x, y, direction, buttons: down & ~rest.buttons };
}

/** The pads as they are now, each measured from how it lay when first seen. `deadZone` is 0 to 1. */
export const readPads = (before: readonly ConnectedPad[], deadZone: number): ConnectedPad[] =>
  connectedPads().map((pad) =>
    readPad(
      pad,
      before.find(({ index, id }) => index === pad.index && id === pad.id),
      deadZone,
    ),
  );

/** Several pads as one, which has the stick that is tilted most. */
export const asOnePad = (pads: readonly PadState[]): PadState =>
  pads.reduce(
    (one, pad) => ({
      ...(Math.hypot(pad.x, pad.y) > Math.hypot(one.x, one.y) ? pad : one),
      buttons: one.buttons | pad.buttons,
    }),
    { x: 0, y: 0, buttons: 0, direction: 0 },
  );
