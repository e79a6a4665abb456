import { useCallback, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { Refusal } from '../../storage/refusal';
import { paths } from '../paths';
import { usePlayers } from '../session/players';
import { useTask } from '../session/task';
import { Link } from '../shell/Link';
import { Problem } from '../shell/Problem';
import type { GameProps } from '../shell/WithGame';
import { needsExtras, PlanError, planFrom, type Plan } from './plan';
import { PlayScreen } from './PlayScreen';

interface Props extends GameProps {
  search: string;
  onRestart: () => void;
}

/** An ordinary address is planned at once, so that its first frame waits for nothing. */
function usePlan({ card, game, search }: Props): { plan?: Plan; error?: unknown } {
  const [first] = useState(() => {
    const params = new URLSearchParams(search);
    const player = usePlayers.getState().current;
    try {
      return { params, plan: planFrom(card, game, params, player), whole: !needsExtras(card, params, player) };
    } catch (error) {
      return { params, error };
    }
  });
  const complete = useCallback(
    async () =>
      first.plan && !first.whole ? (await import('./plan-extras')).completePlan(first.plan, first.params) : undefined,
    [first],
  );
  const { value, error } = useTask(complete);
  return { plan: first.whole ? first.plan : value, error: first.error ?? error };
}

function Attempt(props: Props) {
  const { card, onRestart } = props;
  const { plan, error } = usePlan(props);
  if (plan) return <PlayScreen plan={plan} onRestart={onRestart} />;
  if (!error) return <div className="screen" data-game={card.id} aria-busy />;
  if (!(error instanceof Refusal)) throw error;
  const play = (
    <Link className="button" to={paths.play(card.id, { difficulty: 'normal' })}>
      Play {card.title}
    </Link>
  );
  return (
    <Problem title={error instanceof PlanError ? error.title : 'That cannot be played'} actions={play}>
      {error.message}
    </Problem>
  );
}

export function PlayRoute({ card, game }: GameProps) {
  const { key, search } = useLocation();
  const [attempts, setAttempts] = useState(0);
  const restart = useCallback(() => setAttempts((count) => count + 1), []);
  return <Attempt key={`${attempts} ${key} ${search}`} card={card} game={game} search={search} onRestart={restart} />;
}
