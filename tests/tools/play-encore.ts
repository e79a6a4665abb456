import { questionOf } from '../../src/sim/run';
import { stat } from '../browser/arcade';
import { autoplay } from '../browser/autoplay';
import { loadStrategies } from './games';

/** A stage is shot this soon after it begins, and then this often. */
const FIRST_TICKS = 200;
const EVERY_TICKS = 600;

const padded = (number, digits) => String(number).padStart(digits, '0');

/** Has the bot play an open, ready encore to its end, and shoots every stage and every choice. */
export async function playEncore(page, clock, shoot, part, setup) {
  const { game } = part;
  const { stage: stageOf } = await loadStrategies(part);
  const play = await autoplay(page, clock, game, { ...setup, every: 2 });
  const run = await play(0);
  let stage = stageOf(run.state);
  let due = FIRST_TICKS;
  while (!run.state.outcome) {
    await clock.unpainted(() => play(due, (state) => questionOf(state) || stageOf(state) !== stage));
    if (run.state.outcome) break;
    const shown = await stat(page, 'score');
    if (shown !== run.state.score)
      throw new Error(`At tick ${run.ticks} the page has ${shown} points, and its twin ${run.state.score}.`);
    const place = `${padded(run.ticks, 5)}-stage-${padded(stageOf(run.state) + 1, 2)}`;
    if (questionOf(run.state)) await shoot(`${place}-offer`, 800);
    else if (run.ticks >= due) await shoot(place);
    if (run.ticks >= due) due = run.ticks + EVERY_TICKS;
    if (stageOf(run.state) !== stage) [stage, due] = [stageOf(run.state), run.ticks + FIRST_TICKS];
  }
  return run;
}
