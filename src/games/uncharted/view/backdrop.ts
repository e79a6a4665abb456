import { box, dice, disc, linear, oval, radial, shape, times } from '../../../runtime/drawing';
import { placed, type Ctx } from '../../../runtime/sprites';
import { BACKDROP } from '../../contract';
import { GOLD, inked, line, PAPER, SEPIA } from './palette';
import { compassRose } from './paper';
import { coin } from './treasure';

const { width, height } = BACKDROP;
const BRASS = ['#f3d37a', '#c8922f', '#7c5518'];

/** The captain's table, on which the chart lies. */
export function backdrop(ctx: Ctx): void {
  const roll = dice('table');
  ctx.lineCap = ctx.lineJoin = 'round';
  times(8, (i) => {
    const top = i * 125;
    box(ctx, -5, top, width + 10, 125, 0, { fill: `hsl(26 50% ${roll(21, 27)}%)`, ...line(4, '#24130a') });
    times(26, () =>
      shape(
        ctx,
        `M${roll(-300, width)} ${top + roll(8, 117)}q200 ${roll(-9, 9)} ${roll(300, 600)} 0`,
        line(roll(0.6, 2), '#24130a38'),
      ),
    );
    const knot = roll(0, width);
    times(3, (ring) => oval(ctx, knot, top + 60, 12 + ring * 16, 5 + ring * 6, line(1.5, '#24130a55')));
  });
  const lay = (x: number, y: number, radians: number, scale: number, draw: () => void): void =>
    placed(ctx, x, y, draw, scale, scale, radians);
  ctx.shadowColor = '#0007';
  ctx.shadowBlur = 12;
  ctx.shadowOffsetY = 5;
  // A pocket compass, a coil of rope, a spyglass and a rolled chart.
  lay(150, 800, -0.3, 1.7, () => {
    disc(ctx, 0, -72, 10, line(5, GOLD));
    disc(ctx, 0, 0, 68, { fill: linear(ctx, -60, -60, 60, 60, BRASS) });
    disc(ctx, 0, 0, 61, inked(PAPER));
    ctx.shadowColor = 'transparent';
    compassRose(ctx);
  });
  lay(1520, 900, 0, 1, () =>
    times(6, (i) => {
      disc(ctx, 0, 0, 50 + i * 21, line(19, '#b8935a'));
      ctx.setLineDash([1, 13]);
      ctx.lineCap = 'butt';
      disc(ctx, 0, 0, 50 + i * 21, line(17, SEPIA));
      ctx.setLineDash([]);
    }),
  );
  lay(1400, 330, 1.1, 1, () =>
    [44, 56, 68, 76].forEach((thick, i) => {
      const fill = linear(ctx, 0, -thick / 2, 0, thick / 2, i === 2 ? ['#7a3b25', '#3d1a10'] : BRASS);
      box(ctx, i * 110 - 170, -thick / 2, i === 3 ? 26 : 114, thick, 6, { fill, ...line(2) });
    }),
  );
  lay(120, 330, -1.2, 1, () => {
    box(ctx, -200, -32, 400, 64, 12, { fill: linear(ctx, 0, -32, 0, 32, ['#fbf1d3', PAPER, '#a9824a']), ...line(2) });
    box(ctx, -12, -34, 24, 68, 3, inked('#a8261c'));
  });
  // An upright phone sees only the middle: a quill in its ink above the chart, and dividers and coins below.
  lay(720, 150, 0, 1, () => {
    disc(ctx, 0, 0, 40, { fill: linear(ctx, -40, -40, 40, 40, BRASS), ...line(2) });
    disc(ctx, 0, 0, 22, inked('#17122a', 4));
    shape(ctx, 'M44-18C70-80 170-112 250-104C226-84 216-82 190-76L204-70C160-30 90-20 44-18Z', inked(PAPER));
    shape(ctx, 'M0 0Q110-60 240-102M90-44l14-32M130-62l16-28M104-50l40 6M146-66l32 4', line(2, SEPIA));
  });
  lay(720, 860, -1.25, 1, () => {
    shape(ctx, 'M-5 0L-52 210 6 20 52 210 9 0Z', { fill: linear(ctx, -50, 0, 50, 0, BRASS), ...line(2) });
    disc(ctx, 2, 0, 16, inked(GOLD, 2));
    disc(ctx, 2, 0, 5, inked(SEPIA));
  });
  times(5, () => lay(roll(620, 760), roll(910, 970), roll(0, 3), 3.6, () => coin(ctx, 0, 0)));
  times(16, (i) =>
    lay(i % 2 ? roll(40, 280) : roll(1320, 1560), roll(540, 690), roll(0, 3), 3.6, () => coin(ctx, 0, 0)),
  );
  ctx.shadowColor = 'transparent';
  box(ctx, 0, 0, width, height, 0, {
    fill: radial(ctx, width / 2, height / 2, 960, ['#ffcf7a33', '#ffcf7a11', '#12080388']),
  });
}
