import type { Picture } from '../../../../runtime/art';
import { block, box } from '../../../../runtime/drawing';
import { blit, stamp, zoomed, type Ctx, type Sprite } from '../../../../runtime/sprites';
import type { Legend } from '../../../contract';
import { postcard } from '../../../legend';
import { eggSprite } from '../../view/eggs';
import { GOLD, GREEN, INK, OUTLINE } from '../../view/palette';
import type { words } from '../words';
import { castSprite } from './cast';
import { figure, RINGS, shutter } from './fittings';

/** A stretch of belt, drawn about its middle at two thirds of the field's size. */
const onBelt = (paint: (ctx: Ctx, clock: number) => void): Picture =>
  postcard(
    (ctx) => block(ctx, 0, 0, 240, 110, '#6d5096'),
    (ctx, { clock }) => zoomed(ctx, 120, 55, 0.66, () => paint(ctx, clock)),
  );

const row = (pictures: (pose: number) => Sprite[]): Picture =>
  onBelt((ctx, clock) =>
    pictures(clock / 6).forEach((each, i, all) => stamp(ctx, each, (i - (all.length - 1) / 2) * 118, 0)),
  );

const crossing = onBelt((ctx, clock) => {
  const y = ((clock + 28) % 70) * 3 - 130;
  box(ctx, -190, -3, 380, 6, 0, { fill: GOLD });
  for (const x of [-120, 0, 120]) stamp(ctx, x === 0 && y >= 0 ? RINGS.struck : RINGS.idle, x, 0);
  stamp(ctx, eggSprite(y < 0 ? 'bad' : 'chick', clock / 6), 0, Math.min(0, y));
});

const heating = onBelt((ctx, clock) => {
  const fever = 1 + (Math.floor(clock / 40 + 2) % 6);
  stamp(ctx, eggSprite('bad', clock / 6), -70, -25);
  blit(ctx, shutter(fever > 4 ? 'hot' : 'cold'), -204, 72 - fever * 10);
  box(ctx, 30, -66, 110, 62, 14, { fill: INK });
  stamp(ctx, figure(`×${fever}`), 85, -35);
});

const holding = onBelt((ctx, clock) => {
  stamp(ctx, eggSprite('veryBad', clock / 6), -70, 6);
  box(ctx, 50, -100, 40, 120, 20, { fill: GREEN, ...OUTLINE });
  stamp(ctx, castSprite('long', clock / 6), 70, 24);
});

export const legend: Legend<typeof words> = {
  onLine: crossing,
  feverBet: heating,
  handsOff: row((pose) => [eggSprite('normal'), castSprite('disguised', pose), castSprite('fox', pose)]),
  twiceOr: holding,
  lateSurprises: row((pose) => [castSprite('sleeper', pose), castSprite('hopsRight', pose)]),
  goldExtra: row((pose) => [castSprite('gold', pose)]),
};
