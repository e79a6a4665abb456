import { decodeBests, encodeBests, MAX_BESTS } from '../../formats/bests-code';
import { parseBoardKey, placeRun } from '../../formats/board-key';
import type { Packed } from '../../formats/challenge-code';
import { localDay } from '../../formats/days';
import { displayName } from '../../formats/names';
import { Refusal } from '../../formats/refusal';
import { FRIEND_PREFIX, ROW_VERSION, type Player, type RunRow, type RunWithBadges } from '../../formats/rows';
import { hashContent } from '../../sim/hash';
import { allTallies, bestRun } from '../../storage/boards';
import { addFriendRuns } from '../../storage/friends';
import { loadRun } from '../../storage/runs';
import { codeAt, openPacked, type Challenge } from './challenge';
import { checkChallenges } from './challenge-check';
import { isDailySetup } from '../boards/daily';
import { packRun } from './links';
import { loadGameOf } from '../runs/open-run';

/** A checked challenge's run, as its sender's. What an older link leaves out is made from its content. */
function friendRun({ info, game, mode, setup, name, sender, run, replay, stats }: Challenge): RunWithBadges[] {
  if (!run) return [];
  const { seed, outcome, score, ticks, speed = 100, assists } = run;
  const daily = run.daily && isDailySetup(info, setup, run.daily) ? run.daily : null;
  const placing = placeRun(info.id, game, setup, speed, daily);
  const row: RunRow = {
    v: ROW_VERSION,
    id: run.id ?? `link-${hashContent([name, placing.board, seed, outcome, score, ticks])}`,
    game: info.id,
    mode: mode.id,
    rankBy: mode.rankBy,
    ...placing,
    tuning: setup.tuning,
    daily,
    rulesVersion: game.version,
    seed,
    seedChosen: Boolean(run.chosen ?? run.rival ?? daily),
    rival: null,
    speed,
    device: run.device ?? 'unknown',
    ...(assists && { assists }),
    pauses: 0,
    recoveries: 0,
    playerId: `${FRIEND_PREFIX}${sender?.slice(0, 64) ?? hashContent(name.toLowerCase())}`,
    playerName: displayName(name),
    look: run.look ?? {},
    date: run.date ?? Date.now(),
    outcome,
    score,
    ticks,
    stats: stats ?? {},
    check: stats ? 'checked' : 'unchecked',
  };
  return [{ row, replay, level: setup.level, badges: [] }];
}

/** Keeps a friend's runs, and returns how many were new. */
export const addToBoards = (challenges: readonly Challenge[], sentAsBest = false): Promise<number> =>
  addFriendRuns(
    challenges.flatMap(friendRun).map((run) => (sentAsBest ? { ...run, row: { ...run.row, sentAsBest } } : run)),
  );

export async function openBests(address: string): Promise<Challenge[]> {
  return checkChallenges(await Promise.all(decodeBests(codeAt(address)).map(openPacked)));
}

/** The code of a player's best on every board, less the dailies that have closed. */
export async function packBests({ id: playerId, name }: Player): Promise<{ code: string; count: number }> {
  const boards = (await allTallies()).filter(
    (total) => total.playerId === playerId && (parseBoardKey(total.board)?.daily ?? localDay()) === localDay(),
  );
  const packed: Packed[] = [];
  for (const { board } of boards.toSorted((a, b) => b.runs - a.runs).slice(0, MAX_BESTS)) {
    const best = await bestRun(board, { playerId });
    const run = best && (await loadRun(best.id));
    if (run && (!run.row.levelHash || run.level !== undefined))
      packed.push(packRun(await loadGameOf(run.row), run, name));
  }
  if (packed.length === 0) throw new Refusal('There are no bests to send yet. Play a game first.');
  return { code: encodeBests(packed), count: packed.length };
}
