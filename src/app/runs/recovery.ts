import { create } from 'zustand';
import { setupOf } from '../../formats/rows';
import type { Game } from '../../games/contract';
import { badgesOf } from '../../games/logic';
import type { JournalEntry } from '../../storage/journal';
import { clearJournal, journalSummary, unsettledRuns } from '../../storage/journal-pieces';
import { watch } from '../../storage/watch';
import { loadGameOf } from './open-run';
import { keepRun, useSaving } from './saving';
import { withSimulator } from './simulator/client';

/** `game` is missing if it cannot be loaded. */
export type Interrupted = JournalEntry & { game: Game | undefined };

/** Runs that were left, or that a crash cut short, which wait for the player to resume or keep them. The latest first. */
export const useInterrupted = create<{ runs: readonly Interrupted[] }>(() => ({ runs: [] }));

/** The entry, without its replay if that does not lead to its score. */
async function checked(entry: JournalEntry): Promise<JournalEntry> {
  const { row, replay } = entry;
  const known = useInterrupted.getState().runs.find((run) => run.row.id === row.id && run.row.date === row.date);
  if (known || !replay) return known ?? entry;
  const check = withSimulator((simulator) => simulator.check(row.game, setupOf(entry), replay, row));
  return (await check.catch(() => true)) ? entry : { ...entry, replay: undefined, row: { ...row, check: 'unchecked' } };
}

/** The run as it stands now, unless another tab has resumed, saved or dropped it. */
export async function findInterrupted(id: string): Promise<JournalEntry | undefined> {
  const entry = (await unsettledRuns()).find(({ row, status }) => row.id === id && status !== 'ended');
  return entry && checked(entry);
}

async function keepEntry({ status: _status, from: _from, ...run }: JournalEntry): Promise<void> {
  const game = await loadGameOf(run.row).catch(() => undefined);
  keepRun({ ...run, badges: game ? badgesOf(game, run.row) : [] });
}

function dismissInterrupted(id: string): void {
  useInterrupted.setState(({ runs }) => ({ runs: runs.filter((entry) => entry.row.id !== id) }));
}

/** Saves an interrupted run as it stands, or drops it if nothing was scored. */
export async function settleInterrupted(id: string): Promise<void> {
  const entry = await findInterrupted(id);
  dismissInterrupted(id);
  if (entry) await (entry.row.score === 0 ? clearJournal(id) : keepEntry(entry));
}

/** Saves the runs that ended without reaching the database, and lists those that never ended. */
async function findRuns(): Promise<void> {
  const found = (await unsettledRuns()).filter(({ row }) => !useSaving.getState()[row.id]);
  const entries = await Promise.all(found.map(checked));
  const waiting = entries.filter((entry) => entry.status !== 'ended').toSorted((a, b) => b.row.date - a.row.date);
  const runs = await Promise.all(
    waiting.map(async (entry) => ({ ...entry, game: await loadGameOf(entry.row).catch(() => undefined) })),
  );
  if (runs.length + useInterrupted.getState().runs.length > 0) useInterrupted.setState({ runs });
  await Promise.all(entries.filter((entry) => entry.status === 'ended').map(keepEntry));
}

/** The search under way. Each waits for the one before, so that an older answer cannot replace a newer. */
export const useSearch = create(() => ({ last: Promise.resolve() }));

/** A failure is passed over, since every start and every return to the tab tries again. */
export const recoverRuns = (): void =>
  useSearch.setState(({ last }) => ({ last: last.then(findRuns).catch(() => {}) }));

/** Recovers now, and again whenever another tab may have changed what there is to recover. */
export function startRecovery(signal: AbortSignal): void {
  let last: unknown;

  function follow(summary: unknown): void {
    // Dexie would take what is started here for part of the query.
    if (summary !== last) setTimeout(recoverRuns);
    last = summary;
  }
  signal.addEventListener(
    'abort',
    watch(journalSummary, follow, () => follow('failed')),
  );
  // A run stays on offer until it has ended, since its player may turn back on the way to resuming it.
  signal.addEventListener(
    'abort',
    useSaving.subscribe((ended) => Object.keys(ended).forEach(dismissInterrupted)),
  );
  addEventListener('focus', recoverRuns, { signal });
}
