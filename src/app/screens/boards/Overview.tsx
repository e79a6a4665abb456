import { useCallback } from 'react';
import { Link } from 'react-router-dom';
import type { RunRow } from '../../../formats/rows';
import { catalog } from '../../../games/catalog';
import type { GameInfo } from '../../../games/contract';
import { countRuns } from '../../../storage/boards';
import { formatDate } from '../../base/format';
import { loadBests, recordsAmong } from '../../boards/medals';
import { paths } from '../../pages/paths';
import { Who } from '../../players/Who';
import { useQuery } from '../../base/query';
import { Page } from '../../pages/Page';
import { Plate } from '../../players/Plate';
import { Records } from '../../boards/Records';
import { SendBests } from '../../exchange/SendBests';
import { Champions } from './Champions';
import { rich } from '../../ui/rich';
import { words } from './words';

const LATELY = 8;

export function Overview() {
  const { data: runs, failure } = useQuery(countRuns);
  const { data: records = [] } = useQuery(
    useCallback(async () => recordsAmong(await loadBests()).toSorted((a, b) => b.date - a.date), []),
  );
  const holder = (run: RunRow) => (
    <>
      <Who run={run} />
      <span>{`, ${formatDate(run.date)}`}</span>
    </>
  );
  const held = ({ id }: GameInfo): number => records.filter(({ game }) => game === id).length;
  return (
    <Page title={words.overview.title()} className="top">
      <section className="panel stack">
        <h1>{words.overview.title()}</h1>
        {failure && <p role="alert">{failure}</p>}
        {runs === 0 && (
          <p>{rich(words.overview.empty, { link: <Link to="/backup">{words.overview.import()}</Link> })}</p>
        )}
        <div className="columns">
          <div className="stack">
            <Champions />
            {runs !== 0 && <SendBests />}
          </div>
          <div className="stack">
            <h2>{words.overview.boards()}</h2>
            <div role="group" className="overview" aria-label={words.overview.games()}>
              {catalog
                .toSorted((a, b) => held(b) - held(a))
                .map((info) => (
                  <Plate key={info.id} info={info}>
                    <Link to={paths.board(info.id, { board: records.find(({ game }) => game === info.id)?.board })}>
                      {info.title}
                    </Link>
                  </Plate>
                ))}
            </div>
            {records.length > 0 && <h2>{words.overview.latest()}</h2>}
            <Records runs={records.slice(0, LATELY)} detail={holder} />
            {records.length > LATELY && (
              <details className="more">
                <summary>{words.overview.older()}</summary>
                <Records runs={records.slice(LATELY)} detail={holder} />
              </details>
            )}
          </div>
        </div>
      </section>
    </Page>
  );
}
