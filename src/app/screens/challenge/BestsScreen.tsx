import { useCallback } from 'react';
import { useParams } from 'react-router-dom';
import { placeRun } from '../../../formats/board-key';
import { displayName } from '../../../formats/names';
import { Refusal } from '../../../formats/refusal';
import { formatMark, formatSetup } from '../../base/format';
import { openBests } from '../../exchange/friends';
import { useTask } from '../../base/task';
import { Page } from '../../pages/Page';
import { Problem } from '../../pages/Problem';
import { AddToBoards } from './AddToBoards';

/** A friend's bests. Opening them adds nothing. */
export function BestsScreen() {
  const code = useParams().code ?? '';
  const { value: bests, error } = useTask(useCallback(() => openBests(code), [code]));
  if (error instanceof Refusal)
    return <Problem title="These bests cannot be opened">{error.message} Nothing was changed.</Problem>;
  if (error) throw error;
  return (
    <Page title="A friend’s bests" className="top">
      <section className="panel narrow stack">
        {!bests ? (
          <p>Checking each run against its replay…</p>
        ) : (
          <>
            <h1>
              <bdi translate="no">{displayName(bests[0]?.name ?? '')}</bdi>’s bests
            </h1>
            <p>Add them, and they stand on your boards as a friend’s, to watch and to race.</p>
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
                        {info.title} <small>{formatSetup(mode, { ...placing, speed, daily })}</small>
                      </span>
                      {!stats && <small className="tag">unchecked: no replay</small>}
                      <strong>{formatMark({ ...run, rankBy: mode.rankBy })}</strong>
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
