import { box, disc, easeBack } from '../../../../runtime/drawing';
import { blit, sprite, sprites, stamp, zoomed } from '../../../../runtime/sprites';
import type { Ending, ResultScene } from '../../../contract';
import { nightFair } from '../../view/backdrop';
import { glow, plaque } from '../../view/fittings';
import { bolt, crackle } from '../../view/live';
import { drawConfetti } from '../../view/result';
import { rideOf, RIDES, type RideId } from '../rides';
import type { WireState } from '../state';
import { words } from '../words';
import { paintRoundel } from './board';
import { stageTitle } from './captions';

const WIDTH = 480;
const HEIGHT = 320;

const fair = sprite(WIDTH, HEIGHT, (ctx) => {
  zoomed(ctx, -16, 0, 0.321, () => nightFair(ctx));
  box(ctx, 0, 0, WIDTH, HEIGHT, 0, { fill: '#0a103066' });
});
const halo = glow(140, '#ffd36b');
export const roundel = sprites(RIDES.length, 96, 96, (ctx, id: RideId) => paintRoundel(ctx, id, 48, 48, 0.84));
const caption = sprites(4, 440, 40, (ctx, text: string) => plaque(ctx, text, 220, 19, 430, 34));

/** The rides lie along a wire that climbs from the bottom left. */
const placeOf = (i: number) => ({ x: 72 + (i < 4 ? i : 7 - i) * 112, y: i < 4 ? 202 : 98 });

const ridesOf = ({ stats }: Ending): number => stats.rides ?? 0;

export const result: ResultScene<WireState> = {
  width: WIDTH,
  height: HEIGHT,
  words(ending) {
    const rides = ridesOf(ending);
    const { zap, fuses } = ending.state;
    const [number, title] = [rides + 1, stageTitle(ending.state, rides)];
    if (ending.outcome === 'won') {
      const further = words.result.youLitWhole({ number });
      return { title: words.result.fairLit(), cause: fuses === 0 ? further : words.result.won({ rides }) };
    }
    if (ending.outcome === 'quit')
      return { title: words.result.rodDown(), cause: words.result.youStoppedRide({ number, title }) };
    return {
      title: words.result.lightsOut(),
      cause: words.result.lost({ by: zap?.by ?? '', number, all: ending.state.plan.length, title }),
    };
  },
  draw(ctx, ending, view) {
    const { plan } = ending.state;
    const lit = Math.min(plan.length, ridesOf(ending));
    blit(ctx, fair, 0, 0);
    ctx.lineCap = ctx.lineJoin = 'round';
    for (let i = 1; i <= Math.min(lit, plan.length - 1); i++)
      bolt(ctx, { a: placeOf(i - 1), b: placeOf(i) }, Math.floor(crackle(view) / 2) + i, 2, 5);
    plan.forEach((_, i) => {
      const { x, y } = placeOf(i);
      const shine = i < lit ? (view.calm ? 1 : easeBack((view.clock - 10 - i * 7) / 14)) : 0;
      if (shine > 0.01) stamp(ctx, halo, x, y, 0, shine);
      stamp(ctx, roundel(rideOf(ending.state, i).id), x, y);
      if (shine <= 0.01) disc(ctx, x, y, 42.5, { fill: '#0a103099' });
    });
    if (ending.outcome === 'won') drawConfetti(ctx, view.calm ? 0 : view.clock);
    stamp(ctx, caption(words.result.ridesLit({ lit, rides: plan.length })), WIDTH / 2, 26);
  },
};
