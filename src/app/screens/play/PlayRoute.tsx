import { useCallback, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { Refusal } from '../../../formats/refusal';
import { paths } from '../../model/paths';
import { usePlayers } from '../../model/players';
import { useTask } from '../../model/task';
import { Link } from '../../ui/Link';
import { Problem } from '../../widgets/Problem';
import type { GameProps } from '../../root/WithGame';
import { needsExtras, PlanError, planFrom, type Plan } from '../../model/play-request';
import { PlayScreen } from './PlayScreen';

interface Props extends GameProps {
  search: string;
  onRestart: () => void;
}

/** An ordinary address is planned at once, so that its first frame waits for nothing. */
function usePlan({ info, game, search }: Props): { plan?: Plan; error?: unknown } {
  const [first] = useState(() => {
    const params = new URLSearchParams(search);
    const player = usePlayers.getState().current;
    try {
      return { params, plan: planFrom(info, game, params, player), whole: !needsExtras(info, params, player) };
    } catch (error) {
      return { params, error };
    }
  });
  const complete = useCallback(
    async () =>
      first.plan && !first.whole
        ? (await import('../../model/resolve-request')).completePlan(first.plan, first.params)
        : undefined,
    [first],
  );
  const { value, error } = useTask(complete);
  return { plan: first.whole ? first.plan : value, error: first.error ?? error };
}

function Attempt(props: Props) {
  const { info, onRestart } = props;
  const { plan, error } = usePlan(props);
  if (plan) return <PlayScreen plan={plan} onRestart={onRestart} />;
  if (!error) return <div className="screen" data-game={info.id} aria-busy />;
  if (!(error instanceof Refusal)) throw error;
  const play = (
    <Link className="button" to={paths.play(info.id, { difficulty: 'normal' })}>
      Play {info.title}
    </Link>
  );
  return (
    <Problem title={error instanceof PlanError ? error.title : 'That cannot be played'} actions={play}>
      {error.message}
    </Problem>
  );
}

export function PlayRoute({ info, game }: GameProps) {
  const { key, search } = useLocation();
  const [attempts, setAttempts] = useState(0);
  const restart = useCallback(() => setAttempts((count) => count + 1), []);
  return <Attempt key={`${attempts} ${key} ${search}`} info={info} game={game} search={search} onRestart={restart} />;
}
