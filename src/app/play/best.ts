import { useEffect, useState } from 'react';
import type { RunRow } from '../../storage/rows';
import { placeRun } from '../judging';
import { useShell } from '../session/shell';
import type { Match } from './match';
import type { Plan } from './plan';

async function loadBest({ card, game, setup, speed, daily, player }: Plan): Promise<RunRow | undefined> {
  const { bestRun } = await import('../../storage/boards');
  return bestRun(placeRun(card.id, game, setup, speed, daily).board, { playerId: player.id });
}

/** The player's best on this run's board. Passing it is marked in play. */
export function useBest(plan: Plan, match: Match): RunRow | undefined {
  const settled = useShell((shell) => shell.settled);
  const [best, setBest] = useState<RunRow>();
  useEffect(() => {
    // Play goes on without it if storage fails, which the result screen will report.
    if (settled) loadBest(plan).then(setBest, () => {});
  }, [plan, settled]);
  useEffect(() => {
    if (best?.rankBy !== 'score' || best.score <= 0) return undefined;
    const stop = match.readout.store.subscribe(({ score }) => {
      if (score <= best.score) return;
      stop();
      match.celebrate();
    });
    return stop;
  }, [best, match]);
  return best;
}
