import { useEffect, useState } from 'react';
import { newId, type Creation } from '../../../formats/rows';
import type { Json } from '../../../sim/hash';
import { readSteps, writeSteps, type Draft, type Steps } from '../../../storage/drafts';

const MAX_UNDO = 100;

export interface DraftHistory<C extends Json> {
  draft: Draft<C>;
  /** A step that can be undone. Changes in a row to the same `part`, such as one slider, make one step. */
  change(content: C, part?: string): void;
  /** Starts another piece of work. Undo leads back to this one. */
  open(draft: Draft<C>): void;
  /** Names this piece of work or ties it to a saved creation, in all of its steps, so that Undo leaves that alone. */
  label(label: { id?: string; name: string }): void;
  /** Follows a saved creation's new name. */
  renamed(id: string, name: string): void;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
}

/** The draft, kept as it changes. */
export function useDraft<C extends Json>(game: string, kind: Creation['kind'], blank: C): DraftHistory<C> {
  const [{ past, draft, future }, setSteps] = useState<Steps<C> & { part?: string }>(
    () =>
      (readSteps(game, kind) as Steps<C> | undefined) ?? { past: [], draft: { name: '', content: blank }, future: [] },
  );
  useEffect(() => {
    writeSteps(game, kind, { past, draft, future });
  }, [game, kind, past, draft, future]);

  const step = (next: (now: Draft<C>) => Draft<C>, part?: string): void =>
    setSteps((now) => ({
      past: part && part === now.part ? now.past : [...now.past, now.draft].slice(-MAX_UNDO),
      draft: next(now.draft),
      future: [],
      part,
    }));
  const inEveryStep = (revise: (each: Draft<C>) => Draft<C>): void =>
    setSteps((now) => ({ past: now.past.map(revise), draft: revise(now.draft), future: now.future.map(revise) }));
  const [before, after] = [past.at(-1), future[0]];
  return {
    draft,
    change: (content, part) => step((now) => ({ ...now, content }), part),
    open(opened) {
      const piece = newId();
      step(() => ({ ...opened, piece }));
    },
    label: (label) => inEveryStep((each) => (each.piece === draft.piece ? { ...each, ...label } : each)),
    renamed: (id, name) => inEveryStep((each) => (each.id === id ? { ...each, name } : each)),
    undo: before && (() => setSteps({ past: past.slice(0, -1), draft: before, future: [draft, ...future] })),
    redo: after && (() => setSteps({ past: [...past, draft], draft: after, future: future.slice(1) })),
  };
}
