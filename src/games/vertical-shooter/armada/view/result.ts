import { heldIn } from '../../../../sim/offers';
import { disc, easeBack, shape, times } from '../../../../runtime/drawing';
import { stamp, zoomed, type Ctx } from '../../../../runtime/sprites';
import type { Ending, ResultScene } from '../../../contract';
import { GOLD, SPACE, WHITE } from '../../view/glow';
import { worn } from '../../view/craft';
import { parachute, wreck } from '../../view/result';
import { bossOf, sectorOf } from '../sectors';
import type { ArmadaState } from '../state';
import { words } from '../words';
import { placeOf } from './captions';
import { drawBoss, drawHulk } from './bosses';
import { salvageSprite } from './ordnance';
import { drawFittedShip } from './ship';
import { drawSky } from './skies';

const bossesOf = ({ stats }: Ending): number => stats.bosses ?? 0;

/** The five sectors, with gold for each boss destroyed. */
function drawRoute(ctx: Ctx, bosses: number, clock: number): void {
  shape(ctx, 'M444 250V70', { stroke: `${WHITE}70`, width: 2 });
  times(5, (i) => {
    disc(ctx, 444, 250 - i * 45, 15, { fill: SPACE, stroke: i < bosses ? GOLD : `${WHITE}70`, width: 2 });
    if (i < bosses) stamp(ctx, salvageSprite(2), 444, 250 - i * 45, 0, easeBack((clock - 10 - i * 8) / 14));
  });
}

export const result: ResultScene<ArmadaState> = {
  width: 480,
  height: 320,
  words(ending) {
    const bosses = bossesOf(ending);
    const { blow } = ending.state;
    const place = { number: bosses + 1, title: placeOf(ending.state, bosses * 2) };
    if (ending.outcome === 'won') return { title: words.result.armadaBroken(), cause: words.result.won({ bosses }) };
    if (ending.outcome === 'quit') return { title: words.result.backBase(), cause: words.result.quit(place) };
    return {
      title: words.result.shipLost(),
      cause: blow ? words.result.lost({ ...place, how: blow.how, by: blow.by }) : words.result.down(place),
    };
  },
  draw(ctx, ending, view) {
    const clock = view.calm ? 0 : view.clock;
    const bob = Math.sin(clock / 30);
    const won = ending.outcome === 'won';
    const stage = won ? ending.state.plan.length - 1 : bossesOf(ending) * 2;
    const boss = bossOf(ending.state, stage);
    zoomed(ctx, 0, -200, 1, () => drawSky(ctx, sectorOf(ending.state, stage), clock));
    zoomed(ctx, 240, 84 - bob * 3, 0.7, () => (won ? drawHulk(ctx, boss, clock) : drawBoss(ctx, boss)));
    drawRoute(ctx, bossesOf(ending), view.calm ? Infinity : view.clock);
    zoomed(ctx, 240, 236 + bob * 4, 1.6, () => {
      if (ending.outcome !== 'lost')
        return drawFittedShip(ctx, 0, 0, 0, clock, Object.keys(heldIn(ending.stats)), view.look);
      for (const side of [-1, 1]) stamp(ctx, wreck(side, worn(view.look)), side * 14, side * 5, side * 0.45);
    });
    if (ending.outcome === 'lost') stamp(ctx, parachute, 100 + bob * 6, 230, -bob * 0.12);
  },
};
