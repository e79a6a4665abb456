import type { Game } from '../../games/contract';
import { createBot } from '../../sim/bots';
import { IDLE, Pointer, type Input } from '../../sim/input';
import type { Point, Rect } from '../../sim/maths';
import { ignoreCues, type Setup } from '../../sim/rules';
import { startRun, stepRun } from '../../sim/run';
import { currentPreset } from '../../sim/tuning';
import type { Look } from '../../runtime/art';
import type { Program } from '../../runtime/loop';
import { createRenderer } from '../../runtime/renderer';
import { preferencesFor } from '../settings/settings';

/** The last of the skipped ticks are played with effects, so that a still has sparks in the air. */
const WARM_TICKS = 40;
const SETUP_SKIP_TICKS = 90;
/** A demonstration starts over before it grows frantic. */
const MAX_TICKS = 60 * 90;

export const pointerOf = (input: Input): Point | null =>
  input.pointer === Pointer.place ? { x: input.pointerX, y: input.pointerY } : null;

interface DemoOptions {
  look: Look;
  /** Another setup than the game's own choice. It is shown from near its start. */
  setup?: Omit<Setup, 'seed'>;
  /** Shows the setup from so far in instead. */
  fromTick?: number;
  /** Shows only this part of the field. */
  crop?: Rect;
}

/** The expert bot playing silently, round after round. */
export function createDemo(
  id: string,
  game: Game,
  { look, setup, fromTick = SETUP_SKIP_TICKS, crop }: DemoOptions,
): Program {
  const renderer = createRenderer(game, { look, preferences: () => ({ ...preferencesFor(id), shake: false }) });
  let rounds = 0;
  let input = IDLE;
  function newRound() {
    const seed = rounds++ === 0 ? game.menu.demo.seed : `${game.menu.demo.seed} ${rounds}`;
    const usual = { mode: game.menu.demo.mode, tuning: currentPreset(game.tuning, 'normal') };
    return { run: startRun(game, { ...(setup ?? usual), seed }), bot: createBot(game, 'expert', seed) };
  }
  let round: ReturnType<typeof newRound> | undefined;
  function tick(emit = renderer.emit): void {
    if (!round || round.run.endingTicks > game.endingTicks || round.run.ticks > MAX_TICKS) round = newRound();
    const { run, bot } = round;
    input = run.state.outcome ? IDLE : bot(run.state);
    renderer.tick(run.state);
    stepRun(run, input, emit);
  }
  let skipTicks = setup ? fromTick : game.menu.demo.skipTicks;
  return {
    warmUp() {
      if (skipTicks > 0) tick(skipTicks-- > WARM_TICKS ? ignoreCues : renderer.emit);
      return skipTicks === 0;
    },
    tick: () => (skipTicks === 0 ? tick() : undefined),
    draw(ctx, blend) {
      round ??= newRound();
      if (crop) ctx.translate(-crop.x, -crop.y);
      renderer.draw(ctx, { state: round.run.state, blend, pointer: pointerOf(input), device: 'mouse' });
    },
  };
}
