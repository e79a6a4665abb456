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
import { download } from '../base/files';
import { countOf } from '../base/format';
import { currentPlayer } from '../players/players';
import { unsavedRuns, useSaving } from '../runs/saving';
import { storedSettings } from '../settings/settings';

async function save(
  name: string,
  runs: AsyncIterable<RunRecord> | Iterable<RunRecord>,
  belongings: Belongings,
): Promise<number> {
  let files = 0;
  for await (const file of writeBackup(runs, belongings))
    download(file, `${name}${files++ > 0 ? `-part-${files}` : ''}.json`);
  return files;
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
    throw new Refusal(
      `${describeFailure(error)} The file holds only the ${countOf(unsaved.length, 'run')} played in this tab.`,
    );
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
    cups: await db.cups.toArray(),
    settings: storedSettings(),
  };
  const files = await save(`highwater-backup-${localDay()}`, runs(), belongings);
  noteBackup(count);
  return `Exported ${countOf(count, 'run')}${files > 1 ? `, in ${files} files. Keep them all` : ''}.`;
}
