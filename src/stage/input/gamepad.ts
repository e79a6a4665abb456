import { Pad } from './controls';

const DEAD_ZONE = 0.2;
const DIRECTION_THRESHOLD = 0.55;

/** All connected pads as one. */
export interface PadState {
  connected: boolean;
  /** Bit n is set while button n is down. */
  buttons: number;
  /** The left stick, −1 to 1, rescaled past the dead zone. */
  x: number;
  y: number;
}

export function readPads(): PadState {
  const state = { connected: false, buttons: 0, x: 0, y: 0 };
  let pads: (Gamepad | null)[] = [];
  try {
    pads = navigator.getGamepads();
  } catch {
    // Absent on plain HTTP, and forbidden in some frames.
  }
  for (const pad of pads) {
    if (!pad) continue;
    state.connected = true;
    pad.buttons.forEach((button, i) => {
      if (button.pressed && i < 31) state.buttons |= 1 << i;
    });
    const [x = 0, y = 0] = pad.axes;
    const tilt = Math.hypot(x, y);
    if (tilt > DEAD_ZONE) {
      const scale = Math.min(1, (tilt - DEAD_ZONE) / (1 - DEAD_ZONE)) / tilt;
      state.x = x * scale;
      state.y = y * scale;
    }
  }
  return state;
}

/** The pad's buttons, with a firmly tilted stick counted as the direction pad. */
export function buttonsWithStick({ buttons, x, y }: PadState): number {
  if (Math.max(Math.abs(x), Math.abs(y)) < DIRECTION_THRESHOLD) return buttons;
  if (Math.abs(x) > Math.abs(y)) return buttons | (1 << (x < 0 ? Pad.left : Pad.right));
  return buttons | (1 << (y < 0 ? Pad.up : Pad.down));
}
