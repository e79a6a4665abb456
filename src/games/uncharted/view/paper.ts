import { TAU } from '../../../sim/maths';
import { box, disc, ink, label, radial, shape, times, type Roll } from '../../../runtime/drawing';
import { memoize, placed, sprite, type Ctx } from '../../../runtime/sprites';
import { lettersIn } from '../../../runtime/text';
import { CREAM, GOLD, INK, inked, line, PAPER, RED, SEPIA, titleFont } from './palette';

/** Draws it as it is and mirrored. */
export function bothSides(ctx: Ctx, draw: (side: number) => void): void {
  for (const side of [-1, 1]) placed(ctx, 0, 0, () => draw(side), side);
}

/** Path data for a smooth loop steered by these points. */
export function blob(points: readonly (readonly [number, number])[]): string {
  const curves = points.map(([x, y], i) => {
    const [nextX, nextY] = points[(i + 1) % points.length] ?? [x, y];
    return [`Q${x} ${y} `, `${(x + nextX) / 2} ${(y + nextY) / 2}`];
  });
  return `M${curves.at(-1)?.[1]}${curves.flat().join('')}Z`;
}

/** An ellipse as an unsteady hand would draw it. */
export function wobbly(roll: Roll, radiusX: number, radiusY: number, wobble: number, corners = 14): string {
  return blob(
    Array.from({ length: corners }, (_, i) => {
      const reach = roll(1 - wobble, 1 + wobble);
      return [
        Math.cos((i * TAU) / corners) * radiusX * reach,
        Math.sin((i * TAU) / corners) * radiusY * reach,
      ] as const;
    }),
  );
}

/** An engraver's shading: slanting lines across a box. */
export function hatch(
  ctx: Ctx,
  x: number,
  y: number,
  width: number,
  height: number,
  gap: number,
  colour: string,
): void {
  let data = '';
  for (let left = x; left < x + width + height; left += gap) data += `M${left} ${y}l${-height} ${height}`;
  shape(ctx, data, line(0.7, colour));
}

export function parchment(ctx: Ctx, width: number, height: number): void {
  box(ctx, 0, 0, width + 2, height + 2, 0, { fill: PAPER });
}

/** Age, laid over whatever is drawn: stains, specks, folds and browned edges. */
export function weather(ctx: Ctx, roll: Roll, width: number, height: number): void {
  times(14, (i) => {
    const size = roll(24, 110);
    placed(ctx, roll(0, width), roll(0, height), () =>
      shape(ctx, wobbly(roll, size, size * roll(0.6, 1), 0.2), {
        fill: i % 3 ? '#94601d0e' : '#fff7dd1c',
        ...line(1.5, '#7c4a140d'),
      }),
    );
  });
  times(420, () => box(ctx, roll(0, width), roll(0, height), roll(0.5, 1.8), roll(0.5, 1.3), 0, { fill: '#5a351630' }));
  const folds = (shift: number): string =>
    `M${width / 3 + shift} 0v${height}m${width / 3} 0V0M0 ${height / 2 + shift}H${width}`;
  shape(ctx, folds(0), line(1.2, '#5a351618'));
  shape(ctx, folds(1.4), line(1.4, '#fffbe82c'));
  const clear = '#7c4a1400';
  placed(
    ctx,
    0,
    0,
    () =>
      box(ctx, 0, 0, 1.01, 1.01, 0, {
        fill: radial(ctx, 0.5, 0.5, 0.74, [clear, clear, clear, '#7c4a1420', '#6a380c77']),
      }),
    width,
    height,
  );
}

export function twinRule(ctx: Ctx, width: number, height: number, inset: number, gap: number): void {
  // Filled strips, since outlining so large a box is slow.
  ctx.fillStyle = INK;
  for (const [edge, thick] of [
    [inset - 1, 2.4],
    [inset + gap, 1],
  ] as const) {
    for (const x of [edge, width - edge - thick]) ctx.fillRect(x, edge, thick, height - 2 * edge);
    for (const y of [edge, height - edge - thick]) ctx.fillRect(edge, y, width - 2 * edge, thick);
  }
}

/** Drawn about the origin, 58 in radius with its north. */
export function compassRose(ctx: Ctx): void {
  disc(ctx, 0, 0, 40, inked(`${CREAM}bb`));
  disc(ctx, 0, 0, 34, line(0.8));
  disc(ctx, 0, 0, 21, line(0.8, SEPIA));
  times(64, (i) => placed(ctx, 0, 0, () => shape(ctx, 'M0 34v6', line(0.6)), 1, 1, (i * TAU) / 64));
  for (const [count, turn, reach, dark] of [
    [8, 1 / 16, 27, GOLD],
    [4, 1 / 8, 36, '#4f8580'],
    [4, 0, 48, INK],
  ] as const) {
    times(count, (i) => {
      const point = (side: number): void =>
        shape(
          ctx,
          `M0 0L${reach / 7} ${-reach / 7}L0 ${-reach}Z`,
          inked(side < 0 ? CREAM : !turn && !i ? RED : dark, 0.8),
        );
      placed(ctx, 0, 0, () => bothSides(ctx, point), 1, 1, (i / count + turn) * TAU);
    });
  }
  disc(ctx, 0, 0, 3.5, inked(GOLD, 1));
  label(ctx, 'N', 0, -55, titleFont(16), { fill: RED });
}

/** A swallow-tailed scroll with words on it. */
export const ribbon = memoize(24, (text: string, sizePx: number) => {
  const half = Math.min(250, sizePx * (0.2 * lettersIn(text) + 0.9));
  const tall = sizePx * 0.66;
  return sprite(2 * half + sizePx * 3, sizePx * 2.2, (ctx) => {
    ctx.translate(half + sizePx * 1.5, sizePx);
    bothSides(ctx, () => {
      shape(
        ctx,
        `M${half - tall} ${-tall / 2}h${tall * 3}l${-tall * 0.7} ${tall}l${tall * 0.7} ${tall}h${-tall * 3}Z`,
        inked('#d9bd80'),
      );
      shape(ctx, `M${half} ${tall}h${-tall}v${tall / 2}Z`, inked(SEPIA));
    });
    box(ctx, -half, -tall, 2 * half, 2 * tall, 2, inked(CREAM));
    ink(ctx, { fill: radial(ctx, 0, 0, half, ['#a9702c00', '#a9702c00', '#a9702c40']) });
    label(ctx, text, 0, sizePx * 0.06, titleFont(sizePx), { fill: INK }, 2 * half - 14);
  });
});
