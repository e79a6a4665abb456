import type { Progress } from '../../../../sim/encore';
import { disc, easeBack, shape, times } from '../../../../runtime/drawing';
import { blit, sprites, stamp, zoomed, type Ctx } from '../../../../runtime/sprites';
import type { Ending, ResultScene } from '../../../contract';
import { ownBird, type Bird } from '../../view/bird';
import { drawDizziness } from '../../view/draw';
import { CREAM, cut, INK, MUSTARD, star } from '../../view/paper';
import { landOf, type LandId } from '../lands';
import type { JourneyState } from '../state';
import { words } from '../words';
import { stageTitle } from './captions';
import { chickAt, homeTree, PERCH } from './cast';
import { PAPERS } from './papers';
import { drawPillar } from './pillars';
import { paintStill } from './scenery';

const WIDTH = 480;
const HEIGHT = 320;
const GRASS_Y = 290;

const landsOf = ({ stats }: Ending): number => stats.lands ?? 0;

const setting = sprites(2, WIDTH, HEIGHT, (ctx, id: LandId) => {
  ctx.translate(0, -430);
  paintStill(ctx, id);
  ctx.translate(0, 430);
  cut(ctx, 'M14 12h452l-10 27 10 27H14l10-27Z', CREAM);
  shape(ctx, 'M58 39H422', { stroke: INK, width: 2, dash: [2, 6] });
});

/** A stamp for each land, starred once crossed. */
function drawRoute(ctx: Ctx, run: Progress, lands: number, clock: number): void {
  run.plan.forEach((_, i) => {
    const { id } = landOf(run, i);
    const x = 58 + i * 52;
    disc(ctx, x, 39, 17, { fill: i <= lands ? (PAPERS[id].sky[2] ?? CREAM) : CREAM, stroke: INK, width: 2 });
    const size = i < lands ? easeBack((clock - 10 - i * 6) / 14) : 0;
    if (size > 0.01) shape(ctx, star(x, 39, 5, 13 * size, 6 * size), { fill: MUSTARD, stroke: INK, width: 1.5 });
  });
}

function drawHome(ctx: Ctx, clock: number, bird: Bird): void {
  blit(ctx, homeTree, 270 - PERCH.x, 250 - PERCH.y);
  times(4, (i) => stamp(ctx, chickAt(clock + i * 5), 226 - i * 27, 254 - Math.abs(Math.sin(clock / 10 + i)) * 10));
  zoomed(ctx, 272, 244, 1.6, () => stamp(ctx, bird.flying(10), 0, 0));
}

export const result: ResultScene<JourneyState> = {
  width: WIDTH,
  height: HEIGHT,
  words(ending) {
    const lands = landsOf(ending);
    const { crash } = ending.state;
    const [number, title] = [lands + 1, stageTitle(ending.state, lands)];
    if (ending.outcome === 'won') {
      const further = words.result.youFlewHome({ number });
      return { title: words.result.homeAtLast(), cause: crash ? further : words.result.won({ lands }) };
    }
    if (ending.outcome === 'quit')
      return { title: words.result.wingsFolded(), cause: words.result.youStoppedLand({ number, title }) };
    return {
      title: words.result.fell({ by: crash?.into ?? '' }),
      cause: words.result.lost({ title, number, all: ending.state.plan.length }),
    };
  },
  draw(ctx, ending, view) {
    const clock = view.calm ? 0 : view.clock;
    const won = ending.outcome === 'won';
    const { id } = landOf(ending.state, won ? 0 : landsOf(ending));
    blit(ctx, setting(id), 0, 0);
    drawRoute(ctx, ending.state, landsOf(ending), view.calm ? Infinity : view.clock);
    if (won) return drawHome(ctx, clock, ownBird(view.look));
    drawPillar(ctx, id, 350, 130, GRASS_Y);
    zoomed(ctx, 240, GRASS_Y - 32, 2.4, () => {
      stamp(ctx, ending.outcome === 'lost' ? ownBird(view.look).dazed : ownBird(view.look).flying(10), 0, 0);
      if (ending.outcome === 'lost') drawDizziness(ctx, 2, -27, clock);
    });
  },
};
