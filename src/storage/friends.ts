import { orderOf } from '../formats/board-key';
import { displayName } from '../formats/names';
import { givenTo, type Signature } from '../formats/roster';
import { isFriend, type RunWithBadges } from '../formats/rows';
import { sameResult } from '../sim/run';
import { allTallies, boardPage } from './boards';
import { db, write, type StoredRun } from './database';
import { writeDeletion } from './deleted';
import { addRuns, changeRuns, loadRun, recordDeletedRuns, removeRuns, runIdsOf } from './runs';
import { tally } from './tallies';

export interface Friend extends Signature {
  runs: number;
}

const anyRunOf = (playerId: string): Promise<StoredRun | undefined> =>
  db.runs.where('playerId').equals(playerId).first();

export async function allFriends(): Promise<Friend[]> {
  const ids = new Set((await allTallies()).filter(isFriend).map(({ playerId }) => playerId));
  return Promise.all(
    [...ids].map(async (playerId) => ({
      playerId,
      playerName: (await anyRunOf(playerId))?.playerName ?? '',
      runs: (await runIdsOf(playerId)).length,
    })),
  );
}

async function add(given: RunWithBadges): Promise<boolean> {
  const { id, playerId, board, sentAsBest } = given.row;
  // A friend keeps the name that they have here.
  const row = { ...given.row, playerName: (await anyRunOf(playerId))?.playerName ?? given.row.playerName };
  const here = await loadRun(id);
  if (here) {
    // The same run can come again with its replay, or from a guest who has since given a name.
    const isFuller =
      (given.replay && !here.replay) || (here.row.playerId !== playerId && here.row.playerName === displayName(''));
    if (!isFriend(here.row) || !sameResult(here.row, row) || !isFuller || (here.replay && !given.replay)) return false;
    await tally(await removeRuns([id]), -1);
  } else if (sentAsBest) {
    const earlier = (await boardPage(board, { playerId }, Infinity)).filter((run) => run.sentAsBest);
    if (earlier.some((run) => (run.order ?? 0) <= (orderOf(row) ?? Infinity))) return false;
    await tally(await removeRuns(earlier.map((run) => run.id)), -1);
  }
  await addRuns([{ ...given, row }]);
  return !here;
}

/** Returns how many were new. No player's own run is ever changed. */
export function addFriendRuns(runs: readonly RunWithBadges[]): Promise<number> {
  return write(async () => {
    let added = 0;
    for (const run of runs) added += Number(await add(run));
    return added;
  });
}

export async function renameFriend(id: string, name: string): Promise<void> {
  await changeRuns(await runIdsOf(id), (run) => givenTo(run, { id, name }));
}

/** Returns their runs, which `addRuns` puts back. */
export async function removeFriend(id: string): Promise<RunWithBadges[]> {
  const ids = await runIdsOf(id);
  const runs = await Promise.all(ids.map(loadRun));
  await writeDeletion(() => removeRuns(ids), recordDeletedRuns);
  return runs.filter((run) => run !== undefined);
}
