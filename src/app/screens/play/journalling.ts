import { claimRun, clearNote, writeNote, type RunPiece, type RunStatus } from '../../../storage/journal';
import type { Recording } from './recording';

const EVERY_MS = 2000;

export interface Journal {
  /** Notes at once what the database does not have yet. */
  note(): void;
  /** Leaves the journal for the save to clear, and gives the piece that it lacks. */
  stop(): RunPiece;
  /** Leaves the run to be resumed, as a reload would. It rejects if the database cannot hold it. */
  suspend(): Promise<unknown>;
  discard(): void;
}

const pieces = () => import('../../../storage/journal-pieces');

/** Keeps a live run safe from a reload or a crash. `from` bytes of its records are in the database already. */
export function startJournal(recording: Recording, from: number): Journal {
  const release = claimRun(recording.id);
  const listening = new AbortController();
  let status: RunStatus = 'live';
  let appending: Promise<void> | undefined;

  const lastPiece = (): RunPiece => ({ ...recording.record(from), from });
  const note = (): void => writeNote(lastPiece(), status);
  function enter(next: RunStatus): void {
    status = next;
    note();
  }
  async function append(): Promise<void> {
    try {
      const { appendPiece } = await pieces();
      if (!listening.signal.aborted) from = await appendPiece(lastPiece());
    } catch {
      if (!listening.signal.aborted) note();
    }
    appending = undefined;
  }
  const timer = setInterval(() => void (appending ??= append()), EVERY_MS);
  addEventListener('pagehide', () => enter('left'), { signal: listening.signal });
  addEventListener('pageshow', () => enter('live'), { signal: listening.signal });
  note();

  function stop(): RunPiece {
    clearInterval(timer);
    listening.abort();
    release();
    return lastPiece();
  }

  return {
    note,
    stop,
    async suspend() {
      enter('left');
      const last = stop();
      return (await pieces()).appendPiece(last);
    },
    discard() {
      stop();
      clearNote(recording.id);
      // What is left behind is only offered again.
      pieces()
        .then(({ dropPieces }) => dropPieces(recording.id))
        .catch(() => {});
    },
  };
}
