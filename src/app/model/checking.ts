import { create } from 'zustand';
import { setupOf, type RunRow } from '../../formats/rows';
import { amendRuns, countPending, pendingRuns } from '../../storage/runs';
import { withSimulator } from './simulator/client';

const BATCH = 50;

/** How the checking of imported runs stands. `done` settles when all that have been asked for are checked. */
export const useChecking = create(() => ({ left: 0, mismatches: [] as readonly RunRow[], done: Promise.resolve() }));

async function checkAll(): Promise<void> {
  let runs = await pendingRuns(BATCH);
  if (runs.length === 0) return;
  useChecking.setState({ left: await countPending() });
  await withSimulator(async (simulator) => {
    for (; runs.length > 0; runs = await pendingRuns(BATCH)) {
      const rows: RunRow[] = [];
      for (const run of runs) {
        const { row, replay } = run;
        const matches = replay && (await simulator.check(row.game, row.rulesVersion, setupOf(run), replay, row));
        rows.push({ ...row, check: matches ? 'checked' : 'mismatch' });
      }
      await amendRuns(rows.map(({ id, check }) => ({ id, check })));
      useChecking.setState(({ left, mismatches }) => ({
        left: Math.max(0, left - rows.length),
        mismatches: [...mismatches, ...rows.filter((row) => row.check === 'mismatch')],
      }));
    }
  });
}

/** Checks every imported run against its replay. Runs stay marked in the database until then, so a failure only puts it off to the next visit. */
export function checkImportedRuns(): Promise<void> {
  const done = useChecking
    .getState()
    .done.then(checkAll)
    .catch(() => {})
    .then(() => useChecking.setState({ left: 0 }));
  useChecking.setState({ done });
  return done;
}
