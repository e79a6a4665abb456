import { box, cropped, times } from '../../../../runtime/drawing';
import { blit, sprites, stamp, zoomed, type Ctx } from '../../../../runtime/sprites';
import { BACKDROP, type ResultScene } from '../../../contract';
import { drawPlant } from '../../view/draw';
import { rainbow } from '../../view/scenery';
import { sunFace, sunRays } from '../../view/things';
import { giantOf, SEASONS, seasonOf } from '../calendar';
import type { SeasonsState } from '../state';
import { words } from '../words';
import { stageTitle } from './captions';
import { puffSprite } from './cast';
import { giantSprite } from './giants';
import { landscape, post, skyFill, soil, type SeasonId } from './scenery';

const [WIDTH, HEIGHT] = [480, 320];

function paintSeason(ctx: Ctx, id: SeasonId, width: number, height: number): void {
  box(ctx, 0, 0, width + 1, height + 1, 0, { fill: skyFill(ctx, id, 0, height * 0.7) });
  landscape(ctx, id, width, height - 150);
  soil(ctx, id, width + 1, height - 26);
}

/** One landscape, with the four seasons side by side in it, between a pergola's posts. */
function paintYear(ctx: Ctx, width: number, height: number): void {
  SEASONS.forEach(({ id }, i) => {
    cropped(ctx, (i * width) / 4, 0, width / 4 + 1, height, () => paintSeason(ctx, id, width, height));
    if (i > 0) post(ctx, id, (i * width) / 4 - 9, -10, height - 24);
  });
}

export const backdrop = (ctx: Ctx): void =>
  zoomed(ctx, 0, 0, 2, () => paintYear(ctx, BACKDROP.width / 2, BACKDROP.height / 2));

const setting = sprites(2, WIDTH, HEIGHT, (ctx, id: SeasonId | 'year') => {
  if (id !== 'year') return paintSeason(ctx, id, WIDTH, HEIGHT);
  paintYear(ctx, WIDTH, HEIGHT);
  ctx.beginPath();
  ctx.rect(0, 0, WIDTH, 170);
  ctx.clip();
  rainbow(ctx, 240, 250, 236, 9);
});

export const result: ResultScene<SeasonsState> = {
  width: WIDTH,
  height: HEIGHT,
  words({ outcome, state, stats }) {
    if (outcome === 'won')
      return { title: words.result.yearSunshine(), cause: words.result.won({ skies: stats.skies ?? 0 }) };
    if (outcome === 'quit') return { title: words.result.goneIndoors(), cause: words.result.youLeftGarden() };
    return {
      title: words.result.rainedOff(),
      cause: state.lostTo
        ? words.result.lost({ by: state.lostTo, title: stageTitle(state) })
        : words.result.youRanOut(),
    };
  },
  draw(ctx, { outcome, state, stats }, view) {
    const { id } = seasonOf(state, stats.skies ?? 0);
    const bob = (phase: number): number => (view.calm ? 0 : Math.sin(view.clock / 40 + phase) * 4);
    blit(ctx, setting(outcome === 'won' ? 'year' : id), 0, 0);
    if (outcome === 'won') {
      stamp(ctx, sunRays, 240, 110, view.calm ? 0 : view.clock / 70);
      stamp(ctx, sunFace('beaming'), 240, 110);
    } else {
      stamp(
        ctx,
        giantSprite(giantOf(state, stats.skies ?? 0), outcome === 'lost' ? 'beaming' : 'asleep'),
        240,
        104 + bob(0),
      );
      [50, 120, 360, 430].forEach((x, i) => stamp(ctx, puffSprite('fair'), x, (i % 3 ? 104 : 60) + bob(i + 1)));
    }
    // The garden at its best.
    const flowers = stats.bestMultiplier ?? 1;
    times(flowers, (i) => drawPlant(ctx, i % 7, true, ((i + 0.5) * WIDTH) / flowers, 316, view));
  },
};
