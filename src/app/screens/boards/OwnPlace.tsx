import { useCallback } from 'react';
import { Link } from 'react-router-dom';
import type { RunRow } from '../../../formats/rows';
import { bestRun, standingOf } from '../../../storage/boards';
import { asBest } from '../../boards/best';
import { formatResult } from '../../base/format';
import { paths } from '../../pages/paths';
import { usePlayer } from '../../players/players';
import { useQuery } from '../../base/query';
import { UncheckedTag } from '../../players/Who';
import { rich } from '../../ui/rich';
import { words } from './words';

/** The rows that a phone shows without scrolling. */
const FIRST_ROWS = 5;

/** The current player's best, where it is not among the first rows shown. */
export function OwnPlace({ board, shown }: { board: string; shown: readonly RunRow[] }) {
  const playerId = usePlayer().id;
  const query = useCallback(async () => {
    const best = asBest(await bestRun(board, { playerId }));
    return best && { ...(await standingOf(best)), own: best };
  }, [board, playerId]);
  const { data } = useQuery(query);
  if (!data?.rank || shown.slice(0, FIRST_ROWS).some(({ id }) => id === data.own.id)) return null;
  const figure = (
    <Link to={paths.run(data.own.id)}>
      <strong>{formatResult(data.own)}</strong>
      <UncheckedTag run={data.own} />
    </Link>
  );
  return <p className="message">{rich(words.ownPlace, { figure, rank: data.rank, count: data.of })}</p>;
}
