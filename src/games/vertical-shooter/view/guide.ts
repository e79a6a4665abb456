import type { Picture } from '../../../runtime/art';
import { box } from '../../../runtime/drawing';
import { blit, sprite, stamp, zoomed, type Ctx } from '../../../runtime/sprites';
import type { Legend } from '../../contract';
import { LEGEND_SIZE, picture } from '../../legend';
import { GIFTS } from '../state';
import type { words } from '../words';
import { bolt, brackets, capsule, enemySprite, plasma, screen } from './craft';
import { drawShip } from './draw';
import { GOLD } from './glow';
import { paintSpace } from './sky';

const { width: WIDTH, height: HEIGHT } = LEGEND_SIZE;

const porthole = sprite(WIDTH, HEIGHT, (ctx) => {
  box(ctx, 0, 0, WIDTH, HEIGHT, 12, {});
  ctx.clip();
  ctx.scale(0.6, 0.6);
  paintSpace(ctx, WIDTH / 0.6, HEIGHT / 0.6, 0);
});

export const inPorthole = (paint: (ctx: Ctx, clock: number, pose: number) => void): Picture =>
  picture((ctx, { clock, calm }) => {
    blit(ctx, porthole, 0, 0);
    paint(ctx, calm ? 0 : clock, calm ? 0 : clock / 18);
  });

export const legend: Legend<typeof words> = {
  yourShip: inPorthole((ctx, clock) => {
    drawShip(ctx, 86, 54, 0, clock);
    stamp(ctx, bolt, 164, 40);
  }),
  scouts: inPorthole((ctx, clock, pose) => {
    stamp(ctx, enemySprite('scout', pose), 120, 32);
    stamp(ctx, plasma, 120, 60 + (clock % 36));
  }),
  dronesDivers: inPorthole((ctx, _clock, pose) => {
    (['drone', 'diver', 'aimer'] as const).forEach((kind, i) => {
      stamp(ctx, enemySprite(kind, pose), 46 + i * 72, 55);
      if (i > 0) stamp(ctx, brackets(GOLD), 46 + i * 72, 55);
    });
  }),
  shieldedSplitters: inPorthole((ctx, _clock, pose) => {
    stamp(ctx, enemySprite('shielded', pose), 48, 50);
    stamp(ctx, screen(2), 48, 50);
    stamp(ctx, enemySprite('splitter', pose), 160, 36);
    for (const x of [128, 192]) stamp(ctx, enemySprite('shard', pose), x, 80);
  }),
  pickUps: inPorthole((ctx) => GIFTS.forEach((gift, i) => stamp(ctx, capsule(gift), 32 + i * 44, 55))),
  bosses: inPorthole((ctx, _clock, pose) =>
    zoomed(ctx, 120, 54, 0.7, () => stamp(ctx, enemySprite('boss', pose), 0, 0)),
  ),
};
