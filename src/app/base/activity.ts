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
  /** When the last run ended or, if later, when a press last fell within its guard. */
  guardFrom: number;
}

export const useActivity = create<Activity>(() => ({ device: 'mouse', phase: null, listeners: 0, guardFrom: 0 }));

export function noteDevice(device: Device): void {
  if (useActivity.getState().device === device) return;
  useActivity.setState({ device });
  // A pad moves focus by script, which the browser does not take as a reason to show it.
  document.documentElement.dataset.device = device;
}

/** After a run, presses count for nothing until there has been none for this long: they were meant for the game. */
const GUARD_MS = 500;

export const guardLeftMs = (): number => Math.max(0, useActivity.getState().guardFrom + GUARD_MS - Date.now());

export const restartGuard = (): void => useActivity.setState({ guardFrom: Date.now() });

/** Puts work off until the next frame is on screen, so that it cannot delay that frame. Returns a way to cancel it. */
export function afterPaint(work: () => void): () => void {
  let request = requestAnimationFrame(() => (request = requestAnimationFrame(work)));
  return () => cancelAnimationFrame(request);
}
