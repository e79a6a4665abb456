import type { Picture } from '../../../../stage/art';
import { stamp } from '../../../../stage/sprites';
import type { Guide } from '../../../contract';
import { drawPlant } from '../../view/draw';
import { ball, leafSprite } from '../../view/things';
import { DROPS, giantSprite, halo, heart, puffSprite } from './cast';

const picture = (draw: Picture['draw']): Picture => ({ width: 240, height: 110, draw });

export const guide: Guide = {
  goal: 'Burst a whole year of clouds, catch their rain to grow your garden, and beat the Storm Giant.',
  legend: [
    {
      picture: picture((ctx, view) => {
        stamp(ctx, DROPS.rain, 42, 14 + (view.clock % 60));
        stamp(ctx, DROPS.gold, 76, 14 + ((view.clock + 30) % 60));
        stamp(ctx, leafSprite('80 green'), 60, 94);
        for (const i of [0, 2]) drawPlant(ctx, i, true, 154 + i * 24, 100, view);
      }),
      title: 'Catch the rain',
      text: 'Rain grows flowers, and flowers multiply your score. Each sky has room for one more. Leave the ladybird to fetch it, if you dare.',
    },
    {
      picture: picture((ctx, view) => {
        const y = 66 - Math.abs(Math.sin(view.clock / 24)) * 44;
        stamp(ctx, leafSprite('100 green'), 120, 90);
        stamp(ctx, heart(68), 120, 83);
        for (const each of [halo, ball]) stamp(ctx, each, 120, y);
      }),
      title: 'Flick to smash',
      text: 'Flick as the ladybird lands on the gold, and it tears through clouds. Each smash in a row pays more and flies faster.',
    },
    {
      picture: picture((ctx) =>
        (['rain', 'thunder', 'hail', 'ice'] as const).forEach((look, i) =>
          stamp(ctx, puffSprite(look), 36 + i * 56, 55),
        ),
      ),
      title: 'Know your clouds',
      text: 'Blue ones pour. Purple ones blow up, and aim lightning at you. Dark ones drop hail. Ice stops a smash.',
    },
    {
      picture: picture((ctx) => {
        stamp(ctx, giantSprite('spring unsure'), 70, 58, 0, 0.6);
        stamp(ctx, giantSprite('winter cross'), 170, 55, 0, 0.6);
      }),
      title: 'A giant ends each season',
      text: 'Smashes hurt it most. Beating it brings back your lost ladybirds, and grows one of your plants.',
    },
  ],
  tips: [
    'Too fast? Return the ladybird without a flick, and it cools.',
    'A flick that comes too early curls your leaf, just when you need it.',
    'Lightning costs a ladybird. It waits until she is up among the clouds, so return her first and then step aside.',
    'The sun burns off the last five clouds, and the daylight that is left pays a bonus.',
  ],
};
