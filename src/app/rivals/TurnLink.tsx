import { useCallback, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Turn } from '../../formats/cup';
import { sameResult } from '../../sim/run';
import { runsOfTurn } from '../../storage/runs';
import { useQuery } from '../base/query';
import { paths } from '../pages/paths';

/** Leads to the run that counts for a cup's turn, which more than one device may have played. */
export function TurnLink({ id, turn: { result }, children }: { id: string; turn: Turn; children: ReactNode }) {
  const { data: runs } = useQuery(useCallback(() => runsOfTurn(id), [id]));
  return <Link to={paths.run(runs?.find((run) => result && sameResult(run, result))?.id ?? id)}>{children}</Link>;
}
