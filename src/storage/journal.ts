import { fromBase64, toBase64 } from '../formats/base64';
import { isRecord } from '../formats/json';
import type { RunRecord } from '../formats/rows';
import { isSound, isWholeRun } from './damage';
import { localKey, localNames, readLocal, removeLocal, writeLocal } from './local';

// A run is appended to the database as it is played: see `journal-pieces.ts`. A database write begun as a page unloads
// is lost, while localStorage is written at once, so the last piece is noted there. A note reaches the disk only about
// once a minute, and a crash can bring back one that was cleared, so the database is trusted over it.

/** `live`: being played. `left`: its page went away. `ended`: over, and waiting for the database. */
export type RunStatus = 'live' | 'left' | 'ended';

/** A run whose replay lacks its first `from` bytes of records, which are in the database. */
export interface RunPiece extends RunRecord {
  from: number;
}

export interface JournalEntry extends RunPiece {
  status: RunStatus;
}

/** An entry as it is stored, where its status has the key `stage`. */
type Note = Omit<JournalEntry, 'replay' | 'from' | 'status'> & { replay?: string; from?: number; stage: RunStatus };

/** Without Web Locks, a live run whose entry is older than this has no tab. Hidden tabs get a timer once a minute. */
const STALE_MS = 90_000;

const nameOf = (id: string): string => `journal:${id}`;

/** Keeps the score even where the replay does not fit. */
export function writeNote({ row, replay, level, race, test, from }: RunPiece, status: RunStatus): void {
  const note: Note = { row, level, race, test, stage: status, from, replay: replay && toBase64(replay) };
  if (!writeLocal(nameOf(row.id), note))
    writeLocal(nameOf(row.id), { row: { ...row, check: 'unchecked' }, stage: status });
}

export function clearNote(id: string): void {
  removeLocal(nameOf(id));
}

export function readNote(id: string): JournalEntry | undefined {
  const stored = readLocal(nameOf(id));
  if (!isRecord(stored) || !isRecord(stored.row) || stored.row.id !== id) return undefined;
  const { replay, from = 0, stage: status, ...note } = stored as unknown as Note;
  if (!isWholeRun(note.row)) return undefined;
  try {
    return { ...note, status, from, replay: replay === undefined ? undefined : fromBase64(replay) };
  } catch {
    return { ...note, status, from, row: { ...note.row, check: 'unchecked' } };
  }
}

export const allNotes = (): JournalEntry[] =>
  localNames(nameOf('')).flatMap((name) => {
    const id = name.slice(nameOf('').length);
    const note = readNote(id);
    isSound(note !== undefined, `run ${id}`);
    return note ?? [];
  });

/** Tells other tabs that this one is playing the run, until the returned function is called. */
export function claimRun(id: string): () => void {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  if ('locks' in navigator) navigator.locks.request(localKey(nameOf(id)), () => released).catch(() => {});
  return release;
}

async function heldLocks(): Promise<(string | undefined)[] | null> {
  try {
    const { held = [], pending = [] } = await navigator.locks.query();
    return [...held, ...pending].map((lock) => lock.name);
  } catch {
    return null;
  }
}

/** Those that no tab is playing. List them first: a run that starts while the locks are asked for is not in the answer. */
export async function unclaimed(entries: readonly JournalEntry[]): Promise<JournalEntry[]> {
  const locks = await heldLocks();
  return entries.filter(({ row, status }) => {
    if (status !== 'live') return true;
    return locks ? !locks.includes(localKey(nameOf(row.id))) : Date.now() - row.date > STALE_MS;
  });
}
