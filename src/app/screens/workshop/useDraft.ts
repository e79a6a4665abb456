import { useEffect, useState } from 'react';
import type { Creation } from '../../../formats/rows';
import type { Json } from '../../../sim/hash';
import { readDraft, writeDraft, type Draft } from '../../../storage/drafts';

const MAX_UNDO = 100;

export interface DraftHistory<C extends Json> {
  draft: Draft<C>;
  /** A change that can be undone. */
  replace(draft: Draft<C>): void;
  /** A change too small to undo by itself, such as a letter of the name. */
  amend(change: Partial<Draft<C>>): void;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
}

/** The draft, kept as it changes. */
export function useDraft<C extends Json>(game: string, kind: Creation['kind'], blank: C): DraftHistory<C> {
  const [{ past, draft, future }, setHistory] = useState(() => ({
    past: [] as Draft<C>[],
    draft: (readDraft(game, kind) as Draft<C> | undefined) ?? { name: '', content: blank },
    future: [] as Draft<C>[],
  }));
  useEffect(() => writeDraft(game, kind, draft), [game, kind, draft]);
  const [before, after] = [past.at(-1), future[0]];
  return {
    draft,
    replace: (next) =>
      setHistory((now) => ({ past: [...now.past, now.draft].slice(-MAX_UNDO), draft: next, future: [] })),
    amend: (change) => setHistory((now) => ({ ...now, draft: { ...now.draft, ...change } })),
    undo: before && (() => setHistory({ past: past.slice(0, -1), draft: before, future: [draft, ...future] })),
    redo: after && (() => setHistory({ past: [...past, draft], draft: after, future: future.slice(1) })),
  };
}
