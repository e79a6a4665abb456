import { useCallback } from 'react';
import { Link } from 'react-router-dom';
import type { RunRow } from '../../../formats/rows';
import { catalog } from '../../../games/catalog';
import type { GameInfo } from '../../../games/contract';
import { countRuns } from '../../../storage/boards';
import { formatDate } from '../../base/format';
import { loadBests, recordsAmong } from '../../boards/medals';
import { paths } from '../../pages/paths';
import { useNames } from '../../players/players';
import { useQuery } from '../../base/query';
import { Page } from '../../pages/Page';
import { Plate } from '../../players/Plate';
import { Records } from '../../boards/Records';
import { SendBests } from '../../exchange/SendBests';
import { Champions } from './Champions';

const LATELY = 8;

export function Overview() {
  const { data: runs, failure } = useQuery(countRuns);
  const { data: records = [] } = useQuery(
    useCallback(async () => recordsAmong(await loadBests()).toSorted((a, b) => b.date - a.date), []),
  );
  const nameOf = useNames();
  const holder = (run: RunRow) => (
    <>
      <bdi translate="no">{nameOf(run)}</bdi>, {formatDate(run.date)}
    </>
  );
  const held = ({ id }: GameInfo): number => records.filter(({ game }) => game === id).length;
  return (
    <Page title="Leaderboards" className="top">
      <section className="panel stack">
        <h1>Leaderboards</h1>
        {failure && <p role="alert">{failure}</p>}
        {runs === 0 && (
          <p>
            No scores here yet. Play a game, or <Link to="/backup">import a backup</Link>.
          </p>
        )}
        <div className="columns">
          <div className="stack">
            <Champions />
            {runs !== 0 && <SendBests />}
          </div>
          <div className="stack">
            <h2>Each game’s boards</h2>
            <nav className="overview" aria-label="Games">
              {catalog
                .toSorted((a, b) => held(b) - held(a))
                .map((info) => (
                  <Plate key={info.id} info={info}>
                    <Link to={paths.board(info.id, { board: records.find(({ game }) => game === info.id)?.board })}>
                      {info.title}
                    </Link>
                  </Plate>
                ))}
            </nav>
            {records.length > 0 && <h2>Latest records</h2>}
            <Records runs={records.slice(0, LATELY)} detail={holder} />
            {records.length > LATELY && (
              <details className="more">
                <summary>Older records</summary>
                <Records runs={records.slice(LATELY)} detail={holder} />
              </details>
            )}
          </div>
        </div>
      </section>
    </Page>
  );
}
