import { useCallback } from 'react';
import { catalog } from '../../games/catalog';
import type { Card, Game } from '../../games/contract';
import { DIFFICULTIES } from '../../sim/tuning';
import { bestRun, countRuns, gameTallies } from '../../storage/boards';
import { capitalise, countOf, formatMark } from '../format';
import { presetBoard } from '../judging';
import { paths } from '../paths';
import { useNames } from '../session/players';
import { useQuery } from '../session/query';
import { Link } from '../shell/Link';
import { Page } from '../shell/Page';
import { Plate } from '../shell/Plate';
import { useGame } from '../shell/WithGame';

/** The best on each ordinary board that has been played; undefined where no run on it ranks. */
async function loadBests(card: Card, game: Game) {
  const played = new Set((await gameTallies(card.id)).map((total) => total.board));
  const ordinary = card.modes.flatMap((mode) =>
    DIFFICULTIES.map((difficulty) => presetBoard(card.id, game, mode.id, difficulty)),
  );
  const entries = await Promise.all(
    ordinary.filter((board) => played.has(board)).map(async (board) => [board, await bestRun(board)] as const),
  );
  return { bests: new Map(entries), others: [...played].filter((board) => !ordinary.includes(board)) };
}

function Bests({ card, game }: { card: Card; game: Game }) {
  const { data } = useQuery(useCallback(() => loadBests(card, game), [card, game]));
  const nameOf = useNames();
  return (
    <>
      <table className="bests" aria-label={card.title}>
        <thead>
          <tr>
            <th scope="col">
              <span className="unseen">Mode</span>
            </th>
            {DIFFICULTIES.map((difficulty) => (
              <th key={difficulty} scope="col">
                {capitalise(difficulty)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {card.modes.map((mode) => (
            <tr key={mode.id}>
              <th scope="row">{mode.title}</th>
              {DIFFICULTIES.map((difficulty) => {
                const board = presetBoard(card.id, game, mode.id, difficulty);
                const best = data?.bests.get(board);
                return (
                  <td key={difficulty}>
                    <Link to={paths.board(card.id, { mode: mode.id, difficulty })} className={best && 'set'}>
                      {best && <strong>{formatMark(best)}</strong>}
                      <small>
                        {best ? <bdi>{nameOf(best)}</bdi> : data?.bests.has(board) ? 'no win yet' : 'untried'}
                      </small>
                    </Link>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {data?.others[0] && (
        <Link to={paths.board(card.id, { board: data.others[0] })}>{countOf(data.others.length, 'other board')}</Link>
      )}
    </>
  );
}

function GameBests({ card }: { card: Card }) {
  const game = useGame(card);
  return (
    <section className="stack tight">
      <Plate card={card}>
        <Link to={paths.board(card.id)}>{card.title}</Link>
      </Plate>
      {game && <Bests card={card} game={game} />}
    </section>
  );
}

export function Overview() {
  const { data: runs, failure } = useQuery(countRuns);
  return (
    <Page title="Leaderboards" className="top">
      <section className="panel stack roomy">
        <h1>Leaderboards</h1>
        {failure && <p role="alert">{failure}</p>}
        <p>
          {runs === 0 ? (
            <>
              No scores here yet. Play a game, or <Link to="/backup">import a backup</Link>.
            </>
          ) : (
            `The high-water marks of this browser${runs ? `, from ${countOf(runs, 'run')}` : ''}.`
          )}
        </p>
        <div className="overview">
          {catalog.map((card) => (
            <GameBests key={card.id} card={card} />
          ))}
        </div>
      </section>
    </Page>
  );
}
