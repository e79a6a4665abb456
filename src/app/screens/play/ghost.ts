import { IDLE } from '../../../sim/input';
import { readReplay } from '../../../sim/replay';
import { startRun, stepRun, type Run } from '../../../sim/run';
import type { Look } from '../../../stage/art';
import type { MatchConfig } from '../../model/match-config';

/** A rival's replay, run beside the player's own game and never touching it. */
export interface Ghost {
  run: Run;
  look: Look;
  /** Brings it level with the player's tick. */
  follow(ticks: number): void;
  /** It has ended, and its ending has played out. */
  gone(): boolean;
}

export function createGhost({ game, setup, rival }: MatchConfig): Ghost | undefined {
  if (!rival?.ghost) return undefined;
  const { rules, replay, look } = rival.ghost;
  const reader = readReplay(replay);
  const run = startRun(rules, setup);
  const gone = (): boolean => (run.state.outcome ? run.endingTicks >= game.endingTicks : run.ticks >= reader.ticks);
  return {
    run,
    look,
    gone,
    follow(ticks) {
      while (run.ticks + run.endingTicks < ticks && !gone()) stepRun(run, run.state.outcome ? IDLE : reader.next());
    },
  };
}
