import { isRecord } from '../formats/json';
import type { Creation } from '../formats/rows';
import type { Json } from '../sim/hash';
import { readLocal, writeLocal } from './local';

/** What is on a workshop's bench. It outlasts a reload and a test play. */
export interface Draft<C extends Json = Json> {
  /** The saved creation that it began as, which saving replaces. */
  id?: string;
  name: string;
  content: C;
}

/** Stands in where localStorage cannot be written. */
const unwritten = new Map<string, Draft>();

const nameOf = (game: string, kind: Creation['kind']): string => `draft:${game}:${kind}`;

export function readDraft(game: string, kind: Creation['kind']): Draft | undefined {
  const stored = unwritten.get(nameOf(game, kind)) ?? readLocal(nameOf(game, kind));
  return isRecord(stored) && typeof stored.name === 'string' && stored.content
    ? (stored as unknown as Draft)
    : undefined;
}

export function writeDraft(game: string, kind: Creation['kind'], draft: Draft): void {
  if (writeLocal(nameOf(game, kind), draft)) unwritten.delete(nameOf(game, kind));
  else unwritten.set(nameOf(game, kind), draft);
}
