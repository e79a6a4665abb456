import type { Picture } from '../../../stage/art';
import { shape } from '../../../stage/drawing';
import { stamp, zoomed } from '../../../stage/sprites';
import type { Guide } from '../../contract';
import type { Kind } from '../state';
import { eggSprite } from './eggs';
import { INK } from './palette';

/** Eggs side by side, with arrows between them where one becomes the next. */
const lineUp = (kinds: readonly Kind[], arrows: boolean): Picture => ({
  width: 240,
  height: 110,
  draw(ctx, view) {
    const gap = kinds.length > 2 ? 84 : 104;
    kinds.forEach((kind, i) => {
      const x = 120 + (i - (kinds.length - 1) / 2) * gap;
      zoomed(ctx, x, 58, 0.74, () => stamp(ctx, eggSprite(kind, view.clock / 6), 0, 0));
      if (arrows && i > 0) shape(ctx, `M${x - gap / 2 - 5} 51l9 8-9 8Z`, { fill: INK });
    });
  },
});

export const guide: Guide = {
  goal: 'Crack the bad eggs before they leave the top. Every egg handled rightly is a point; every other one costs a life.',
  legend: [
    {
      picture: lineUp(['normal', 'yolk'], true),
      title: 'Blue: hands off',
      text: 'A tap breaks it, and a yolk cannot be mended.',
    },
    { picture: lineUp(['bad', 'chick'], true), title: 'Legs out: one tap', text: 'It hatches. More taps do no harm.' },
    {
      picture: lineUp(['veryBad', 'bad', 'chick'], true),
      title: 'In flames: two taps',
      text: 'One puts the fire out, and one hatches it.',
    },
    {
      picture: lineUp(['life', 'slow'], false),
      title: 'Overtime gifts',
      text: 'The heart is an extra life. The clock slows the belts.',
    },
  ],
  tips: [
    'With keys or a pad, each belt has a button, which hits the egg under the dashed line.',
    'In Overtime, every 20 eggs without a mistake add one to your multiplier, up to ×5.',
  ],
};
