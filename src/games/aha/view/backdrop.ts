import { box, dice, disc, linear, oval, radial, shape, times } from '../../../runtime/drawing';
import { at, type Ctx } from '../../../runtime/sprites';
import { BACKDROP } from '../../contract';
import { paintBulb, paintCrumple } from './figures';
import { blob, BLUE, GOLD, GREEN, INK, PAPER, RED, sketch } from './pen';

const PAINTS = [RED, '#f08a2c', GOLD, GREEN, '#2aa7b8', BLUE, '#8a56c4', '#f58fb8'];

function paintPencil(ctx: Ctx, colour: string): void {
  box(ctx, -104, -3, 220, 18, 6, { fill: '#3a220e33' });
  sketch(ctx, 'M90-9L124 0 90 9Z', '#f6dcb0');
  sketch(ctx, 'M-110-9H90V9H-110ZM113-3L124 0 113 3Z', colour);
  shape(ctx, 'M-106-3H86', { stroke: '#ffffff66', width: 3 });
}

function paintPalette(ctx: Ctx): void {
  const roll = dice('palette');
  sketch(ctx, 'M-130 0C-130-110 130-120 134-10C136 40 70 20 56 56C36 116-130 100-130 0Z', '#f6e7c8', INK, 3);
  oval(ctx, 14, 40, 17, 21, { fill: '#b98653', stroke: INK, width: 3 });
  PAINTS.forEach((fill, i) => {
    const [x, y] = [Math.cos(2.1 + i * 0.57) * 96, Math.sin(2.1 + i * 0.57) * 58 + 2];
    shape(ctx, blob(roll, x, y, 15, 2.5), { fill, stroke: fill, width: 4 });
    oval(ctx, x - 4, y - 5, 5, 2.5, { fill: '#ffffff99' }, -0.6);
  });
}

function paintMug(ctx: Ctx): void {
  disc(ctx, 7, 9, 64, { fill: '#3a220e33' });
  box(ctx, 50, -13, 44, 26, 12, { fill: PAPER, stroke: INK, width: 3 });
  disc(ctx, 0, 0, 62, { fill: PAPER, stroke: INK, width: 3 });
  disc(ctx, 0, 0, 50, { fill: radial(ctx, 0, 0, 50, ['#6b3d1c', '#6b3d1c', '#a9743a']), stroke: INK, width: 2 });
  shape(ctx, 'M-34-12q8-20 28-23', { stroke: '#ffffff66', width: 5 });
}

/** The artist's desk, from above. */
export function backdrop(ctx: Ctx): void {
  const { width, height } = BACKDROP;
  const roll = dice('desk');
  ctx.lineCap = 'round';
  ctx.lineJoin = 'round';
  times(8, (plank) => {
    const y = (plank * height) / 8;
    const fill = linear(ctx, roll(-400, 0), y, width, y + 200, ['#c08d58', '#d6aa76', '#c4935e']);
    box(ctx, -4, y, width + 8, height / 8, 0, { fill, stroke: '#8a5a32', width: 3 });
    times(14, () =>
      shape(ctx, `M${roll(-200, width)} ${y + roll(12, 112)}q120 ${roll(-9, 9)} 240 0t240 0`, {
        stroke: '#8a5a3238',
        width: roll(1, 3),
      }),
    );
  });
  times(70, (i) =>
    shape(ctx, blob(roll, roll(0, width), roll(0, height), roll(2, 8), 1.5, 9), { fill: `${PAINTS[i % 8]}99` }),
  );
  for (const [x, y, radians] of [
    [110, 560, -0.2],
    [1500, 420, 0.25],
    [900, 150, 0.15],
  ] as const)
    at(ctx, x, y, radians, 1.5, () => {
      sketch(ctx, 'M-52-56H52V44L40 56H-52Z', '#fff3b0', INK, 1.5);
      paintBulb(ctx, 0);
    });
  at(ctx, 110, 200, -0.5, 1.1, () => paintPalette(ctx));
  at(ctx, 760, 880, 0.2, 0.9, () => paintPalette(ctx));
  at(ctx, 1490, 170, 0.8, 1, () => paintMug(ctx));
  PAINTS.forEach((colour, i) =>
    at(ctx, i < 5 ? 1440 + i * 32 : 40 + (i - 5) * 40, 790 + roll(-30, 30), roll(-1.7, -1.4), 1, () =>
      paintPencil(ctx, colour),
    ),
  );
  at(ctx, 720, 250, -0.25, 1, () => paintPencil(ctx, GOLD));
  for (const [x, y] of [
    [60, 400],
    [250, 930],
    [1545, 590],
    [1280, 50],
    [1120, 950],
    [430, 50],
    [680, 110],
    [930, 760],
  ] as const)
    at(ctx, x, y, x, 1.5, () => paintCrumple(ctx, x, '#f1e6cb', '#8a7a60'));
}
