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

const claw = sprite(150, 300, (ctx) => {
  shape(ctx, 'M20 300Q100 240 76 150', line(38));
  shape(ctx, 'M20 300Q100 240 76 150', line(33, '#d9783c'));
  shape(ctx, 'M76 170Q-4 140 28 30Q44 70 62 76L54 90 72 100Q92 60 84 4Q176 90 76 170Z', inked('#e8642e', 3));
  shape(ctx, 'M104 60q16 40-8 76', line(4, '#ffb066'));
});

const wing = sprite(220, 280, (ctx) =>
  times(7, (i) =>
    oval(
      ctx,
      40 + i * 17,
      200 - i * 17,
      20,
      88 - Math.abs(i - 4) * 7,
      inked(i % 2 ? '#d8fff0' : '#8fc8c0', 2),
      1.5 - i * 0.2,
    ),
  ),
);

const sideHead = sprite(130, 100, (ctx) => {
  shape(ctx, 'M20 34L10 4 38 22 44 2 58 24', inked(CREAM));
  shape(ctx, 'M12 56Q14 20 62 24L122 44 116 58 72 60 108 76 98 90Q20 100 12 56Z', inked('#7fa850', 2.4));
  shape(ctx, 'M80 60l5 9 5-10 5 9 5-10 5 8 4-8', inked(CREAM, 1));
  disc(ctx, 58, 42, 8, inked(GOLD));
  shape(ctx, 'M58 37v10M46 30l24 8', line(3));
});

const whirl = sprites(8, 460, 96, (ctx, frame: number) => {
  oval(ctx, 230, 48, 210, 40, { fill: '#1a102477' });
  ctx.setLineDash([56, 24]);
  ctx.lineDashOffset = frame * 10;
  times(4, (i) => oval(ctx, 230, 48, 110 + i * 37, 14 + i * 10, line(4 - i * 0.6, i % 2 ? '#ffb066' : CREAM)));
});

/** What makes a beast larger than its head, drawn behind it. `sunkPx` lowers it with the head. */
export function drawBulk(ctx: Ctx, breed: BreedId, monster: Monster, x: number, sunkPx: number, { clock }: View): void {
  const y = WATERLINE_Y + sunkPx;
  for (const side of [-1, 1]) {
    const wave = Math.sin(clock / 16 + side);
    if (breed === 'karkinos') stamp(ctx, claw, x + side * 136, y - 130 + 14 * wave, side * 0.2 * wave, side, 1);
    if (breed === 'siren') stamp(ctx, wing, x + side * 128, y - 140, side * 0.08 * wave, side, 1);
    if (breed !== 'hydra') continue;
    // Its other heads keep to the edges, and cannot be hit.
    const [headX, headY] = [240 + side * 178, y - 170 + 16 * wave];
    for (const pen of [line(46), line(41, nth(SKIN_TINTS, monster.skin)[1])])
      shape(ctx, `M${240 + side * 110} ${y + 20}Q${headX + side * 20} ${y - 40} ${headX} ${headY}`, pen);
    stamp(ctx, sideHead, headX, headY, 0, -side, 1);
  }
  if (breed === 'leviathan') {
    times(4, (i) => stamp(ctx, coil, 66 + i * 116, WATERLINE_Y - 46 + sunkPx + 24 * Math.sin(clock / 24 + i * 1.7)));
  } else if (breed === 'kraken' || breed === 'charybdis') {
    for (const side of [-1, 1]) {
      const heading = (share: number): number =>
        side * (0.12 - 4 * share ** 4 + 0.4 * share * Math.sin(clock / 26 - share * 5));
      zoomed(ctx, 240, WATERLINE_Y + sunkPx, 1, () =>
        drawTentacle(ctx, { x: side * 190, y: 20 }, 370, 27, nth(SKIN_TINTS, monster.skin)[1], heading),
      );
    }
  }
}

export const drawWhirlpool = (ctx: Ctx, { x, y }: Point, { clock, calm }: View): void =>
  stamp(ctx, whirl(calm ? 0 : Math.floor(clock / 3) % 8), x, y);
