import { useCallback, useState } from 'react';
import { Link } from 'react-router-dom';
import { unrankedRuns } from '../../../storage/boards';
import { formatDate, formatNumber, formatTime } from '../../base/format';
import { paths } from '../../pages/paths';
import { useNames } from '../../players/players';
import { useQuery } from '../../base/query';
import type { BoardView } from './view';

const STEP = 25;

/** The board's runs that have no rank, so that they can still be found. */
export function Unranked({ view: { key, filter, mode } }: { view: BoardView }) {
  const [count, setCount] = useState(STEP);
  const { latest: runs = [] } = useQuery(useCallback(() => unrankedRuns(key, filter, count + 1), [key, filter, count]));
  const nameOf = useNames();
  if (runs.length === 0) return null;
  return (
    <section className="stack tight">
      <h2>{mode.rankBy === 'time' ? 'Runs that were not won' : 'Runs that do not rank'}</h2>
      <ul className="bullets">
        {runs.slice(0, count).map((run) => (
          <li key={run.id}>
            <Link to={paths.run(run.id)}>
              <bdi translate="no">{nameOf(run)}</bdi>: {formatNumber(run.score)} {mode.scoreLabel?.() ?? ''} after{' '}
              {formatTime(run.ticks)}, {formatDate(run.date)}
            </Link>
          </li>
        ))}
      </ul>
      {runs.length > count && (
        <button className="button quiet" onClick={() => setCount(count + STEP)}>
          Show earlier ones
        </button>
      )}
    </section>
  );
}
