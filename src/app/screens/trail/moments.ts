import { parseBoardKey } from '../../../formats/board-key';
import { catalog } from '../../../games/catalog';
import { starsFor, stopIn } from '../../../sim/stars';
import { bestRun } from '../../../storage/boards';
import type { Tally } from '../../../storage/database';
import { loadRun } from '../../../storage/runs';
import { allTallies } from '../../../storage/tallies';
import { findPlace, WALK } from '../../../trail/walk';
import { loadGameOf, openRun, validateReplay } from '../../runs/open-run';
import type { Moment } from './clip';

/** The boards of a player's starred stops in one game: most stars first, then showpieces, then the furthest along. */
function proudestBoards(tallies: readonly Tally[], playerId: string, game: string): string[] {
  return tallies
    .flatMap(({ playerId: owner, board, starRuns = [] }) => {
      const place = owner === playerId ? findPlace(stopIn(parseBoardKey(board)?.mode ?? '')) : undefined;
      const stars = starRuns.findLastIndex((runs) => runs > 0);
      if (place?.game !== game || place.kind === 'lesson' || stars < 1) return [];
      return { board, stars, isShowpiece: Number(place.kind === 'showpiece'), along: WALK.indexOf(place) };
    })
    .toSorted((a, b) => b.stars - a.stars || b.isShowpiece - a.isShowpiece || b.along - a.along)
    .map(({ board }) => board);
}

async function firstMoment(boards: readonly string[], playerId: string): Promise<Moment | undefined> {
  for (const board of boards) {
    const best = await bestRun(board, { playerId });
    const run = best && (await loadRun(best.id));
    if (!run?.replay) continue;
    validateReplay(run.replay);
    const { look, score } = run.row;
    return { ...openRun(await loadGameOf(run.row), run), replay: run.replay, look, stars: starsFor(score) };
  }
  return undefined;
}

/** A player's best moment in each game. One that cannot be loaded is left out, and the show goes on. */
export async function loadMoments(playerId: string): Promise<Moment[]> {
  const tallies = allTallies();
  const found = await Promise.allSettled(
    catalog.map(async ({ id }) => firstMoment(proudestBoards(await tallies, playerId, id), playerId)),
  );
  return found.flatMap((each) => (each.status === 'fulfilled' && each.value) || []);
}
