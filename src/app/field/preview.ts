import type { Game, Preview } from '../../games/contract';
import { IDLE } from '../../sim/input';
import { copyRun, stepRun } from '../../sim/run';
import type { Program } from '../../runtime/loop';
import { createRenderer } from '../../runtime/renderer';

/** Plays an offer's preview silently, over and over from its telling tick. */
export function createPreview(game: Game, { state, crop, ticks, stillTick, input }: Preview, calm: boolean): Program {
  const preferences = () => ({ calm, shake: false, vibrate: false, options: {} });
  const renderer = createRenderer(game, { look: {}, preferences });
  const first = { rules: game, state, ticks: 0, endingTicks: 0 };
  let run = copyRun(first);
  function tick(): void {
    if (run.ticks + run.endingTicks >= ticks) run = copyRun(first);
    renderer.tick(run.state);
    stepRun(run, input?.(run.ticks) ?? IDLE, renderer.emit);
  }
  for (let i = 0; i < stillTick; i++) tick();
  return {
    tick,
    draw(ctx, blend) {
      ctx.translate(-crop.x, -crop.y);
      renderer.draw(ctx, { state: run.state, blend, pointer: null, device: 'touch' });
    },
  };
}
