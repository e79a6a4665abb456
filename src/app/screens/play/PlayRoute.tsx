import { useCallback, useEffect, useMemo, useReducer, useState } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { Refusal } from '../../../formats/refusal';
import type { Player } from '../../../formats/rows';
import type { GameInfo } from '../../../games/contract';
import { lastRun, noteLastRun } from '../../../storage/last-run';
import { useGame } from '../../base/loading';
import { plainConfig } from '../../play/match-config';
import { afterPath, paths } from '../../pages/paths';
import { isImmediate, parseRequest, type PlainRequest, type PlayRequest } from '../../play/play-request';
import { currentPlayer } from '../../players/players';
import { useTask } from '../../base/task';
import { Problem } from '../../pages/Problem';
import { PlayScreen } from './PlayScreen';
import { Practice } from './Practice';

interface Props {
  info: GameInfo;
  newSeed: () => string;
}

type AttemptProps<R> = Props & { request: R; player: Player; query: string; onRestart: () => void };

const Waiting = ({ info }: Pick<Props, 'info'>) => <div className="screen" data-game={info.id} aria-busy />;

function Refused({ info, error }: { info: GameInfo; error: unknown }) {
  if (!(error instanceof Refusal)) throw error;
  const action = { to: paths.play(info.id, { difficulty: 'normal' }), label: `Play ${info.title}` };
  return (
    <Problem title={error.title ?? 'That cannot be played'} action={action}>
      {error.message}
    </Problem>
  );
}

function Immediate({ info, request, player, newSeed, ...rest }: AttemptProps<PlainRequest>) {
  const game = useGame(info, request.mode);
  const [seed] = useState(newSeed);
  const config = useMemo(
    () => game && plainConfig({ info, game }, request, player, seed),
    [info, game, request, player, seed],
  );
  return config ? <PlayScreen config={config} {...rest} /> : <Waiting info={info} />;
}

function Resolved({ info, request, player, ...rest }: AttemptProps<PlayRequest>) {
  const resolve = useCallback(
    async () => (await import('../../play/resolve-request')).resolveRequest(info, request, player),
    [info, request, player],
  );
  const { value: config, error } = useTask(resolve);
  if (error instanceof Refusal && request.kind === 'turn') return <Navigate to={afterPath(request.id)} replace />;
  if (error) return <Refused info={info} error={error} />;
  if (config?.practice) return <Practice config={config} onRestart={rest.onRestart} />;
  return config ? <PlayScreen config={config} {...rest} /> : <Waiting info={info} />;
}

function Attempt(props: Omit<AttemptProps<unknown>, 'request' | 'player'>) {
  const [{ player, request, error }] = useState(() => {
    const current = currentPlayer();
    try {
      return { player: current, request: parseRequest(props.info, new URLSearchParams(props.query), current) };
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
  useEffect(() => noteLastRun(id), [id]);
  return <Navigate to={afterPath(id)} replace />;
}

export function PlayRoute(props: Props) {
  const { key, search } = useLocation();
  const [attempts, restart] = useReducer((count: number) => count + 1, 0);
  // A reload during the ending must not skip the result.
  const [{ id, endingAt }] = useState(lastRun);
  if (id && endingAt === location.hash) return <ToResult id={id} />;
  return <Attempt key={`${attempts} ${key} ${search}`} {...props} query={search.slice(1)} onRestart={restart} />;
}
