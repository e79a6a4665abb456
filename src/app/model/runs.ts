import { readJournal } from '../../storage/journal';
import type { RunRecord } from '../../formats/rows';
import { loadRun } from '../../storage/runs';
import { recentRun, useFinished } from './saving';

/** A run from this tab, the journal or the database. */
export const findRun = async (id: string): Promise<RunRecord | undefined> =>
  recentRun(useFinished.getState(), id)?.run ?? readJournal(id) ?? loadRun(id);
