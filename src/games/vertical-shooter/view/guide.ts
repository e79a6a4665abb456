import type { Picture } from '../../../stage/art';
import { box } from '../../../stage/drawing';
import { blit, sprite, stamp, zoomed, type Ctx } from '../../../stage/sprites';
import type { Guide } from '../../contract';
import { GIFTS } from '../state';
import { bolt, brackets, capsule, enemySprite, plasma, screen } from './craft';
import { drawShip } from './draw';
import { GOLD } from './glow';
import { paintSpace } from './sky';

const WIDTH = 240;
const HEIGHT = 110;

const porthole = sprite(WIDTH, HEIGHT, (ctx) => {
  box(ctx, 0, 0, WIDTH, HEIGHT, 12, {});
  ctx.clip();
  ctx.scale(0.6, 0.6);
  paintSpace(ctx, WIDTH / 0.6, HEIGHT / 0.6, 0);
});

export const inPorthole = (paint: (ctx: Ctx, clock: number, pose: number) => void): Picture => ({
  width: WIDTH,
  height: HEIGHT,
  draw(ctx, { clock, calm }) {
    blit(ctx, porthole, 0, 0);
    paint(ctx, calm ? 0 : clock, calm ? 0 : clock / 18);
  },
});

export const guide: Guide = {
  goal: 'Shoot down all that you can, and keep out of the way of what comes back. Only one of your shots flies at a time, so a miss leaves you waiting.',
  legend: [
    {
      picture: inPorthole((ctx, clock) => {
        drawShip(ctx, 86, 54, 0, clock);
        stamp(ctx, bolt, 164, 40);
      }),
      title: 'Your ship',
      text: 'It slides left and right. Only its middle can be hit.',
    },
    {
      picture: inPorthole((ctx, clock, pose) => {
        stamp(ctx, enemySprite('scout', pose), 120, 32);
        stamp(ctx, plasma, 120, 60 + (clock % 36));
      }),
      title: 'Scouts',
      text: 'Aim ahead of them. In Survival they drop plasma.',
    },
    {
      picture: inPorthole((ctx, _clock, pose) => {
        (['drone', 'diver', 'aimer'] as const).forEach((kind, i) => {
          stamp(ctx, enemySprite(kind, pose), 46 + i * 72, 55);
          if (i > 0) stamp(ctx, brackets(GOLD), 46 + i * 72, 55);
        });
      }),
      title: 'Drones, divers, aimers',
      text: 'Brackets warn that one is about to dive, or to fire at you.',
    },
    {
      picture: inPorthole((ctx, _clock, pose) => {
        stamp(ctx, enemySprite('shielded', pose), 48, 50);
        stamp(ctx, screen(2), 48, 50);
        stamp(ctx, enemySprite('splitter', pose), 160, 36);
        for (const x of [128, 192]) stamp(ctx, enemySprite('shard', pose), x, 80);
      }),
      title: 'Shielded, splitters',
      text: 'One takes three hits. The other breaks in two, and falls.',
    },
    {
      picture: inPorthole((ctx) => GIFTS.forEach((gift, i) => stamp(ctx, capsule(gift), 32 + i * 44, 55))),
      title: 'Pick-ups',
      text: 'Rapid, twin and spread fire; a shield; a life back.',
    },
    {
      picture: inPorthole((ctx, _clock, pose) =>
        zoomed(ctx, 120, 54, 0.7, () => stamp(ctx, enemySprite('boss', pose), 0, 0)),
      ),
      title: 'Bosses',
      text: 'One comes every fifth wave. It grows fiercer at half strength.',
    },
  ],
  tips: [
    'In Waves, every six hits add one to your multiplier, up to ×5. A miss takes back two hits, and a lost life all of them.',
    'Misses cost nothing while you hold a weapon from a pick-up.',
  ],
};
