import { useCallback } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { championsOf, loadBests } from '../../boards/medals';
import { paths } from '../../pages/paths';
import { Who } from '../../players/Who';
import { useQuery } from '../../base/query';
import { useToday } from '../../base/today';
import { Tabs } from '../../ui/Tabs';
import { Medals } from '../../boards/Medals';
import { periodOf } from './view';
import { words } from './words';

/** One table across all games. */
export function Champions() {
  const [params, setParams] = useSearchParams();
  const span = params.get('period') === 'week' ? 'week' : 'all';
  const today = useToday();
  const { latest: champions } = useQuery(
    useCallback(async () => championsOf(await loadBests(undefined, periodOf(span, today))), [span, today]),
  );
  const spans = [
    { id: 'all', label: words.filters.period.all() },
    { id: 'week', label: words.champions.week() },
  ];
  return (
    <section className="stack tight">
      <div className="panel-head">
        <h2>{words.champions.title()}</h2>
        <Tabs
          legend={words.filters.period.label()}
          options={spans}
          value={span}
          onChange={(id) => setParams(id === 'week' ? { period: id } : {}, { replace: true })}
        />
      </div>
      {champions?.length === 0 && <p className="card">{words.champions.none()}</p>}
      <table className="champions" aria-label={words.champions.title()}>
        <tbody>
          {champions?.map((champion, i) => (
            <tr key={champion.playerId} data-player={champion.playerId}>
              <td className="board-rank">
                {champion.points > 0 ? <span data-place={i + 1}>{i + 1}</span> : <span>–</span>}
              </td>
              <th scope="row">
                <Link to={paths.player(champion.playerId)}>
                  <Who run={champion} />
                </Link>
              </th>
              <td>
                <Medals medals={champion.medals} />
              </td>
              <td>
                <strong>{champion.points}</strong>
                <span className="unseen">{` ${words.champions.points({ count: champion.points })}`}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
