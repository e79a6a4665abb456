import { playerOf } from '../formats/joining';
import { findPlayer, signatureOf } from '../formats/roster';
import { GUEST, GUEST_ID, type RunRow, type RunWithBadges } from '../formats/rows';
import { spareId } from '../formats/versions';
import { sameResult } from '../sim/run';
import { write } from './database';
import { isStorageFull } from './failure';
import { dropPieces } from './journal-pieces';
import { allPlayers, passSenders, savePlayer } from './players';
import { addRuns, changeRuns, loadRun, removeRuns, runIdsOf } from './runs';
import { tally } from './tallies';

/** While a run is played, another tab may merge its player or delete them. It is then the guest's. */
async function withLivingOwner(row: RunRow): Promise<RunRow> {
  if (row.playerId === GUEST_ID) return row;
  if (!findPlayer(await allPlayers(), row.playerId)) await savePlayer(playerOf(row));
  const owner = findPlayer(await allPlayers(), row.playerId) ?? GUEST;
  return owner.id === row.playerId ? row : { ...row, ...signatureOf(owner) };
}

async function store(run: RunWithBadges): Promise<void> {
  const row = await withLivingOwner(run.row);
  const { id, playerId, playerName, given = 0 } = row;
  const earlier = await loadRun(id);
  await dropPieces(id);
  if (earlier && sameResult(earlier.row, row)) {
    if (given <= (earlier.row.given ?? 0)) return;
    await changeRuns([id], (stored) => ({ ...stored, playerId, playerName, given }));
    // A guest who signs their only run is that player from now on.
    if ((await runIdsOf(earlier.row.playerId)).length === 0) await passSenders([], earlier.row.playerId, playerId);
    return;
  }
  await tally(await removeRuns([id]), -1);
  // Another tab may have kept this run's score so far, which its ending replaces, or played it to another end.
  const isOtherEnding = earlier && (earlier.row.outcome !== 'quit' || earlier.row.ticks >= row.ticks);
  await addRuns([
    { ...run, row },
    ...(isOtherEnding ? [{ ...earlier, row: { ...earlier.row, id: spareId(earlier.row) } }] : []),
  ]);
}

/**
 * Stores a run that was played here, once however often it is asked; a later `given` changes its player. The score is
 * kept even if its replay does not fit.
 */
export async function saveRun(run: RunWithBadges): Promise<'whole' | 'without replay'> {
  try {
    await write(() => store(run));
    return 'whole';
  } catch (error) {
    if (!isStorageFull(error) || !run.replay) throw error;
    await write(() => store({ ...run, replay: undefined, row: { ...run.row, check: 'unchecked' } }));
    return 'without replay';
  }
}
