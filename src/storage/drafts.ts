import { isRecord } from '../formats/json';
import type { Creation } from '../formats/rows';
import { canonicalJson, type Json } from '../sim/hash';
import { readLocal, writeLocal } from './local';
import { readTab, writeTab } from './tab';

// Each tab has its own draft and its own Undo. localStorage keeps every tab's latest draft, for the next visit.

/** What is being made in a workshop. */
export interface Draft<C extends Json = Json> {
  /** The saved creation that it began as, which saving replaces. */
  id?: string;
  /** The same in every step of one piece of work, which all share a name and a saved creation. */
  piece?: string;
  name: string;
  content: C;
}

/** A draft with the steps that Undo and Redo lead to, oldest first. It outlasts a reload and a test play. */
export interface Steps<C extends Json = Json> {
  past: Draft<C>[];
  draft: Draft<C>;
  future: Draft<C>[];
}

const MAX_OTHER_TABS = 8;

const nameOf = (game: string, kind: Creation['kind']): string => `draft:${game}:${kind}`;

const isDraft = (value: unknown): value is Draft =>
  isRecord(value) && typeof value.name === 'string' && Boolean(value.content);

const draftsIn = (value: unknown): Draft[] => (Array.isArray(value) ? value.filter(isDraft) : []);

const isSame = (a: Draft, b: Draft | undefined): boolean =>
  a.name === b?.name && canonicalJson(a.content) === canonicalJson(b.content);

/** The draft that each tab left, the latest last. */
function leftByTabs(name: string): Draft[] {
  const stored = readLocal(name);
  if (!isRecord(stored)) return [];
  const { others, ...latest } = stored;
  return [...draftsIn(others), ...draftsIn([latest])];
}

function ownSteps(name: string): Steps | undefined {
  try {
    const stored: unknown = JSON.parse(readTab(name) ?? '');
    if (!isRecord(stored) || !isDraft(stored.draft)) return undefined;
    return { past: draftsIn(stored.past), draft: stored.draft, future: draftsIn(stored.future) };
  } catch {
    return undefined;
  }
}

/** A new tab starts from the latest draft, and its Undo leads to those that other tabs left. */
export function readSteps(game: string, kind: Creation['kind']): Steps | undefined {
  const past = leftByTabs(nameOf(game, kind));
  const draft = past.pop();
  return ownSteps(nameOf(game, kind)) ?? (draft && { past, draft, future: [] });
}

export const readDraft = (game: string, kind: Creation['kind']): Draft | undefined => readSteps(game, kind)?.draft;

export function writeSteps(game: string, kind: Creation['kind'], steps: Steps): void {
  const name = nameOf(game, kind);
  const before = ownSteps(name)?.draft;
  const others = leftByTabs(name).filter((left) => !isSame(left, before) && !isSame(left, steps.draft));
  writeLocal(name, { ...steps.draft, others: others.slice(-MAX_OTHER_TABS) });
  writeTab(name, JSON.stringify(steps));
}
