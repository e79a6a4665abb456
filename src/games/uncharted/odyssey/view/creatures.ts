import { PI, type Point } from '../../../../sim/maths';
import type { View } from '../../../../runtime/art';
import { disc, oval, shape, times } from '../../../../runtime/drawing';
import { sprite, sprites, stamp, zoomed, type Ctx } from '../../../../runtime/sprites';
import { nth } from '../../lists';
import type { Monster } from '../../monsters';
import type { Style } from '../../state';
import { drawMonster, drawTentacle, type Pose } from '../../view/monster';
import { CREAM, GOLD, inked, line, RED, SKIN_TINTS } from '../../view/palette';
import type { BreedId } from '../bestiary';
import { WATERLINE_Y } from '../state';

export const SCALE = 1.6;

const STYLES: Partial<Record<BreedId, Style>> = {
  thrower: 'thrower',
  diver: 'diver',
  guard: 'guard',
  elder: 'fury',
  leviathan: 'diver',
  charybdis: 'fury',
};

const foolsCap = sprite(150, 70, (ctx) => {
  shape(ctx, 'M38 62Q34 30 10 40Q30 4 66 44Q62 20 75 9Q88 20 84 44Q120 4 140 40Q116 30 112 62Z', inked('#3a7fc0', 2));
  shape(ctx, 'M62 58Q60 22 75 9Q90 22 88 58Z', inked(CREAM));
  shape(ctx, 'M36 56Q75 46 114 56V66Q75 57 36 66Z', inked(RED));
  for (const x of [10, 75, 140]) disc(ctx, x, x === 75 ? 8 : 43, 6, inked(GOLD));
});

/** A monster with its breed's gear, in its own units. */
export function drawCreature(ctx: Ctx, breed: BreedId, monster: Monster, pose: Omit<Pose, 'style'>): void {
  drawMonster(ctx, monster, { ...pose, style: STYLES[breed] ?? 'brawler' });
  if (breed === 'trickster') stamp(ctx, foolsCap, 0, -76);
}

const coil = sprite(130, 150, (ctx) => {
  const arch = 'M24 160V84A41 46 0 0 1 106 84V160';
  times(7, (i) => {
    const [x, y] = [Math.cos(PI + (i * PI) / 6), Math.sin(PI + (i * PI) / 6)];
    shape(
      ctx,
      `M${65 + x * 50 + y * 13} ${84 + y * 56 - x * 13}L${65 + x * 64} ${84 + y * 80}l${-x * 14 - y * 13} ${-y * 24 + x * 13}Z`,
      inked('#a9d6cf'),
    );
  });
  shape(ctx, arch, line(36));
  shape(ctx, arch, line(32, '#6e8fc0'));
  shape(ctx, arch, { ...line(11, '#435c90'), dash: [0.1, 15] });
});

const whirl = sprites(8, 460, 96, (ctx, frame: number) => {
  oval(ctx, 230, 48, 210, 40, { fill: '#1a102477' });
  ctx.setLineDash([56, 24]);
  ctx.lineDashOffset = frame * 10;
  times(4, (i) => oval(ctx, 230, 48, 110 + i * 37, 14 + i * 10, line(4 - i * 0.6, i % 2 ? '#ffb066' : CREAM)));
});

/** What makes a beast larger than its head, drawn behind it. `sunkPx` lowers it with the head. */
export function drawBulk(ctx: Ctx, breed: BreedId, { skin }: Monster, sunkPx: number, { clock }: View): void {
  if (breed === 'leviathan') {
    times(4, (i) => stamp(ctx, coil, 66 + i * 116, WATERLINE_Y - 46 + sunkPx + 24 * Math.sin(clock / 24 + i * 1.7)));
  } else if (breed === 'kraken' || breed === 'charybdis') {
    for (const side of [-1, 1]) {
      const heading = (share: number): number =>
        side * (0.12 - 4 * share ** 4 + 0.4 * share * Math.sin(clock / 26 - share * 5));
      zoomed(ctx, 240, WATERLINE_Y + sunkPx, 1, () =>
        drawTentacle(ctx, { x: side * 190, y: 20 }, 370, 27, nth(SKIN_TINTS, skin)[1], heading),
      );
    }
  }
}

export const drawWhirlpool = (ctx: Ctx, { x, y }: Point, { clock, calm }: View): void =>
  stamp(ctx, whirl(calm ? 0 : Math.floor(clock / 3) % 8), x, y);
