import { create } from 'zustand';
import { findGame } from '../../games/catalog';
import { unclaimedRuns, type JournalEntry } from '../../storage/journal';
import { badgesOf } from './boards';
import { keepRun, useFinished } from './saving';

/** Runs that a reload or a crash cut short, which wait for the player to resume or keep them. */
export const useInterrupted = create<{ runs: readonly JournalEntry[] }>(() => ({ runs: [] }));

export async function keepJournalled({ row, replay, level }: JournalEntry): Promise<void> {
  const loaded = await findGame(row.game)?.load();
  keepRun({ row, replay, level, badges: loaded ? badgesOf(loaded.game, row) : [] });
}

/** Saves the runs that ended without reaching the database, and lists those that never ended. */
export async function recoverRuns(): Promise<void> {
  const entries = (await unclaimedRuns()).filter(({ row }) => !useFinished.getState()[row.id]);
  useInterrupted.setState({ runs: entries.filter((entry) => entry.stage !== 'ended') });
  await Promise.allSettled(entries.filter((entry) => entry.stage === 'ended').map(keepJournalled));
}

export function settleInterrupted(id: string): void {
  useInterrupted.setState(({ runs }) => ({ runs: runs.filter((entry) => entry.row.id !== id) }));
}
