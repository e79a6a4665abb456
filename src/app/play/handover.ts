import { create } from 'zustand';
import type { Input } from '../../sim/input';

/** What the next play screen takes over from the screen that led to it. */
export type Handover =
  | { kind: 'nothing' }
  /** The press that asked for a retry, which starts it too. */
  | { kind: 'press'; input: Input }
  /** The row of tabs that the arrow keys are moving along. */
  | { kind: 'focus'; tabs: 'mode' | 'member' | 'difficulty' };

export const NOTHING: Handover = { kind: 'nothing' };

export const useHandover = create<Handover>(() => NOTHING);

export const handOver = (handover: Handover): void => useHandover.setState(handover, true);
