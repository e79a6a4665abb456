import { create } from 'zustand';
import type { RunWithBadges } from '../../formats/rows';
import type { State } from '../../sim/rules';
import { describeFailure } from '../../storage/failure';
import { clearNote, writeNote, type RunPiece } from '../../storage/journal';
import { words } from './run.words';

/** A run that ended in this tab. The result screen reads it from here, so that it shows even when storage fails. */
export interface Finished {
  run: RunWithBadges;
  /** Its last state, where that is at hand without replaying. */
  state?: State;
  save: 'saving' | 'saved' | 'failed';
  /** Why it is not saved, or what is missing from it. */
  saveNote?: string;
  /** The error with which the game ended it. */
  crash?: string;
}

export const useSaving = create<Readonly<Record<string, Finished>>>(() => ({}));

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 15_000;

/** False once the run has been renamed or dropped, when an attempt under way no longer speaks for it. */
const isCurrent = (run: RunWithBadges): boolean => useSaving.getState()[run.row.id]?.run === run;

function report(run: RunWithBadges, save: Finished['save'], saveNote?: string): void {
  const entry = useSaving.getState()[run.row.id];
  if (entry) useSaving.setState({ [run.row.id]: { ...entry, save, saveNote } });
}

async function attempt(run: RunWithBadges, retryMs: number): Promise<void> {
  if (!isCurrent(run)) return;
  try {
    const { saveRun } = await import('../../storage/save-run');
    const saved = await saveRun(run);
    if (!isCurrent(run)) return;
    clearNote(run.row.id);
    report(run, 'saved', saved === 'whole' ? undefined : words.replayLeftOut());
  } catch (error) {
    if (!isCurrent(run)) return;
    report(run, 'failed', describeFailure(error));
    setTimeout(() => void attempt(run, Math.min(LAST_RETRY_MS, retryMs * 2)), retryMs);
  }
}

/**
 * Notes a run in the journal at once, then saves it, trying until it is in the database. Call it again to change the
 * run's player. `last` is the piece that the journal still lacks.
 */
export function keepRun(run: RunWithBadges, extras: Pick<Finished, 'state' | 'crash'> = {}, last?: RunPiece): void {
  writeNote(last ?? { ...run, from: 0 }, 'ended');
  useSaving.setState((all) => {
    const unsaved = Object.entries(all).filter(([, entry]) => entry.save !== 'saved');
    return {
      ...Object.fromEntries(unsaved),
      [run.row.id]: { ...all[run.row.id], ...extras, run, save: 'saving', saveNote: undefined },
    };
  }, true);
  void attempt(run, FIRST_RETRY_MS);
}

export const recentRun = (all: Readonly<Record<string, Finished>>, id: string): Finished | undefined =>
  Object.hasOwn(all, id) ? all[id] : undefined;

export const unsavedRuns = (all: Readonly<Record<string, Finished>>): Finished[] =>
  Object.values(all).filter((entry) => entry.save !== 'saved');
