import { useCallback, useState } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import { placeRun } from '../../../formats/board-key';
import { Refusal } from '../../../formats/refusal';
import { formatResult, formatSetup } from '../../base/format';
import { openBests } from '../../exchange/friends';
import { useTask } from '../../base/task';
import { Page } from '../../pages/Page';
import { Problem } from '../../pages/Problem';
import { AddToBoards } from './AddToBoards';
import { Name } from '../../players/Who';
import { rich } from '../../ui/rich';
import { words } from './words';

/** A friend's bests. Opening them adds nothing. */
export function BestsScreen() {
  const code = useParams().code ?? '';
  const navigate = useNavigate();
  const [progress, setProgress] = useState(0);
  const { value: bests, error } = useTask(useCallback((signal) => openBests(code, signal, setProgress), [code]));
  if (error instanceof Refusal)
    return <Problem title={words.bests.refused()}>{words.bests.unchanged({ cause: error.message })}</Problem>;
  if (error) throw error;
  return (
    <Page title={words.bests.title()} className="top">
      <section className="panel narrow stack">
        {!bests ? (
          <>
            <p>{words.bests.checking()}</p>
            <progress aria-label={words.bests.checking()} value={progress} />
            <button className="button quiet" onClick={() => void navigate('/', { replace: true })}>
              {words.bests.cancel()}
            </button>
          </>
        ) : (
          <>
            <h1>{rich(words.bests.of, { name: <Name>{bests[0]?.name ?? ''}</Name> })}</h1>
            <p>{words.bests.about()}</p>
            <AddToBoards challenges={bests} asBests to="/leaderboards" />
            <ul className="records">
              {bests.map(({ info, game, mode, setup, run, stats }) => {
                if (!run) return null;
                const { speed = 100, daily = null } = run;
                const placing = placeRun(info.id, game, setup, speed, daily);
                return (
                  <li key={placing.board}>
                    <p>
                      <span>
                        <span dir="auto">{info.title}</span>{' '}
                        <small>{formatSetup(mode, { ...placing, speed, daily })}</small>
                      </span>
                      {!stats && <small className="tag">{words.bests.unchecked()}</small>}
                      <strong>{formatResult({ ...run, mode: mode.id, rankBy: mode.rankBy })}</strong>
                    </p>
                  </li>
                );
              })}
            </ul>
          </>
        )}
      </section>
    </Page>
  );
}
