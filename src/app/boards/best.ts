import type { RunRow } from '../../formats/rows';

/** A run that scored nothing has its place on the board, but is nobody's best and no record. */
export const canBeBest = ({ rankBy, score }: Pick<RunRow, 'rankBy' | 'score'>): boolean =>
  rankBy === 'time' || score > 0;

export const asBest = <Run extends RunRow>(run: Run | undefined): Run | undefined =>
  run && canBeBest(run) ? run : undefined;
