import { Link } from 'react-router-dom';
import { catalog } from '../../../games/catalog';
import { countRuns } from '../../../storage/boards';
import { formatDate } from '../../base/format';
import { useQuery } from '../../base/query';
import { recordsAmong } from '../../boards/medals';
import { Records } from '../../boards/Records';
import { PasteChallenge } from '../../exchange/PasteChallenge';
import { SendBests } from '../../exchange/SendBests';
import { GameTile } from '../../field/GameTile';
import { Page } from '../../pages/Page';
import { paths } from '../../pages/paths';
import { usePlayer } from '../../players/players';
import { Who } from '../../players/Who';
import { More } from '../../ui/More';
import { rich } from '../../ui/rich';
import { Champions } from './Champions';
import { News, useNews } from './News';
import { words } from './words';

export function Overview() {
  const player = usePlayer();
  const { data: runs, failure } = useQuery(countRuns);
  const news = useNews(player.id);
  const records = recordsAmong(news?.bests ?? []).toSorted((a, b) => b.date - a.date);
  return (
    <Page title={words.overview.title()} back="sign" className="top">
      <div className="panel stack overview">
        {failure && <p role="alert">{failure}</p>}
        {/* The news has no fixed height, so nothing shows beneath it until it has come. */}
        {news && (
          <div className="columns">
            <div className="stack">
              <News player={player} {...news} />
              <div className="game-tiles" role="group" aria-label={words.overview.games()}>
                {catalog.map((info) => (
                  <GameTile
                    key={info.id}
                    info={info}
                    aria-label={info.title}
                    to={paths.board(info.id, { board: records.find(({ game }) => game === info.id)?.board })}
                  />
                ))}
              </div>
            </div>
            <div className="stack">
              <Champions />
              {runs === 0 ? (
                <p>{rich(words.overview.empty, { link: <Link to="/backup">{words.overview.import()}</Link> })}</p>
              ) : (
                <SendBests />
              )}
              <PasteChallenge />
              <More>
                <small>{words.champions.rule()}</small>
                {records.length > 0 && <h2>{words.overview.latest()}</h2>}
                <Records
                  runs={records}
                  detail={(run) => rich(words.overview.held, { name: <Who run={run} />, date: formatDate(run.date) })}
                />
              </More>
            </div>
          </div>
        )}
      </div>
    </Page>
  );
}
