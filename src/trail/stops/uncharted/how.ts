import type { Odyssey } from '../../../games/uncharted/odyssey/state';
import { drawSight } from '../../../games/uncharted/view/gauges';
import { rock } from '../../../games/uncharted/view/monster';
import { hull } from '../../../games/uncharted/view/ship';
import { block, disc, oval, shape } from '../../../runtime/drawing';
import { zoomed, type Ctx, type Sprite } from '../../../runtime/sprites';
import { going, howTo, put, sliding, tapping, verdict } from '../../view/how';
import { icon, INK } from '../../view/icons';
import type { Tutor } from '../../view/stop-game';
import { apple } from './pictures';

const [SKY, SEA] = ['#f0e2b6', '#5f9c98'];

function paintSighted(ctx: Ctx): void {
  put(ctx, apple, 0, -2, 0.8);
  zoomed(ctx, 0, 2, 1.1, () => drawSight(ctx, 0, 0));
}

export const sightedApple = icon(paintSighted);

/** The apple, and not the face. */
export const shootApple = (face: Sprite) =>
  howTo(SKY, (ctx) => {
    zoomed(ctx, -36, -10, 1, () => paintSighted(ctx));
    tapping(ctx, -24, 12);
    verdict(ctx, -58, 30, true);
    put(ctx, face, 40, -8, 0.8);
    verdict(ctx, 56, 30, false);
  });

/** A rock that lands beside the ship. */
export const dodged = icon((ctx) => {
  disc(ctx, 0, 0, 32, { fill: SKY });
  ctx.clip();
  block(ctx, -32, 14, 64, 20, SEA);
  put(ctx, hull, -11, -2, 0.26);
  put(ctx, rock, 19, 8, 24 / rock.width);
  shape(ctx, 'M15-16v9M23-18v11', { stroke: INK, width: 2.5 });
});

export const sailBetween = howTo(SKY, (ctx) => {
  block(ctx, -75, 0, 150, 48, SEA);
  for (const x of [-52, 52]) {
    oval(ctx, x, 14, 19, 7, { fill: '#8f4a48', stroke: '#fff', width: 1.5 });
    going(ctx, `M${x}-12V0`, x, 2, Math.PI / 2);
    put(ctx, rock, x, -29, 34 / rock.width);
    verdict(ctx, x, 33, false);
  }
  put(ctx, hull, 0, -12, 0.36);
  sliding(ctx, 0, 27);
});

/** The early shot at the brow is asked for, and so is marked as the worse one. */
export const shotVerdicts: Tutor<Odyssey> = {
  under(ctx, { state, place }, move) {
    const ask = move.ask(state);
    if (!move.bet || ask.kind !== 'tap') return;
    const { x, y } = place(ask.at);
    verdict(ctx, x + 58, y - 44, move.bet === 'rich', 2.1);
  },
};
