import type { Picture, View } from '../../../stage/art';
import { shape } from '../../../stage/drawing';
import { blit, sprite, stamp, zoomed, type Ctx } from '../../../stage/sprites';
import type { Guide } from '../../contract';
import { FIELD, MEDALS } from '../state';
import { ownBird } from './bird';
import { DAWN, NIGHT, type Hour } from './hours';
import { rosette } from './medals';
import { INK } from './paper';
import { drawPipes } from './pipes';
import { paintStill } from './scenery';

const SIZE = { width: 240, height: 110 };
const HOP_TICKS = 40;

function postcard(hour: Hour, paint: (ctx: Ctx, view: View) => void): Picture {
  const land = sprite(SIZE.width, SIZE.height, (ctx) => {
    const scale = SIZE.width / FIELD.width;
    ctx.scale(scale, scale);
    ctx.translate(0, -90);
    paintStill(ctx, hour);
  });
  return {
    ...SIZE,
    draw(ctx, view) {
      ctx.save();
      ctx.beginPath();
      ctx.roundRect(0, 0, SIZE.width, SIZE.height, 8);
      ctx.clip();
      blit(ctx, land, 0, 0);
      paint(ctx, view);
      ctx.restore();
    },
  };
}

const flapping = postcard(DAWN, (ctx, { clock }) => {
  const share = ((clock + 14) % HOP_TICKS) / HOP_TICKS;
  ctx.setLineDash([3, 5]);
  shape(ctx, 'M0 84q40-100 80 0q40-100 80 0q40-100 80 0', { stroke: INK, width: 1.5 });
  zoomed(ctx, 80 + share * 80, 84 - 200 * share * (1 - share), 1.4, () =>
    stamp(ctx, ownBird.flying(share * HOP_TICKS), 0, 0, share - 0.45),
  );
});

const threading = (sliding: boolean): Picture =>
  postcard(DAWN, (ctx, { clock }) => {
    drawPipes(ctx, 150, 55 + (sliding ? Math.sin(clock / 30) * 9 : 0), 50, sliding);
    zoomed(ctx, 86, 58, 1.4, () => stamp(ctx, ownBird.flying(clock % 24), 0, 0));
  });

const medals = postcard(NIGHT, (ctx) => {
  zoomed(ctx, 36, 58, 0.85, () => MEDALS.forEach((_, rank) => stamp(ctx, rosette(rank), rank * 66, 0)));
});

export const guide: Guide = {
  goal: 'Flap through the gaps for as long as you can. One touch of a pipe or the ground ends the flight.',
  legend: [
    {
      picture: flapping,
      title: 'Press to flap',
      text: 'Every flap is the same height. Holding does nothing.',
    },
    {
      picture: threading(false),
      title: 'A point a pipe',
      text: 'Only the round body can hit. Beak, crest and tail pass safely.',
    },
    { picture: medals, title: 'Fly into the night', text: 'Medals come at 10, 20, 30 and 40, as the day goes by.' },
    { picture: threading(true), title: 'Arrows slide', text: 'On Hard, pipes after the tenth move up and down.' },
  ],
  tips: [
    'Flap in the lower half of a gap, so that the whole jump fits under the upper pipe.',
    'Look one pipe ahead: a long climb takes quick flaps, and a long drop takes none.',
    'The top of the sky is safe to bump, but there is no way over the pipes.',
  ],
};
