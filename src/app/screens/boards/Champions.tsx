import { useCallback } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { isFriend } from '../../../formats/rows';
import { championsOf, loadBests, POINTS_RULE } from '../../boards/medals';
import { paths } from '../../pages/paths';
import { useNames } from '../../players/players';
import { useQuery } from '../../base/query';
import { useToday } from '../../base/today';
import { Tabs } from '../../ui/Tabs';
import { Medals } from '../../boards/Medals';
import { startOf } from './view';

const SPANS = [
  { id: 'all', label: 'All time' },
  { id: 'week', label: 'This week' },
] as const;

/** One table across all games. */
export function Champions() {
  const [params, setParams] = useSearchParams();
  const span = params.get('period') === 'week' ? 'week' : 'all';
  const since = startOf(span, useToday());
  const { latest: champions } = useQuery(
    useCallback(async () => championsOf(await loadBests(undefined, since)), [since]),
  );
  const nameOf = useNames();
  return (
    <section className="stack tight">
      <div className="panel-head">
        <h2>Champions</h2>
        <Tabs
          legend="Period"
          options={SPANS}
          value={span}
          onChange={(id) => setParams(id === 'week' ? { period: id } : {}, { replace: true })}
        />
      </div>
      {champions?.length === 0 && (
        <p className="card">
          {span === 'week'
            ? 'Nobody has played in the last seven days.'
            : 'Beat a bronze mark in any game to take the lead.'}
        </p>
      )}
      <table className="champions" aria-label="Champions">
        <tbody>
          {champions?.map((champion, i) => (
            <tr key={champion.playerId} data-player={champion.playerId}>
              <td className="board-rank">
                {champion.points > 0 ? <span data-place={i + 1}>{i + 1}</span> : <span>–</span>}
              </td>
              <th scope="row">
                <Link to={paths.player(champion.playerId)}>
                  <bdi translate="no">{nameOf(champion)}</bdi>
                </Link>{' '}
                {isFriend(champion) && <small className="tag">friend</small>}
              </th>
              <td>
                <Medals medals={champion.medals} />
              </td>
              <td>
                <strong>{champion.points}</strong>
                <span className="unseen"> points</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>{POINTS_RULE}</small>
    </section>
  );
}
