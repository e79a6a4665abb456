import { create } from 'zustand';
import { setupOf, type RunRow } from '../../formats/rows';
import { countPending, markChecked, pendingRuns } from '../../storage/runs';
import { withSimulator } from './simulator/client';

/** A screen may have to wait for one batch to be written. */
const BATCH = 20;
/** Long enough for a screen to load its code and read what it shows. */
const GIVE_WAY_MS = 1500;

/** How the checking of imported runs stands. `done` settles when all that have been asked for are checked. */
export const useChecking = create(() => ({
  left: 0,
  mismatches: [] as readonly RunRow[],
  done: Promise.resolve(),
  wayGiven: Promise.resolve(),
}));

/** Checking holds the database as it writes, and every write has a screen read again. So it waits while one opens. */
export function giveWayToScreen(): void {
  if (useChecking.getState().left > 0)
    useChecking.setState({ wayGiven: new Promise((resolve) => setTimeout(resolve, GIVE_WAY_MS)) });
}

async function checkAll(): Promise<void> {
  let runs = await pendingRuns(BATCH);
  if (runs.length === 0) return;
  useChecking.setState({ left: await countPending() });
  await withSimulator(async (simulator) => {
    for (; runs.length > 0; runs = await pendingRuns(BATCH)) {
      const matches = new Map<string, boolean>();
      for (const run of runs) {
        const { row, replay } = run;
        matches.set(row.id, !!replay && !!(await simulator.check(row.game, setupOf(run), replay, row)));
        await useChecking.getState().wayGiven;
      }
      await markChecked(matches);
      const failed = runs.filter(({ row, pending }) => pending === 1 && !matches.get(row.id)).map(({ row }) => row);
      useChecking.setState(({ left, mismatches }) => ({
        left: Math.max(0, left - matches.size),
        mismatches: [...mismatches, ...failed],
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
