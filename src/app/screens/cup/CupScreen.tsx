import { useCallback, useState } from 'react';
import { useParams } from 'react-router-dom';
import { currentEvent, type Entrant } from '../../../formats/cup';
import { changeCup, loadCup } from '../../../storage/cups';
import { runsWithIds } from '../../../storage/runs';
import { reasonOf, useAction } from '../../base/action';
import { advanceCup, seatedPlayers, waitingTurns } from '../../rivals/cup';
import { useQuery } from '../../base/query';
import { unsavedRuns, useSaving } from '../../runs/saving';
import { useTask } from '../../base/task';
import { Confirm } from '../../ui/Confirm';
import { Message } from '../../ui/Message';
import { LoadingPage, Page } from '../../pages/Page';
import { Problem } from '../../pages/Problem';
import { HandOver } from './HandOver';
import { Podium } from './Podium';
import { Standings } from './Standings';
import { rich } from '../../ui/rich';
import { Undoable } from '../../ui/Undoable';
import { useEntrantNames } from './entrants';
import { words } from './words';

async function load(id: string) {
  const cup = await loadCup(id);
  if (!cup) return null;
  const [runs, players] = await Promise.all([runsWithIds(waitingTurns(cup)), seatedPlayers(cup)]);
  const turns = cup.events[currentEvent(cup)]?.turns ?? [];
  const waiting = cup.entrants.flatMap((entrant, seat) => {
    const turn = turns[seat];
    return entrant.playerId && turn && turn.result === undefined ? { entrant, turn, seat, player: players[seat] } : [];
  });
  return {
    cup,
    runs,
    absent: waiting.flatMap(({ player, seat }) => (player ? [] : seat)),
    present: waiting.flatMap(({ player, ...rest }) => (player ? { ...rest, player } : [])),
  };
}

interface Skip {
  event: number;
  seat: number;
  entrant: Entrant;
}

export function CupScreen() {
  const id = useParams().cup ?? '';
  const { data, failure } = useQuery(useCallback(() => load(id), [id]));
  const { error } = useTask(
    useCallback(async (signal: AbortSignal) => data && advanceCup(data.cup, data.runs, data.absent, signal), [data]),
  );
  const saving = useSaving();
  const [ending, setEnding] = useState(false);
  const [skips, setSkips] = useState<readonly Skip[]>([]);
  const nameOf = useEntrantNames();
  const { said, act } = useAction();
  if (failure) return <Problem title={words.unreadable()}>{failure}</Problem>;
  if (data === null)
    return (
      <Problem title={words.missing.title()} action={{ to: '/cup', label: words.newCup() }}>
        {words.missing.text()}
      </Problem>
    );
  if (!data) return <LoadingPage />;
  const {
    cup,
    runs,
    present: [next, ...later],
  } = data;
  const waiting = waitingTurns(cup);
  const isSettling = runs.length > 0 || unsavedRuns(saving).some(({ run }) => waiting.includes(run.row.id));
  const event = cup.events[currentEvent(cup)];
  const lastSkip = skips.at(-1);

  /** A turn that has been played meanwhile, in another tab, stays as it is. */
  async function setSkipped(skip: Skip, isSkipped: boolean): Promise<undefined> {
    await changeCup(id, ({ events }) => {
      const turn = events[skip.event]?.turns[skip.seat];
      if (turn && !turn.result) turn.result = isSkipped ? null : undefined;
    });
    setSkips((all) => (isSkipped ? [...all, skip] : all.filter((each) => each !== skip)));
  }
  function end(): void {
    setEnding(false);
    setSkips([]);
    act(() => changeCup(id, (stored) => void (stored.ended = true)).then(() => undefined));
  }
  return (
    <Page title={words.title()} back={{ to: '/cup', label: words.cups() }} className="top">
      <div className="panel columns">
        <div className="stack">
          {!event ? (
            <Podium cup={cup} />
          ) : isSettling || !next ? (
            <h1>{words.counting()}</h1>
          ) : (
            <HandOver
              cup={cup}
              event={event}
              {...next}
              hasCompany={later.length > 0}
              onSkip={() => act(() => setSkipped({ ...next, event: currentEvent(cup) }, true))}
            />
          )}
          {lastSkip && (
            <Message
              said={{
                text: (
                  <Undoable onUndo={() => act(() => setSkipped(lastSkip, false))}>
                    {rich(words.skipped, { name: <bdi translate="no">{nameOf(lastSkip.entrant)}</bdi> })}
                  </Undoable>
                ),
              }}
            />
          )}
        </div>
        <section className="stack tight">
          <h2>{words.standings()}</h2>
          <Standings cup={cup} />
          <small>{words.rule()}</small>
          {waiting.length > 0 && (
            <button className="button quiet" onClick={() => setEnding(true)}>
              {words.end.button()}
            </button>
          )}
          {error !== undefined && <p role="alert">{reasonOf(error)}</p>}
          <Message said={said} />
        </section>
      </div>
      {ending && (
        <Confirm
          title={words.end.question()}
          action={words.end.confirm()}
          onConfirm={end}
          onCancel={() => setEnding(false)}
        >
          {words.end.text()}
        </Confirm>
      )}
    </Page>
  );
}
