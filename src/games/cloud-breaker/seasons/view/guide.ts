import { stamp } from '../../../../runtime/sprites';
import type { Legend } from '../../../contract';
import { picture } from '../../../legend';
import { drawPlant } from '../../view/draw';
import { ball, leafSprite } from '../../view/things';
import type { words } from '../words';
import { DROPS, halo, heart, puffSprite } from './cast';
import { giantSprite } from './giants';

export const legend: Legend<typeof words> = {
  catchRain: picture((ctx, view) => {
    stamp(ctx, DROPS.rain, 42, 14 + (view.clock % 60));
    stamp(ctx, DROPS.gold, 76, 14 + ((view.clock + 30) % 60));
    stamp(ctx, leafSprite(80, 'green'), 60, 94);
    for (const i of [0, 2]) drawPlant(ctx, i, true, 154 + i * 24, 100, view);
  }),
  flickSmash: picture((ctx, view) => {
    const y = 66 - Math.abs(Math.sin(view.clock / 24)) * 44;
    stamp(ctx, leafSprite(100, 'green'), 120, 90);
    stamp(ctx, heart(68), 120, 83);
    for (const each of [halo, ball()]) stamp(ctx, each, 120, y);
  }),
  knowClouds: picture((ctx) =>
    (['rain', 'thunder', 'hail', 'ice'] as const).forEach((look, i) => stamp(ctx, puffSprite(look), 36 + i * 56, 55)),
  ),
  giantEnds: picture((ctx) => {
    stamp(ctx, giantSprite('aprilShower', 'unsure'), 70, 58, 0, 0.6);
    stamp(ctx, giantSprite('stormGiant', 'cross'), 170, 55, 0, 0.6);
  }),
};
