import { create } from 'zustand';
import { badgesOf } from '../../games/logic';
import { unclaimedRuns, type JournalEntry } from '../../storage/journal';
import { loadGameOf } from './open-run';
import { keepRun, useSaving } from './saving';

/** Runs that a reload or a crash cut short, which wait for the player to resume or keep them. */
export const useInterrupted = create<{ runs: readonly JournalEntry[] }>(() => ({ runs: [] }));

export async function keepJournalled({ stage: _stage, ...run }: JournalEntry): Promise<void> {
  const game = await loadGameOf(run.row).catch(() => undefined);
  keepRun({ ...run, badges: game ? badgesOf(game, run.row) : [] });
}

/** Saves the runs that ended without reaching the database, and lists those that never ended. */
export async function recoverRuns(): Promise<void> {
  const entries = (await unclaimedRuns()).filter(({ row }) => !useSaving.getState()[row.id]);
  useInterrupted.setState({ runs: entries.filter((entry) => entry.stage !== 'ended') });
  await Promise.allSettled(entries.filter((entry) => entry.stage === 'ended').map(keepJournalled));
}

export function settleInterrupted(id: string): void {
  useInterrupted.setState(({ runs }) => ({ runs: runs.filter((entry) => entry.row.id !== id) }));
}
