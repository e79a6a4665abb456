import { IDLE } from '../../../sim/input';
import { ignoreCues } from '../../../sim/rules';
import { starsFor } from '../../../sim/stars';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import type { Look } from '../../../runtime/art';
import type { Program } from '../../../runtime/loop';
import { createRenderer } from '../../../runtime/renderer';
import { pointerOf } from '../../field/demo';
import { createTimeline } from '../../field/replay/timeline';
import type { OpenRun } from '../../runs/open-run';
import { preferencesFor } from '../../settings/settings';

const BEFORE_TICKS = 4.5 * TICKS_PER_SECOND;
const AFTER_TICKS = 0.75 * TICKS_PER_SECOND;

export interface Moment extends OpenRun {
  replay: Uint8Array;
  look: Look;
  stars: number;
}

/** Replays the seconds in which a run won its last star, silently, and then calls `onEnd`. A still shows the very tick. */
export function createClip(
  { info, game, setup, replay, look, stars }: Moment,
  moving: boolean,
  onEnd: () => void,
): Program {
  const timeline = createTimeline(game, setup, replay);
  const renderer = createRenderer(game, {
    look,
    preferences: () => ({ ...preferencesFor(info.id), shake: false, vibrate: false }),
  });
  const scout = timeline.runAt(0);
  let run = scout;
  let input = IDLE;
  let ticksLeft = 0;
  return {
    warmUp() {
      if (run !== scout) return true;
      if (starsFor(scout.state.score) < stars && !scout.state.outcome && scout.ticks < timeline.ticks) {
        timeline.step(scout, ignoreCues);
        return false;
      }
      run = timeline.runAt(Math.max(0, scout.ticks - (moving ? BEFORE_TICKS : 1)));
      ticksLeft = scout.ticks - run.ticks + AFTER_TICKS;
      return true;
    },
    tick() {
      if (ticksLeft === 0) return;
      renderer.tick(run.state);
      input = timeline.step(run, renderer.emit);
      if (--ticksLeft === 0) onEnd();
    },
    draw: (ctx, blend) =>
      renderer.draw(ctx, {
        state: run.state,
        blend: ticksLeft > 0 ? blend : 1,
        pointer: pointerOf(input),
        device: 'touch',
      }),
  };
}
