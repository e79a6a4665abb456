import type { Game } from '../../../games/contract';
import { describeMoment } from '../../../games/naming';
import { IDLE, type Input } from '../../../sim/input';
import { decodeReplay } from '../../../sim/replay';
import type { Emit, Setup } from '../../../sim/rules';
import { copyRun, questionOf, startRun, stepRecorded, stepRun, type Run } from '../../../sim/run';
import { pickInput } from '../../../sim/offers';

const SNAPSHOT_TICKS = 600;

export interface Moment {
  tick: number;
  text: string;
}

/** A replay that can be entered at any tick. */
export interface Timeline {
  ticks: number;
  /** The key moments in the part surveyed so far. */
  moments: readonly Moment[];
  /** Surveys the next ten seconds, and says whether any are left. */
  survey(): boolean;
  /** A run of its own that stands at `tick`. */
  runAt(tick: number): Run;
  /** Which of the choices that a run is waiting on was taken. */
  takenIn(run: Run): number;
  /** Steps a run by its next recorded input, or through its ending. It returns what the player's hands did. */
  step(run: Run, emit?: Emit): Input;
}

export function createTimeline(game: Game, setup: Setup, replay: Uint8Array): Timeline {
  const inputs = decodeReplay(replay);
  const scout = startRun(game, setup);
  const snapshots = [copyRun(scout)];
  const moments: Moment[] = [];
  const ended = (run: Run): boolean => run.ticks >= inputs.length || run.state.outcome !== null;

  function step(run: Run, emit?: Emit): Input {
    const isPick = questionOf(run.state) !== null;
    const input = stepRecorded(run, { ticks: inputs.length, next: () => inputs[run.ticks] ?? IDLE }, emit);
    if (!input) stepRun(run, IDLE, emit);
    // A pick is recorded as a press of a direction, which nobody made.
    return (!isPick && input) || IDLE;
  }
  function survey(): boolean {
    if (ended(scout)) return false;
    const note: Emit = (cue) => {
      const text = describeMoment(game, cue, scout.state);
      if (text) moments.push({ tick: scout.ticks, text });
    };
    for (let i = 0; i < SNAPSHOT_TICKS && !ended(scout); i++) step(scout, note);
    snapshots.push(copyRun(scout));
    return !ended(scout);
  }

  return {
    ticks: inputs.length,
    moments,
    survey,
    step,
    takenIn: ({ state, ticks }) =>
      Math.max(
        0,
        questionOf(state)?.choices.findIndex((_, i) => pickInput(i).pressed & (inputs[ticks]?.pressed ?? 0)) ?? 0,
      ),
    runAt(tick) {
      while (scout.ticks < tick && survey());
      const run = copyRun(snapshots.findLast((snapshot) => snapshot.ticks <= tick) ?? scout);
      while (run.ticks < tick && !ended(run)) step(run);
      return run;
    },
  };
}
