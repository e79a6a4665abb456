import { create } from 'zustand';
import type { Device } from '../../stage/input/controls';

export type Phase = 'ready' | 'playing' | 'paused' | 'over';

/** What the player is doing just now. */
interface Activity {
  /** The device used last, for prompts. */
  device: Device;
  /** Of the run or replay on screen, if there is one. */
  phase: Phase | null;
  /** How many parts of the screen want the game's tune. */
  listeners: number;
}

export const useActivity = create<Activity>(() => ({ device: 'mouse', phase: null, listeners: 0 }));

export function noteDevice(device: Device): void {
  if (useActivity.getState().device === device) return;
  useActivity.setState({ device });
  // A pad moves focus by script, which the browser does not take as a reason to show it.
  document.documentElement.dataset.device = device;
}

/** Puts work off until the next frame is on screen, so that it cannot delay that frame. Returns a way to cancel it. */
export function afterPaint(work: () => void): () => void {
  let request = requestAnimationFrame(() => (request = requestAnimationFrame(work)));
  return () => cancelAnimationFrame(request);
}
