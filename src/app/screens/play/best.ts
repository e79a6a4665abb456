import { useEffect, useState } from 'react';
import { placeRun } from '../../../formats/board-key';
import type { RunRow } from '../../../formats/rows';
import { afterPaint } from '../../model/activity';
import type { MatchConfig } from '../../model/match-config';
import type { Match } from './match';

async function loadBest({ info, game, setup, speed, daily, player }: MatchConfig): Promise<RunRow | undefined> {
  const { bestRun } = await import('../../../storage/boards');
  return bestRun(placeRun(info.id, game, setup, speed, daily).board, { playerId: player.id });
}

/** The player's best on this run's board. Passing it is marked in play. */
export function useBest(config: MatchConfig, match: Match): RunRow | undefined {
  const [best, setBest] = useState<RunRow>();
  // Play goes on without it if storage fails, which the result screen will report.
  useEffect(() => afterPaint(() => void loadBest(config).then(setBest, () => {})), [config]);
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
