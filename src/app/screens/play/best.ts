import { useEffect, useState } from 'react';
import type { RunRow } from '../../../formats/rows';
import { placeRun } from '../../model/boards';
import { useShell } from '../../model/activity';
import type { Match } from './match';
import type { Plan } from '../../model/play-request';

async function loadBest({ info, game, setup, speed, daily, player }: Plan): Promise<RunRow | undefined> {
  const { bestRun } = await import('../../../storage/boards');
  return bestRun(placeRun(info.id, game, setup, speed, daily).board, { playerId: player.id });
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
