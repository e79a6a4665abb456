import { useCallback } from 'react';
import type { RunRow } from '../../../formats/rows';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import { DIFFICULTIES, type Difficulty } from '../../../sim/tuning';
import { latestRuns } from '../../../storage/boards';
import { medalsFor } from '../../boards/medals';
import { usePlayer } from '../../players/players';
import { useQuery } from '../../base/query';

const RUNS_IN_A_ROW = 3;
const SHORT_TICKS = 15 * TICKS_PER_SECOND;

const medals = (run: RunRow): number => medalsFor(run).length;
const isShortLoss = (run: RunRow): boolean => run.outcome === 'lost' && run.ticks < SHORT_TICKS && medals(run) === 0;
/** Where a mode cannot be won, gold stands for an easy win. */
const isEasyWin = (run: RunRow): boolean => medals(run) >= (run.outcome === 'won' ? 1 : 3);

/** The preset to offer after the run just played, unless its player has turned that one down. */
export function useSuggestion(row: RunRow, isLast: boolean): Difficulty | undefined {
  const { board, playerId, difficulty } = row;
  const { data: runs = [] } = useQuery(
    useCallback(() => latestRuns(board, { playerId }, RUNS_IN_A_ROW), [board, playerId]),
  );
  const player = usePlayer();
  if (!isLast || player.id !== playerId || difficulty === 'custom' || row.daily || row.rival || row.levelHash)
    return undefined;
  if (runs.length < RUNS_IN_A_ROW || runs[0]?.id !== row.id) return undefined;
  const step = runs.every(isShortLoss) ? -1 : runs.every(isEasyWin) ? 1 : 0;
  const next = step === 0 ? undefined : DIFFICULTIES[DIFFICULTIES.indexOf(difficulty) + step];
  return next && player.games[row.game]?.declined?.includes(next) ? undefined : next;
}
