import { create } from 'zustand';
import type { Device } from '../../stage/input/controls';

interface Shell {
  /** The first screen has been drawn. */
  settled: boolean;
  /** The device used last, for prompts. */
  device: Device;
  /** The player has seen that storage is blocked. */
  warnedOfStorage: boolean;
}

export const useShell = create<Shell>(() => ({
  settled: false,
  warnedOfStorage: false,
  device: matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse',
}));

export function noteDevice(device: Device): void {
  if (useShell.getState().device === device) return;
  useShell.setState({ device });
  // A pad moves focus by script, which the browser does not take as a reason to show it.
  document.documentElement.dataset.device = device;
}
