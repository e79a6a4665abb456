// A search for a run with no mistake, for a game whose bot does not look far enough ahead to find one by itself.
import { copyRun, startRun, stepRun } from '../../src/sim/run';

/** How far before a mistake another way is tried, and how far beyond it that way must get. */
const [BACK_TICKS, BEYOND_TICKS] = [120, 60];
const HOLD_TICKS = [1, 3, 6, 12, 24];
const EVERY_TICKS = 4;

/** Whether the bot wins unharmed when, before each of its mistakes, it may be made to hold one of `detours`. */
export function winsByRewinding(game, setup, { mistakes, detours }) {
  const isClean = ({ state }) => mistakes(state) === 0 && state.outcome !== 'lost';
  function playTo(run, ticks, input) {
    while (run.ticks < ticks && !run.state.outcome && isClean(run)) stepRun(run, input ?? game.bot(run.state));
    return run;
  }
  function wayRound(from, mistakeTick) {
    for (
      const run = playTo(copyRun(from), mistakeTick - BACK_TICKS);
      isClean(run);
      playTo(run, run.ticks + EVERY_TICKS)
    ) {
      for (const input of detours) {
        for (const ticks of HOLD_TICKS) {
          const tried = playTo(playTo(copyRun(run), run.ticks + ticks, input), mistakeTick + BEYOND_TICKS);
          if (isClean(tried)) return tried;
        }
      }
    }
    return null;
  }
  for (let run = startRun(game, setup); run;) {
    const ended = playTo(copyRun(run), Infinity);
    if (isClean(ended)) return true;
    run = wayRound(run, ended.ticks);
  }
  return false;
}
