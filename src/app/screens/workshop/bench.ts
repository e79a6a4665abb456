import type { Creation } from '../../../formats/rows';
import type { GameProps } from '../../../games/contract';
import type { Json } from '../../../sim/hash';
import type { Setup } from '../../../sim/rules';
import type { DraftHistory } from './useDraft';

/** What an editor tells the parts that save, list and share its work. */
export interface Bench<C extends Json> extends GameProps {
  kind: Creation['kind'];
  history: DraftHistory<C>;
  /** What the editor can start from, and so is no loss when it is replaced. */
  starters: readonly C[];
  /** Why the draft cannot be played, and so cannot be saved or shared. */
  problem: string | null;
  /** What to know before sharing a draft that can be played. */
  warning?: string;
  setupOf(content: C): Omit<Setup, 'seed'>;
  playPath(id: string): string;
}
