import { useCallback, useState } from 'react';
import { Link } from 'react-router-dom';
import { unrankedRuns } from '../../../storage/boards';
import { formatDate, formatNumber, formatTime } from '../../base/format';
import { paths } from '../../pages/paths';
import { Who } from '../../players/Who';
import { useQuery } from '../../base/query';
import type { BoardView } from './view';
import { rich } from '../../ui/rich';
import { words } from './words';

const STEP = 25;

/** The board's runs that have no rank, so that they can still be found. */
export function Unranked({ view: { key, filter, mode } }: { view: BoardView }) {
  const [count, setCount] = useState(STEP);
  const { latest: runs = [] } = useQuery(useCallback(() => unrankedRuns(key, filter, count + 1), [key, filter, count]));
  if (runs.length === 0) return null;
  return (
    <section className="stack tight">
      <h2>{words.unranked[mode.rankBy]()}</h2>
      <ul className="bullets">
        {runs.slice(0, count).map((run) => (
          <li key={run.id}>
            <Link to={paths.run(run.id)}>
              {rich(words.unranked.run, {
                name: <Who run={run} />,
                score: `${formatNumber(run.score)} ${mode.scoreLabel?.() ?? ''}`.trim(),
                time: formatTime(run.ticks),
                date: formatDate(run.date),
              })}
            </Link>
          </li>
        ))}
      </ul>
      {runs.length > count && (
        <button className="button quiet" onClick={() => setCount(count + STEP)}>
          {words.unranked.more()}
        </button>
      )}
    </section>
  );
}
