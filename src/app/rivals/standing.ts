import { useCallback, useState } from 'react';
import { orderOf } from '../../formats/board-key';
import type { RunRow } from '../../formats/rows';
import { standingOf, type Standing } from '../../storage/boards';
import { asBest, canBeBest } from '../boards/best';
import { goalsOn, type Goals } from './goals';
import { useQuery } from '../base/query';
import type { Finished } from '../runs/saving';

/** How a run stands on its board. The last answer stays while a new name is being saved, so that nothing blinks. */
export function useStanding(
  row: RunRow,
  save: Finished['save'],
): (Standing & { isNewBest: boolean; goals: Goals }) | undefined {
  const query = useCallback(async () => {
    if (save !== 'saved') return undefined;
    const [standing, goals] = await Promise.all([standingOf(row), goalsOn(row.board, row.playerId)]);
    const counts = standing.rank !== undefined && canBeBest(row);
    return {
      ...standing,
      best: asBest(standing.best),
      goals,
      isNewBest: counts && (orderOf(row) ?? Infinity) < (standing.ownBest?.order ?? Infinity),
    };
  }, [row, save]);
  const { data } = useQuery(query);
  const [shown, setShown] = useState(data);
  if (data && data !== shown) setShown(data);
  return shown;
}
