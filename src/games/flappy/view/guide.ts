import type { Picture } from '../../../runtime/art';
import { shape } from '../../../runtime/drawing';
import { at, stamp, zoomed } from '../../../runtime/sprites';
import type { Legend } from '../../contract';
import { LEGEND_SIZE, postcard } from '../../legend';
import { FIELD, ROSETTES } from '../state';
import type { words } from '../words';
import { ownBird } from './bird';
import { DAWN, NIGHT, type Hour } from './hours';
import { rosette } from './rosettes';
import { INK } from './paper';
import { drawPipes } from './pipes';
import { paintStill } from './scenery';

const HOP_TICKS = 40;

function inHour(hour: Hour, draw: Picture['draw']): Picture {
  const scale = LEGEND_SIZE.width / FIELD.width;
  return postcard((ctx) => at(ctx, 0, -90 * scale, 0, scale, () => paintStill(ctx, hour)), draw);
}

const flapping = inHour(DAWN, (ctx, { clock }) => {
  const share = ((clock + 14) % HOP_TICKS) / HOP_TICKS;
  ctx.setLineDash([3, 5]);
  shape(ctx, 'M0 84q40-100 80 0q40-100 80 0q40-100 80 0', { stroke: INK, width: 1.5 });
  zoomed(ctx, 80 + share * 80, 84 - 200 * share * (1 - share), 1.4, () =>
    stamp(ctx, ownBird().flying(share * HOP_TICKS), 0, 0, share - 0.45),
  );
});

const threading = (sliding: boolean): Picture =>
  inHour(DAWN, (ctx, { clock }) => {
    drawPipes(ctx, 150, 55 + (sliding ? Math.sin(clock / 30) * 9 : 0), 50, sliding);
    zoomed(ctx, 86, 58, 1.4, () => stamp(ctx, ownBird().flying(clock % 24), 0, 0));
  });

const rosettes = inHour(NIGHT, (ctx) => {
  zoomed(ctx, 36, 58, 0.85, () => ROSETTES.forEach((_, rank) => stamp(ctx, rosette(rank), rank * 66, 0)));
});

export const legend: Legend<typeof words> = {
  pressFlap: flapping,
  pointPipe: threading(false),
  flyInto: rosettes,
  arrowsSlide: threading(true),
};
