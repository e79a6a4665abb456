import { useCallback, useState } from 'react';
import { useParams } from 'react-router-dom';
import { CUP_RULE, currentEvent } from '../../../formats/cup';
import { changeCup, loadCup } from '../../../storage/cups';
import { runsWithIds } from '../../../storage/runs';
import { reasonOf, useAction } from '../../base/action';
import { advanceCup, waitingTurns } from '../../rivals/cup';
import { useQuery } from '../../base/query';
import { unsavedRuns, useSaving } from '../../runs/saving';
import { useTask } from '../../base/task';
import { Confirm } from '../../ui/Confirm';
import { Message } from '../../ui/Message';
import { Page } from '../../pages/Page';
import { Problem } from '../../pages/Problem';
import { HandOver } from './HandOver';
import { Podium } from './Podium';
import { Standings } from './Standings';

async function load(id: string) {
  const cup = await loadCup(id);
  return cup ? { cup, runs: await runsWithIds(waitingTurns(cup)) } : null;
}

export function CupScreen() {
  const id = useParams().cup ?? '';
  const { data, failure } = useQuery(useCallback(() => load(id), [id]));
  const { error } = useTask(
    useCallback(async (signal: AbortSignal) => data && advanceCup(data.cup, data.runs, signal), [data]),
  );
  const saving = useSaving();
  const [ending, setEnding] = useState(false);
  const { said, act } = useAction();
  if (failure) return <Problem title="The cup cannot be read">{failure}</Problem>;
  if (data === null)
    return (
      <Problem title="No such cup" action={{ to: '/cup', label: 'New cup' }}>
        This browser has no cup at this address.
      </Problem>
    );
  if (!data) return <div className="screen" aria-busy />;
  const { cup, runs } = data;
  const waiting = waitingTurns(cup);
  const isSettling = runs.length > 0 || unsavedRuns(saving).some(({ run }) => waiting.includes(run.row.id));
  const event = cup.events[currentEvent(cup)];
  const [next, ...later] = cup.entrants.flatMap((entrant, seat) => {
    const turn = event?.turns[seat];
    return entrant.playerId && turn && turn.result === undefined ? { entrant, turn } : [];
  });
  function end(): void {
    setEnding(false);
    act(() => changeCup(id, (stored) => void (stored.ended = true)).then(() => undefined));
  }
  return (
    <Page title="The Pier Cup" back={{ to: '/cup', label: 'Cups' }} className="top">
      <div className="panel columns">
        {!event ? (
          <Podium cup={cup} />
        ) : isSettling || !next ? (
          <h1>Counting up…</h1>
        ) : (
          <HandOver cup={cup} event={event} {...next} hasCompany={later.length > 0} act={act} />
        )}
        <section className="stack tight">
          <h2>Standings</h2>
          <Standings cup={cup} />
          <small>{CUP_RULE}</small>
          {waiting.length > 0 && (
            <button className="button quiet" onClick={() => setEnding(true)}>
              End the cup
            </button>
          )}
          {error !== undefined && <p role="alert">{reasonOf(error)}</p>}
          <Message said={said} />
        </section>
      </div>
      {ending && (
        <Confirm title="End the cup here?" action="End it" onConfirm={end} onCancel={() => setEnding(false)}>
          The events that everyone has played decide it. Every run stays on its board.
        </Confirm>
      )}
    </Page>
  );
}
