import { TICKS_PER_SECOND } from '../../../sim/ticks';
import { box, disc, easeBack, ink, scatter, shape } from '../../../runtime/drawing';
import { blit, sprite, sprites, stamp, zoomed, type Ctx } from '../../../runtime/sprites';
import type { Ending, ResultScene } from '../../contract';
import { lightningSeconds, medalFor } from '../rules';
import { FULL_WAY, isGauntlet, type RodState } from '../state';
import { words } from '../words';
import { coil, nightFair } from './backdrop';
import { boardFor } from './draw';
import { bell, boss, glow, metal, plaque, star } from './fittings';
import { bolt, crackle } from './live';
import { BRASS, CREAM, GOLD, INK, RED, STEEL } from './palette';

const WIDTH = 480;
const HEIGHT = 320;
/** Where the course hangs, and at what scale. */
const MAP = { x: 16, y: 58, scale: 0.34 };
const PRIZE = { x: 388, y: 150 };

const booth = sprite(WIDTH, HEIGHT, (ctx) => zoomed(ctx, -16, 0, 0.321, () => nightFair(ctx)));
const halo = glow(190, '#ffd36b');
const bigCoil = sprite(170, 220, (ctx) => zoomed(ctx, 85, 218, 0.66, () => coil(ctx)));
const caption = sprites(8, 440, 40, (ctx, text: string) => plaque(ctx, text, 220, 19, 430, 34));

const prize = sprites(2, 130, 210, (ctx, isLightning: boolean) => {
  for (const ribbon of ['M22 0h34l24 100H52Z', 'M108 0H74L50 100h28Z'])
    shape(ctx, ribbon, { fill: RED, stroke: CREAM, width: 3 });
  boss(ctx, 65, 142, 56, BRASS);
  disc(ctx, 65, 142, 46, { fill: metal(ctx, 65, 142, -46, BRASS), stroke: '#0005', width: 1.5 });
  if (!isLightning) return zoomed(ctx, 65, 142, 1.9, () => stamp(ctx, bell, 0, 0));
  star(ctx, 65, 142, 36);
  ink(ctx, { fill: metal(ctx, 65, 142, 30, BRASS), stroke: INK, width: 1.5 });
});

function describe({ outcome, state, ticks, stats, score }: Ending<RodState>): { title: string; cause: string } {
  if (outcome === 'quit') return { title: words.result.rodDown(), cause: words.result.youWalkedAway() };
  if (outcome === 'won') return { title: words.result.youWin(), cause: words.result.rang({ zaps: stats.zaps ?? 0 }) };
  if (isGauntlet(state))
    return {
      title: words.result.timesUp(),
      cause: words.result.lastMaze({ number: Math.floor(score / FULL_WAY) + 1 }),
    };
  if (state.tuning.suddenDeath && stats.zaps) {
    const by = state.lastZap?.by;
    return {
      title: words.result.zapped(),
      cause: words.result.touch({ by: by ?? '', score }),
    };
  }
  return {
    title: words.result.timesUp(),
    cause: words.result.late({ seconds: ticks / TICKS_PER_SECOND, score }),
  };
}

export function drawConfetti(ctx: Ctx, clock: number): void {
  for (let i = 0; i < 36; i++) {
    const y = (scatter(i) * HEIGHT + clock * (0.5 + scatter(i + 0.3))) % HEIGHT;
    const x = scatter(i + 0.6) * WIDTH + Math.sin(clock / 20 + i) * 8;
    box(ctx, x, y, 6, 1 + 4 * Math.abs(Math.sin(clock / 9 + i)), 0, {
      fill: ['#e8493b', GOLD, CREAM, '#8fe0ff'][i % 4],
    });
  }
}

function captionOf({ state, stats, score, outcome }: Ending<RodState>): string {
  if (isGauntlet(state)) return words.result.cleared({ mazes: stats.mazes ?? 0 });
  const seconds = lightningSeconds(state);
  if (outcome !== 'won') return words.result.way({ score });
  return seconds ? words.result.lightning({ seconds }) : words.result.bellRung();
}

export const result: ResultScene<RodState> = {
  width: WIDTH,
  height: HEIGHT,
  words: describe,
  draw(ctx, ending, view) {
    const { state, outcome, ticks } = ending;
    blit(ctx, booth, 0, 0);
    box(ctx, MAP.x - 3, MAP.y - 3, 278, 210, 4, { fill: GOLD, stroke: INK, width: 2 });
    zoomed(ctx, MAP.x, MAP.y, MAP.scale, () => {
      blit(ctx, boardFor(state), 0, 0);
      stamp(ctx, bell, ...state.course.goal);
    });
    if (outcome === 'won') {
      stamp(ctx, halo, PRIZE.x, PRIZE.y + 22);
      const swing = view.calm ? 0 : Math.sin(view.clock / 30) * 0.04;
      stamp(
        ctx,
        prize(medalFor(state, ticks) === 3),
        PRIZE.x,
        PRIZE.y - 15 - 200 * (1 - easeBack(view.clock / 30)),
        swing,
      );
      drawConfetti(ctx, view.calm ? 0 : view.clock);
    } else {
      stamp(ctx, bigCoil, PRIZE.x, 162);
      // The coil strikes the place where the run ended.
      const at = { x: MAP.x + state.rod.x * MAP.scale, y: MAP.y + state.rod.y * MAP.scale };
      ctx.lineCap = ctx.lineJoin = 'round';
      if (outcome === 'lost')
        bolt(ctx, { a: { x: PRIZE.x - 14, y: 126 }, b: at }, Math.floor(crackle(view) / 2), 1.8, 7);
      disc(ctx, at.x, at.y, 5, { fill: STEEL[0], stroke: INK, width: 2 });
    }
    stamp(ctx, caption(captionOf(ending)), WIDTH / 2, 298);
  },
};
