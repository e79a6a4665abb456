import { IDLE } from '../../../sim/input';
import { readReplay, type ReplayReader } from '../../../sim/replay';
import type { State } from '../../../sim/rules';
import { startRun, stepRun, type Run } from '../../../sim/run';
import type { Look } from '../../../stage/art';
import type { MatchConfig } from '../../play/match-config';

/** A rival's run, followed beside the player's own game and never touching it. */
export interface Ghost {
  /** Brings it level with the player's tick. */
  follow(ticks: number): void;
  /** Its score at that tick or, where only its result is known, at its end. */
  score(): number;
  /** What to draw of it, until its ending has played out. */
  figure(): { state: State; look: Look } | undefined;
}

export function createGhost({ game, setup, rival }: Pick<MatchConfig, 'game' | 'setup' | 'rival'>): Ghost | undefined {
  if (!rival) return undefined;
  const { result, pace, ghost } = rival;
  let run = ghost && startRun(ghost.rules, setup);
  let reader: ReplayReader | undefined;
  let now = 0;
  const isGone = ({ state, ticks, endingTicks }: Run): boolean =>
    state.outcome ? endingTicks >= game.endingTicks : ticks >= result.ticks;
  return {
    follow(ticks) {
      now = ticks;
      if (!run || !ghost) return;
      try {
        reader ??= readReplay(ghost.replay);
        while (run.ticks + run.endingTicks < ticks && !isGone(run))
          stepRun(run, run.state.outcome ? IDLE : reader.next());
      } catch {
        // Its damaged replay is no reason to end the player's run.
        run = undefined;
      }
    },
    score() {
      if (run) return run.state.score;
      if (!pace || now >= result.ticks) return result.score;
      return pace.gains.slice(0, Math.floor(now / pace.every)).reduce((sum, gain) => sum + gain, 0);
    },
    figure: () => (run && ghost && !isGone(run) ? { state: run.state, look: ghost.look } : undefined),
  };
}
