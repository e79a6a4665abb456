import { fromBase64, toBase64 } from '../formats/base64';
import { isRecord } from '../formats/json';
import type { RunRecord } from '../formats/rows';
import { localKey, localNames, readLocal, removeLocal, writeLocal } from './local';

// A database write begun as a page unloads is lost, but localStorage is written at once. So every run is noted there
// as it goes, and its note is cleared only after the database has committed it.

/** `live`: being played. `left`: its page went away. `ended`: over, and waiting for the database. */
export type Stage = 'live' | 'left' | 'ended';

export interface JournalEntry extends RunRecord {
  stage: Stage;
}

type Note = Omit<JournalEntry, 'replay'> & { replay?: string };

/** Without Web Locks, a live run whose note is older than this has no tab. Hidden tabs get a timer once a minute. */
const STALE_MS = 90_000;

const nameOf = (id: string): string => `journal:${id}`;

/** Keeps the score even where the replay does not fit. */
export function writeJournal({ row, replay, level, race }: RunRecord, stage: Stage): void {
  const note: Note = { row, level, race, stage, ...(replay && { replay: toBase64(replay) }) };
  if (!writeLocal(nameOf(row.id), note)) writeLocal(nameOf(row.id), { row: { ...row, check: 'unchecked' }, stage });
}

export function clearJournal(id: string): void {
  removeLocal(nameOf(id));
}

export function readJournal(id: string): JournalEntry | undefined {
  const stored = readLocal(nameOf(id));
  if (!isRecord(stored) || !isRecord(stored.row) || stored.row.id !== id) return undefined;
  const { replay, ...note } = stored as unknown as Note;
  try {
    return replay === undefined ? note : { ...note, replay: fromBase64(replay) };
  } catch {
    return { ...note, row: { ...note.row, check: 'unchecked' } };
  }
}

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

/** Every noted run that no tab is playing. */
export async function unclaimedRuns(): Promise<JournalEntry[]> {
  // A run that starts while the locks are being asked for is not in the answer, so the notes are listed first.
  const names = localNames(nameOf(''));
  const locks = await heldLocks();
  return names
    .map((name) => readJournal(name.slice(nameOf('').length)))
    .filter((entry) => entry !== undefined)
    .filter(({ row, stage }) => {
      if (stage !== 'live') return true;
      return locks ? !locks.includes(localKey(nameOf(row.id))) : Date.now() - row.date > STALE_MS;
    });
}
