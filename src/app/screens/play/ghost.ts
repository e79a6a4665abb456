import { IDLE } from '../../../sim/input';
import { readReplay } from '../../../sim/replay';
import { startRun, stepRun, type Run } from '../../../sim/run';
import type { Plan } from '../../model/play-request';

/** A rival's replay, run beside the player's own game and never touching it. */
export interface Ghost {
  run: Run;
  /** Brings it level with the player's tick. */
  follow(ticks: number): void;
  /** It has ended, and its ending has played out. */
  gone(): boolean;
}

export function createGhost({ game, setup, rival }: Plan): Ghost | undefined {
  if (!rival?.replay) return undefined;
  const reader = readReplay(rival.replay);
  const run = startRun(game, setup);
  const gone = (): boolean => (run.state.outcome ? run.endingTicks >= game.endingTicks : run.ticks >= reader.ticks);
  return {
    run,
    gone,
    follow(ticks) {
      while (run.ticks + run.endingTicks < ticks && !gone()) stepRun(run, run.state.outcome ? IDLE : reader.next());
    },
  };
}
