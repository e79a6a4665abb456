import { create } from 'zustand';
import type { Device } from '../../runtime/input/controls';

export type Phase = 'ready' | 'playing' | 'paused' | 'over';

/** What the player is doing just now. */
interface Activity {
  /** The device used last, for prompts. */
  device: Device;
  /** Of the run or replay on screen, if there is one. */
  phase: Phase | null;
  /** When the last run ended, in ms since 1970. */
  endedAt: number;
}

export const useActivity = create<Activity>(() => ({ device: 'mouse', phase: null, endedAt: 0 }));

export function noteDevice(device: Device): void {
  if (useActivity.getState().device === device) return;
  useActivity.setState({ device });
  // A pad moves focus by script, which the browser does not take as a reason to show it.
  document.documentElement.dataset.device = device;
}

/** For this long after a run, however many presses come, they count for nothing: they were meant for the game. */
const GUARD_MS = 500;

export const guardLeftMs = (): number => Math.max(0, useActivity.getState().endedAt + GUARD_MS - Date.now());

export const startGuard = (): void => useActivity.setState({ endedAt: Date.now() });

/** Puts work off until the next frame is on screen, so that it cannot delay that frame. Returns a way to cancel it. */
export function afterPaint(work: () => void): () => void {
  let request = requestAnimationFrame(() => (request = requestAnimationFrame(work)));
  return () => cancelAnimationFrame(request);
}
