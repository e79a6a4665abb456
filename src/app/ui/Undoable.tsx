import type { ReactNode } from 'react';
import { words } from './words';

/** What has just been done, and the way to take it back. */
export function Undoable({ children, onUndo }: { children: ReactNode; onUndo: () => void }) {
  return (
    <>
      {children}
      <span> </span>
      <button className="button" onClick={onUndo}>
        {words.undo()}
      </button>
    </>
  );
}
