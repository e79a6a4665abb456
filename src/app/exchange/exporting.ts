import { writeBackup, type Belongings } from '../../formats/backup';
import { localDay } from '../../formats/days';
import { Refusal } from '../../formats/refusal';
import type { RunRecord } from '../../formats/rows';
import { countRuns } from '../../storage/boards';
import { allCreations } from '../../storage/creations';
import { db, write, type OnProgress } from '../../storage/database';
import { describeFailure } from '../../storage/failure';
import { noteBackup } from '../../storage/last-backup';
import { storedRuns } from '../../storage/runs';
import { deliver } from '../base/files';
import { currentPlayer } from '../players/players';
import { unsavedRuns, useSaving } from '../runs/saving';
import { storedSettings } from '../settings/settings';
import { knownFriends } from '../../storage/friends';
import { words } from './words';

async function save(
  name: string,
  runs: AsyncIterable<RunRecord> | Iterable<RunRecord>,
  belongings: Belongings,
  onArrival?: () => void,
): Promise<number> {
  const files: File[] = [];
  for await (const blob of writeBackup(runs, belongings))
    files.push(
      new File([blob], `${name}${files.length > 0 ? `-part-${files.length + 1}` : ''}.json`, { type: blob.type }),
    );
  deliver({ files, onArrival });
  return files.length;
}

/** A backup of runs that are in hand, for when the database cannot be read. */
export async function exportRuns(runs: readonly RunRecord[]): Promise<void> {
  const current = currentPlayer();
  await save(`highwater-unsaved-${localDay()}`, runs, {
    players: current.updated > 0 ? [current] : [],
    creations: [],
    settings: {},
  });
}

/** Downloads everything, runs that are still waiting to be saved included, and says what it came to. */
export async function exportBackup(onProgress?: OnProgress): Promise<string> {
  const unsaved = unsavedRuns(useSaving.getState()).map((entry) => entry.run);
  let total: number;
  try {
    // A read would wait for ever behind a page that holds the database, while a write gives up and says so.
    total = await write(countRuns);
  } catch (error) {
    if (unsaved.length === 0) throw error;
    await exportRuns(unsaved);
    throw new Refusal(words.exported.unsaved({ cause: describeFailure(error), count: unsaved.length }));
  }
  let count = unsaved.length;
  async function* runs(): AsyncGenerator<RunRecord> {
    for await (const run of storedRuns()) {
      if (unsaved.some(({ row }) => row.id === run.row.id)) continue;
      if (++count % 200 === 0) onProgress?.(count / total);
      yield run;
    }
    yield* unsaved;
  }
  const belongings = {
    players: await db.players.toArray(),
    creations: await allCreations(),
    friends: await knownFriends(),
    cups: await db.cups.toArray(),
    settings: storedSettings(),
  };
  const files = await save(`highwater-backup-${localDay()}`, runs(), belongings, () => noteBackup(count));
  return files > 1 ? words.exported.many({ count, files }) : words.exported.one({ count });
}
