import type { Json } from '../../../sim/hash';
import type { DraftHistory } from './useDraft';
import { words } from './words';

export const UndoButtons = ({ history: { undo, redo } }: { history: Pick<DraftHistory<Json>, 'undo' | 'redo'> }) => (
  <>
    <button className="button quiet" aria-disabled={!undo} onClick={undo}>
      {words.undo()}
    </button>
    <button className="button quiet" aria-disabled={!redo} onClick={redo}>
      {words.redo()}
    </button>
  </>
);
