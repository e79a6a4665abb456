import { useCallback, useMemo, useState } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { paths } from '../paths';
import { usePlayers } from '../session/players';
import { Problem } from '../shell/Problem';
import type { GameProps } from '../shell/WithGame';
import { PlanError, planFrom } from './plan';
import { PlayScreen } from './PlayScreen';

function Attempt({ card, game, search, onRestart }: GameProps & { search: string; onRestart: () => void }) {
  const plan = useMemo(() => {
    try {
      return planFrom(card, game, new URLSearchParams(search), usePlayers.getState().current);
    } catch (error) {
      if (error instanceof PlanError) return error;
      throw error;
    }
  }, [card, game, search]);
  if (!(plan instanceof PlanError)) return <PlayScreen plan={plan} onRestart={onRestart} />;
  const play = (
    <Link className="button" to={paths.play(card.id)}>
      Play {card.title}
    </Link>
  );
  return (
    <Problem title={plan.title} actions={play}>
      {plan.message}
    </Problem>
  );
}

export function PlayRoute({ card, game }: GameProps) {
  const { search } = useLocation();
  const [attempts, setAttempts] = useState(0);
  const restart = useCallback(() => setAttempts((count) => count + 1), []);
  return <Attempt key={`${attempts} ${search}`} card={card} game={game} search={search} onRestart={restart} />;
}
