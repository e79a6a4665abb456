import { shape } from '../../../runtime/drawing';
import { stamp, zoomed } from '../../../runtime/sprites';
import type { Legend } from '../../contract';
import { picture } from '../../legend';
import { SEED_KINDS } from '../state';
import type { words } from '../words';
import { cloudSprite } from './clouds';
import { drawPlant } from './draw';
import { INK } from './palette';
import { ball, leafSprite, raindrop, seedSprite } from './things';

export const legend: Legend<typeof words> = {
  leafAims: picture((ctx, view) => {
    shape(ctx, 'M120 66V16M84 66L46 30M156 66L194 30M114 23l6-7 6 7M47 40l-1-10h10M193 40l1-10h-10', {
      stroke: INK,
      width: 2,
    });
    stamp(ctx, leafSprite(100, 'green'), 120, 92);
    stamp(ctx, ball(), 120 + Math.sin(view.clock / 30) * 38, 72, Math.sin(view.clock / 30) * 3.8);
  }),
  cloudsDarken: picture((ctx) => {
    for (let mood = 0; mood < 4; mood++)
      zoomed(ctx, 62 + (mood % 2) * 96 + (mood >> 1) * 20, 28 + (mood >> 1) * 52, 0.85, () =>
        stamp(ctx, cloudSprite('fair', mood), 0, 0),
      );
  }),
  plantsAre: picture((ctx, view) => {
    drawPlant(ctx, 0, false, 48, 96, view);
    stamp(ctx, raindrop, 120, 54 + Math.sin(view.clock / 14) * 5);
    drawPlant(ctx, 0, true, 192, 96, view);
  }),
  laterSkies: picture((ctx) => {
    stamp(ctx, cloudSprite('drifter', 0), 62, 32);
    stamp(ctx, cloudSprite('thunder', 0), 178, 32);
    SEED_KINDS.forEach((kind, i) => stamp(ctx, seedSprite(kind), 70 + i * 50, 86));
  }),
};
