import type { Point } from '../../sim/maths';
import { Pad } from './controls';

/** A stick counts as the direction pad from the first tilt, and until it is back under the second. */
const DIRECTION_PRESS = 0.55;
const DIRECTION_RELEASE = 0.45;
/** An axis wavers by up to this much with no hand on it. */
export const JITTER = 0.1;
/** A standard stick that is further out than this is being held. */
const MAX_DRIFT = 0.4;

/** All connected pads as one. `x` and `y` are the left stick, −1 to 1, rescaled past the dead zone. */
export interface PadState extends Point {
  connected: boolean;
  /** Bit n is set while button n is down. */
  buttons: number;
  /** `buttons`, with a firmly tilted stick counted as the direction pad. */
  buttonsWithStick: number;
}

/** How a pad lies when nobody touches it. Worn sticks rest off centre, pedals at an end, and switches stay on. */
interface Rest extends Point {
  buttons: number;
}

export function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // Absent on plain HTTP, and forbidden in some frames.
    return [];
  }
}

function rawState({ axes: [x = 0, y = 0], buttons }: Gamepad): Rest {
  return { x, y, buttons: buttons.slice(0, 31).reduce((bits, { pressed }, i) => bits | (Number(pressed) << i), 0) };
}

/** What differs from rest. It corrects `rest` where that turns out to have been a hand's doing. */
function awayFromRest(pad: Gamepad, rest: Rest): Rest {
  const state = rawState(pad);
  for (const axis of ['x', 'y'] as const) {
    const centred = pad.mapping === 'standard' ? Math.abs(rest[axis]) > MAX_DRIFT : Math.abs(state[axis]) < 0.01;
    if (Math.abs(state[axis] - rest[axis]) <= JITTER) state[axis] = 0;
    else if (centred) rest[axis] = 0;
  }
  rest.buttons &= state.buttons;
  return { ...state, buttons: state.buttons & ~rest.buttons };
}

function directionOf({ x, y }: Point, threshold: number): number {
  if (Math.max(Math.abs(x), Math.abs(y)) < threshold) return 0;
  if (Math.abs(x) > Math.abs(y)) return 1 << (x < 0 ? Pad.left : Pad.right);
  return 1 << (y < 0 ? Pad.up : Pad.down);
}

/** Gives a function that reads the pads, each measured from how it lay when first seen. `deadZone` is 0 to 1. */
export function createPadReader(deadZone: () => number, isMine = (_index: number) => true): () => PadState {
  let rests = new Map<string, Rest>();
  let direction = 0;
  return () => {
    const known = rests;
    rests = new Map();
    let buttons = 0;
    let stick = { x: 0, y: 0 };
    for (const pad of connectedPads().filter(({ index }) => isMine(index))) {
      const key = `${pad.index} ${pad.id}`;
      // A browser shows a pad only once it is pressed, and on a standard pad that press is meant.
      const rest = known.get(key) ?? { ...rawState(pad), ...(pad.mapping === 'standard' && { buttons: 0 }) };
      rests.set(key, rest);
      const state = awayFromRest(pad, rest);
      buttons |= state.buttons;
      if (Math.hypot(state.x, state.y) > Math.hypot(stick.x, stick.y)) stick = state;
    }
    const tilt = Math.hypot(stick.x, stick.y);
    const dead = deadZone();
    const scale = tilt > dead ? Math.min(1, (tilt - dead) / (1 - dead)) / tilt : 0;
    stick = { x: stick.x * scale, y: stick.y * scale };
    direction = directionOf(stick, direction ? DIRECTION_RELEASE : DIRECTION_PRESS);
    return { ...stick, connected: rests.size > 0, buttons, buttonsWithStick: buttons | direction };
  };
}
