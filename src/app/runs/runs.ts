import { useCallback } from 'react';
import { readNote } from '../../storage/journal';
import { loadRun } from '../../storage/runs';
import type { OpenRun } from './open-run';
import { useQuery, type Answer } from '../base/query';
import { recentRun, useSaving, type Finished } from './saving';

/** A run from this tab, the database or the journal: the one way to look one up. Once saved, the database speaks for it. */
export async function findRun(id: string): Promise<Finished | undefined> {
  const [recent, note] = [recentRun(useSaving.getState(), id), readNote(id)];
  if (recent && recent.save !== 'saved') return recent;
  const run = await loadRun(id).catch((error: unknown) => (note ? undefined : Promise.reject(error)));
  if (run) return { ...recent, run: { ...run, replay: run.replay ?? recent?.run.replay }, save: 'saved' };
  return note && { run: { ...note, replay: note.from === 0 ? note.replay : undefined, badges: [] }, save: 'saving' };
}

/** Follows a run as it is saved and changed. It is null if there is none. */
export function useRun(id: string): Answer<Finished | null> {
  const recent = useSaving((all) => recentRun(all, id));
  const found = useQuery(
    useCallback(async () => (recent && recent.save !== 'saved' ? recent : ((await findRun(id)) ?? null)), [id, recent]),
  );
  return recent && found.data === undefined ? { data: recent } : found;
}

export type RunProps = OpenRun & { finished: Finished };
