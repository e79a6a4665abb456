import { useCallback } from 'react';
import type { RunRow } from '../../../formats/rows';
import { starsFor } from '../../../sim/stars';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import { DIFFICULTIES, type Difficulty } from '../../../sim/tuning';
import { latestRuns } from '../../../storage/boards';
import type { Won } from '../../../trail/progress';
import { WALK, type Place } from '../../../trail/walk';
import { useQuery } from '../../base/query';
import { usePlayer } from '../../players/players';

const FIRST_LESSONS = 3;
const FAILURES_IN_A_ROW = 3;

/** By how long a lesson waited for each move, and how many presses went astray. The limits are assumptions. */
export function presetThatFits({ waitTicks = 0, slips = 0 }: RunRow['stats']): Difficulty {
  const seconds = waitTicks / TICKS_PER_SECOND + slips / 8;
  return seconds > 2 ? 'gentle' : seconds > 1.2 ? 'easy' : 'normal';
}

/** The preset to offer after the stop just played: in a newcomer's first lessons, or after a row of failures. */
export function useFittingPreset(row: RunRow, place: Place, won: Won | undefined): Difficulty | undefined {
  const { board, playerId, difficulty } = row;
  const player = usePlayer();
  const { data: runs = [] } = useQuery(
    useCallback(() => latestRuns(board, { playerId }, FAILURES_IN_A_ROW), [board, playerId]),
  );
  if (!won || player.id !== playerId || runs[0]?.id !== row.id) return undefined;
  if (place.kind !== 'lesson') {
    const isStuck = runs.length === FAILURES_IN_A_ROW && runs.every(({ score }) => starsFor(score) === 0);
    return isStuck ? DIFFICULTIES[DIFFICULTIES.findIndex((each) => each === difficulty) - 1] : undefined;
  }
  const lessons = WALK.filter(({ id, kind }) => kind === 'lesson' && won.has(id)).length;
  const isNew = player.difficulty === undefined && lessons <= FIRST_LESSONS && row.outcome === 'won';
  return isNew && presetThatFits(row.stats) !== difficulty ? presetThatFits(row.stats) : undefined;
}
