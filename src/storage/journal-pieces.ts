import { Dexie } from 'dexie';
import { recordsOf, replayFrom } from '../sim/replay';
import { isWholeRun } from './damage';
import { db, openDatabase, write } from './database';
import { deletedAmong } from './deleted';
import { allNotes, clearNote, unclaimed, type JournalEntry, type RunPiece } from './journal';

const piecesOf = (id: string, from = 0) => db.pieces.where('[id+from]').between([id, from], [id, Dexie.maxKey]);

/** Adds the latest of a run in play, and returns how many bytes of its records the database now holds. */
export function appendPiece({ replay, from, ...head }: RunPiece): Promise<number> {
  const records = replay ? recordsOf(replay) : new Uint8Array();
  return write(async () => {
    await db.journal.put(head);
    await piecesOf(head.row.id, from).delete();
    await db.pieces.put({ id: head.row.id, from, records });
    return from + records.length;
  });
}

export function dropPieces(id: string): Promise<void> {
  return write(async () => {
    await db.journal.delete(id);
    await piecesOf(id).delete();
  });
}

export async function clearJournal(id: string): Promise<void> {
  clearNote(id);
  await dropPieces(id);
}

/** The entry with its whole replay. `from` then says how much of that is in the database. */
async function assemble(entry: JournalEntry): Promise<JournalEntry> {
  const { row, replay, from } = entry;
  if (from === 0 || !replay) return entry;
  const pieces = (await piecesOf(row.id).toArray()).filter((piece) => piece.from < from).map(({ records }) => records);
  const stored = pieces.reduce((sum, records) => sum + records.length, 0);
  return { ...entry, from: stored, replay: replayFrom(row.ticks, [...pieces, recordsOf(replay)]) };
}

/** For each run, the later of its note and what the database has of it. */
async function allEntries(): Promise<JournalEntry[]> {
  const entries = new Map<string, JournalEntry>();
  for (const head of await db.journal.toArray()) {
    if (isWholeRun(head.row))
      entries.set(head.row.id, { ...head, status: 'live', from: Infinity, replay: replayFrom(head.row.ticks, []) });
  }
  for (const note of allNotes()) {
    const stored = entries.get(note.row.id);
    const isLater = note.replay && note.row.ticks >= (stored?.row.ticks ?? 0);
    if (!stored || isLater || note.status === 'ended') entries.set(note.row.id, note);
  }
  return [...entries.values()];
}

/** Whether the run has been saved or deleted, or its player has. A note of its end may still change its player. */
async function isSettled({ row, status }: JournalEntry): Promise<boolean> {
  if ((await deletedAmong('run', [row.id])).size > 0) return true;
  if (status === 'ended') return false;
  return (await db.runs.get(row.id)) !== undefined || (await deletedAmong('player', [row.playerId])).size > 0;
}

/** Every run in the journal that no tab is playing and that is not in the database. */
export async function unsettledRuns(): Promise<JournalEntry[]> {
  try {
    await openDatabase();
  } catch {
    return unclaimed(allNotes().filter(({ from }) => from === 0));
  }
  const runs: JournalEntry[] = [];
  for (const entry of await unclaimed(await allEntries())) {
    if (await isSettled(entry)) await clearJournal(entry.row.id);
    else runs.push(await assemble(entry));
  }
  return runs;
}

/** Changes when a run enters or leaves the journal, or anything is deleted. */
export const journalSummary = async (): Promise<string> =>
  `${await db.deleted.count()} ${String(await db.journal.toCollection().primaryKeys())}`;
