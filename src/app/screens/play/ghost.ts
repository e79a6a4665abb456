import { IDLE } from '../../../sim/input';
import { readReplay, type ReplayReader } from '../../../sim/replay';
import type { State } from '../../../sim/rules';
import { startRun, stepRecorded, stepRun, type Run } from '../../../sim/run';
import type { Look } from '../../../runtime/art';
import type { Opponent, Plan } from '../../play/plan';

/** A rival's run, followed beside the player's own game and never touching it. */
export interface Ghost {
  /** Brings it level with the player's tick. */
  follow(ticks: number): void;
  /** Its score at that tick or, where only its result is known, at its end. */
  score(): number;
  /** What to draw of it, until its ending has played out. */
  figure(): { state: State; look: Look } | undefined;
}

export function createGhost({ game, setup }: Pick<Plan, 'game' | 'setup'>, rival: Opponent): Ghost {
  const { result } = rival;
  let run = rival.kind === 'ghost' ? startRun(game, setup) : undefined;
  let reader: ReplayReader | undefined;
  let now = 0;
  const isGone = (its: Run): boolean =>
    its.state.outcome ? its.endingTicks >= game.endingTicks : its.ticks >= result.ticks;

  return {
    follow(ticks) {
      now = ticks;
      if (!run || rival.kind !== 'ghost') return;
      try {
        reader ??= readReplay(rival.replay);
        while (run.ticks + run.endingTicks < ticks && !isGone(run)) if (!stepRecorded(run, reader)) stepRun(run, IDLE);
      } catch {
        // Its damaged replay is no reason to end the player's run.
        run = undefined;
      }
    },
    score() {
      if (run) return run.state.score;
      if (rival.kind !== 'pace' || now >= result.ticks) return result.score;
      return rival.pace.gains.slice(0, Math.floor(now / rival.pace.every)).reduce((sum, gain) => sum + gain, 0);
    },
    figure: () => (run && rival.kind === 'ghost' && !isGone(run) ? { state: run.state, look: rival.look } : undefined),
  };
}
