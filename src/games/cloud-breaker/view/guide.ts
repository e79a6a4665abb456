import type { Picture, View } from '../../../stage/art';
import { shape } from '../../../stage/drawing';
import { stamp, zoomed, type Ctx } from '../../../stage/sprites';
import type { Guide } from '../../contract';
import { SEED_KINDS } from '../state';
import { cloudSprite } from './clouds';
import { drawPlant } from './draw';
import { INK } from './palette';
import { ball, leafSprite, raindrop, seedSprite } from './things';

const picture = (draw: (ctx: Ctx, view: View) => void): Picture => ({ width: 240, height: 110, draw });

export const guide: Guide = {
  goal: 'Keep the ladybird in the air with your leaf, and burst every cloud so that the sun can shine.',
  legend: [
    {
      picture: picture((ctx, view) => {
        shape(ctx, 'M120 66V16M84 66L46 30M156 66L194 30M114 23l6-7 6 7M47 40l-1-10h10M193 40l1-10h-10', {
          stroke: INK,
          width: 2,
        });
        stamp(ctx, leafSprite('100 green'), 120, 92);
        stamp(ctx, ball, 120 + Math.sin(view.clock / 30) * 38, 72, Math.sin(view.clock / 30) * 3.8);
      }),
      title: 'The leaf aims',
      text: 'Its middle sends the ball straight up, and its tips send it wide.',
    },
    {
      picture: picture((ctx) => {
        for (let mood = 0; mood < 4; mood++)
          zoomed(ctx, 62 + (mood % 2) * 96 + (mood >> 1) * 20, 28 + (mood >> 1) * 52, 0.85, () =>
            stamp(ctx, cloudSprite('fair', mood), 0, 0),
          );
      }),
      title: 'Clouds darken',
      text: 'Each hit upsets a cloud more. A hit on the darkest bursts it.',
    },
    {
      picture: picture((ctx, view) => {
        drawPlant(ctx, 0, false, 48, 96, view);
        stamp(ctx, raindrop, 120, 54 + Math.sin(view.clock / 14) * 5);
        drawPlant(ctx, 0, true, 192, 96, view);
      }),
      title: 'Plants are lives',
      text: 'A fallen ball wilts one. Rain from a burst cloud revives one.',
    },
    {
      picture: picture((ctx) => {
        stamp(ctx, cloudSprite('drifter', 0), 62, 32);
        stamp(ctx, cloudSprite('thunder', 0), 178, 32);
        SEED_KINDS.forEach((kind, i) => stamp(ctx, seedSprite(kind), 70 + i * 50, 86));
      }),
      title: 'Later skies',
      text: 'Winged clouds drift, thunder strikes back, and seeds fall for you to catch.',
    },
  ],
  tips: [
    'Hits between two touches of the leaf build a combo, up to ×10. Get the ball above the clouds!',
    'Seeds give a wider leaf, a second ball or a sticky leaf. Lightning shrinks the leaf, and its cloud holds no rain.',
    'Living plants and a quick finish add a bonus. On Hard, rain revives only the plant beneath it.',
  ],
};
