import { decodeBests, encodeBests, MAX_BESTS } from '../../formats/bests-code';
import { parseBoardKey, placeRun } from '../../formats/board-key';
import type { Packed } from '../../formats/challenge-code';
import { localDay } from '../../formats/days';
import { friendFrom } from '../../formats/friends';
import { Refusal } from '../../formats/refusal';
import {
  RULES_VERSION,
  GUEST_SENDER_PREFIX,
  ROW_VERSION,
  senderIn,
  type Player,
  type RunRow,
  type RunWithBadges,
} from '../../formats/rows';
import type { Person } from '../../formats/roster';
import { badgesOf } from '../../games/logic';
import { hashContent } from '../../sim/hash';
import { allTallies, bestRun } from '../../storage/boards';
import { addSentRuns, guestsBehind } from '../../storage/friends';
import type { OnProgress } from '../../storage/database';
import { loadRun } from '../../storage/runs';
import { codeAt, openPacked, type Challenge } from './challenge';
import { checkChallenges } from './challenge-check';
import { isDailySetup } from '../boards/daily';
import { packRun } from './links';
import { loadGameOf } from '../runs/open-run';
import { words } from './words';

/** A checked challenge's run, with no owner yet. What an older link leaves out is made from its content. */
function sentRun({ info, game, mode, setup, name, run, replay, stats }: Challenge, asBest: boolean): RunWithBadges[] {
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
    rulesVersion: RULES_VERSION,
    seed,
    seedChosen: Boolean(run.chosen ?? run.rival ?? daily),
    rival: null,
    speed,
    device: run.device ?? 'unknown',
    ...(assists && { assists }),
    pauses: 0,
    recoveries: 0,
    playerId: '',
    playerName: name,
    ...(asBest && { sentAsBest: true }),
    look: run.look ?? {},
    date: run.date ?? Date.now(),
    outcome,
    score,
    ticks,
    stats: stats ?? {},
    check: stats ? 'checked' : 'unchecked',
  };
  return [{ row, replay, level: setup.level, badges: badgesOf(game, row) }];
}

/** Keeps one sender's runs, and says how many were new and whose they are here. */
export async function addToBoards(
  challenges: readonly Challenge[],
  asBests = false,
): Promise<{ added: number; holder?: Person }> {
  const runs = challenges.flatMap((challenge) => sentRun(challenge, asBests));
  const { name = '', senders = [] } = challenges[0] ?? {};
  // A guest who sent no id is known by their runs.
  const byRuns = [...(await guestsBehind(runs)).map(senderIn), GUEST_SENDER_PREFIX + hashContent(runs[0]?.row.id)];
  const sender = friendFrom(name, senders) ?? friendFrom(name, byRuns);
  return sender ? addSentRuns(sender, runs) : { added: 0 };
}

export async function openBests(address: string, signal?: AbortSignal, onProgress?: OnProgress): Promise<Challenge[]> {
  return checkChallenges(await Promise.all(decodeBests(codeAt(address)).map(openPacked)), signal, onProgress);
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
  if (packed.length === 0) throw new Refusal(words.bests.none());
  return { code: encodeBests(packed), count: packed.length };
}
