import { useCallback, useEffect, useMemo, useReducer, useState } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import { Refusal } from '../../../formats/refusal';
import type { Player } from '../../../formats/rows';
import type { GameInfo } from '../../../games/contract';
import { withAllWords } from '../../../words/loading';
import { lastRun, noteLastRun } from '../../../storage/last-run';
import { useGame, useLoaded } from '../../base/loading';
import { useTask } from '../../base/task';
import { afterPath, paths } from '../../pages/paths';
import { Problem } from '../../pages/Problem';
import { caughtUp } from '../../play/catch-up';
import { plainPlan, type Plan } from '../../play/plan';
import { isImmediate, parseRequest, type PlainRequest, type PlayRequest } from '../../play/play-request';
import { currentPlayer } from '../../players/players';
import { PlayScreen } from './PlayScreen';
import type { Visit } from './visit';
import { words } from './words';

interface Props {
  info: GameInfo;
  newSeed: () => string;
}

type AttemptProps<R> = Props & { request: R; player: Player; visit: Visit };

const Waiting = ({ info }: Pick<Props, 'info'>) => <div className="screen" data-game={info.id} aria-busy />;

function Refused({ info, error }: { info: GameInfo; error: unknown }) {
  if (!(error instanceof Refusal)) throw error;
  const action = { to: paths.play(info.id), label: words.play({ game: info.title }) };
  return (
    <Problem title={error.title ?? words.refused()} action={action}>
      {error.message}
    </Problem>
  );
}

function Immediate({ info, request, player, newSeed, visit }: AttemptProps<PlainRequest>) {
  const game = useGame(info, request.mode);
  const [seed] = useState(newSeed);
  const plan = useMemo(
    () => game && plainPlan({ info, game }, request, player, seed),
    [info, game, request, player, seed],
  );
  return plan ? <PlayScreen plan={plan} visit={visit} /> : <Waiting info={info} />;
}

const loadPractice = () => import('./Practice');

function Practice(props: { plan: Plan; visit: Visit }) {
  const practice = useLoaded(loadPractice);
  return practice && <practice.Practice {...props} />;
}

function Resolved({ info, request, player, visit }: AttemptProps<PlayRequest>) {
  const resolve = useCallback(async () => {
    const { resolveRequest } = await withAllWords(import('../../play/resolve-request'));
    return caughtUp(await resolveRequest(info, request, player));
  }, [info, request, player]);
  const { value: plan, error } = useTask(resolve);
  if (error instanceof Refusal && request.kind === 'turn') return <Navigate to={afterPath(request.id)} replace />;
  if (error) return <Refused info={info} error={error} />;
  if (!plan) return <Waiting info={info} />;
  return plan.keeping.kind === 'practice' ? (
    <Practice plan={plan} visit={visit} />
  ) : (
    <PlayScreen plan={plan} visit={visit} />
  );
}

function Attempt(props: Props & { visit: Visit }) {
  const [{ player, request, error }] = useState(() => {
    const current = currentPlayer();
    try {
      return { player: current, request: parseRequest(props.info, props.visit.params, current) };
    } catch (refusal) {
      return { player: current, error: refusal };
    }
  });
  if (!request) return <Refused info={props.info} error={error} />;
  return isImmediate(request) ? (
    <Immediate {...props} request={request} player={player} />
  ) : (
    <Resolved {...props} request={request} player={player} />
  );
}

function ToResult({ id }: { id: string }) {
  useEffect(() => {
    noteLastRun(id);
  }, [id]);
  return <Navigate to={afterPath(id)} replace />;
}

export function PlayRoute({ query, ...props }: Props & { query: string }) {
  const navigate = useNavigate();
  const [attempts, restart] = useReducer((count: number) => count + 1, 0);
  const address = `#${paths.play(props.info.id)}${query && '?'}${query}`;
  // A reload during the ending must not skip the result.
  const [{ id, endingAt }] = useState(lastRun);
  if (id && endingAt === address) return <ToResult id={id} />;

  function replace(to: string): void {
    void navigate(to, { replace: true });
    restart();
  }
  const visit = { address, params: new URLSearchParams(query), restart, replace };
  return <Attempt key={`${attempts} ${query}`} {...props} visit={visit} />;
}
