import type { Json } from '../../../sim/hash';
import type { DraftHistory } from './useDraft';

export const UndoButtons = ({ history: { undo, redo } }: { history: Pick<DraftHistory<Json>, 'undo' | 'redo'> }) => (
  <>
    <button className="button quiet" aria-disabled={!undo} onClick={undo}>
      Undo
    </button>
    <button className="button quiet" aria-disabled={!redo} onClick={redo}>
      Redo
    </button>
  </>
);
