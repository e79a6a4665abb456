import { useCallback } from 'react';
import { Link } from 'react-router-dom';
import { presetBoard } from '../../../formats/board-key';
import { catalog } from '../../../games/catalog';
import type { GameInfo, ModeProps } from '../../../games/contract';
import { DIFFICULTIES } from '../../../sim/tuning';
import { bestRun, countRuns, gameTallies } from '../../../storage/boards';
import { ordinaryBoards } from '../../model/chosen-board';
import { capitalise, countOf, formatMark } from '../../model/format';
import { useModes } from '../../model/loading';
import { paths } from '../../model/paths';
import { useNames } from '../../model/players';
import { useQuery } from '../../model/query';
import { Page } from '../../widgets/Page';
import { Plate } from '../../widgets/Plate';

/** The best on each ordinary board that has been played; undefined where no run on it ranks. */
async function loadBests(info: GameInfo, modes: readonly ModeProps[]) {
  const played = new Set((await gameTallies(info.id)).map((total) => total.board));
  const ordinary = ordinaryBoards(modes);
  const entries = await Promise.all(
    ordinary.filter((board) => played.has(board)).map(async (board) => [board, await bestRun(board)] as const),
  );
  return { bests: new Map(entries), others: [...played].filter((board) => !ordinary.includes(board)) };
}

function Bests({ info, modes }: { info: GameInfo; modes: readonly ModeProps[] }) {
  const { data } = useQuery(useCallback(() => loadBests(info, modes), [info, modes]));
  const nameOf = useNames();
  return (
    <>
      <table className="bests" aria-label={info.title}>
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
          {modes.map(({ game, mode }) => (
            <tr key={mode.id}>
              <th scope="row">{mode.title}</th>
              {DIFFICULTIES.map((difficulty) => {
                const board = presetBoard(info.id, game, mode.id, difficulty);
                const best = data?.bests.get(board);
                return (
                  <td key={difficulty}>
                    <Link to={paths.board(info.id, { mode: mode.id, difficulty })} className={best && 'set'}>
                      {best && <strong>{formatMark(best)}</strong>}
                      <small>
                        {best ? (
                          <bdi translate="no">{nameOf(best)}</bdi>
                        ) : data?.bests.has(board) ? (
                          'no win yet'
                        ) : (
                          'untried'
                        )}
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
        <Link to={paths.board(info.id, { board: data.others[0] })}>{countOf(data.others.length, 'other board')}</Link>
      )}
    </>
  );
}

function GameBests({ info }: { info: GameInfo }) {
  const modes = useModes(info);
  return (
    <section className="stack tight">
      <Plate info={info}>
        <Link to={paths.board(info.id)}>{info.title}</Link>
      </Plate>
      {modes && <Bests info={info} modes={modes} />}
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
          {catalog.map((info) => (
            <GameBests key={info.id} info={info} />
          ))}
        </div>
      </section>
    </Page>
  );
}
