import { rowOf } from '../../../../sim/encore';
import { blit, stamp, zoomed } from '../../../../runtime/sprites';
import type { Ending, ResultScene } from '../../../contract';
import { drawCaptain } from '../../view/captain';
import { drawFlag } from '../../view/flag';
import { captainName } from '../../view/look';
import { shortName } from '../../view/names';
import { ribbon, twinRule } from '../../view/paper';
import { barrel } from '../../view/result';
import { drawShip } from '../../view/ship';
import { drawTreasure } from '../../view/treasure';
import { seaOf } from '../seas';
import { FIELD, type Odyssey } from '../state';
import { words } from '../words';
import { drawCreature } from './creatures';
import { roundel } from './icons';
import { drawSky, drawWater, hulk } from './scenery';

const HEIGHT = 400;
const TOP = 130;

/** Read from the statistics, since a run without its replay has only its first state. */
const beastsOf = ({ stats }: Ending<Odyssey>): number => stats.beasts ?? 0;

export const result: ResultScene<Odyssey> = {
  width: FIELD.width,
  height: HEIGHT,
  words(ending, look) {
    const [captain, beasts, { state, outcome }] = [captainName(look), beastsOf(ending), ending];
    const sea = seaOf(state, beasts).id;
    if (outcome === 'won') return { title: words.result.homeWithGold(), cause: words.result.won({ captain, beasts }) };
    if (outcome === 'quit') return { title: words.result.turnedForHome(), cause: words.result.quit({ captain, sea }) };
    const how = words.result.how({
      by: state.hurtBy,
      foes: state.foe ? 1 : 0,
      name: shortName(state.stop.monster),
      jam: state.jamTicks,
    });
    return { title: words.result.shipwrecked(), cause: state.outcome ? how : words.result.lost({ captain, sea }) };
  },
  draw(ctx, ending, view) {
    const [beasts, { state, outcome }] = [beastsOf(ending), ending];
    const weather = outcome === 'won' ? 0 : rowOf(state, beasts);
    const bob = view.calm ? 0 : 4 * Math.sin(view.clock / 26);
    zoomed(ctx, 0, -TOP, 1, () => {
      drawSky(ctx, weather);
      if (outcome === 'lost') {
        const { foe, stop } = state;
        const pose = { clock: view.clock, gape: 0.8, gaze: { x: -170, y: 70 } };
        if (foe && state.outcome)
          zoomed(ctx, 310, 330 + bob, 1.3, () => drawCreature(ctx, foe.breed, stop.monster, pose));
        else blit(ctx, hulk, 130, 196);
      }
      drawWater(ctx, weather, view);
    });
    if (outcome === 'won') zoomed(ctx, 240, 296, 1.1, () => drawTreasure(ctx, view));
    else if (outcome === 'quit') zoomed(ctx, 240, 320 + bob, 1.3, () => drawShip(ctx, view));
    else {
      zoomed(ctx, 10, 210 - bob, 1.1, () => {
        zoomed(ctx, 71, 6, 0.9, () => drawFlag(ctx, view));
        zoomed(ctx, 105, 128, 1, () => drawCaptain(ctx, view.look, 'glum'));
        blit(ctx, barrel, 0, 0);
      });
    }
    state.plan
      .slice(0, beasts)
      .forEach((_, i) => stamp(ctx, roundel(`to-${seaOf(state, i).beast}`), 432 - i * 68, 356));
    twinRule(ctx, FIELD.width, HEIGHT, 2, 5);
    stamp(ctx, ribbon(captainName(view.look), 28), 240, 44);
  },
};
