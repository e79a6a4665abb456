import type { Picture } from '../../../runtime/art';
import { shape } from '../../../runtime/drawing';
import { stamp, zoomed } from '../../../runtime/sprites';
import type { Legend } from '../../contract';
import { picture } from '../../legend';
import type { Kind } from '../state';
import type { words } from '../words';
import { eggSprite } from './eggs';
import { INK } from './palette';

/** Eggs side by side, with arrows between them where one becomes the next. */
const lineUp = (kinds: readonly Kind[], arrows: boolean): Picture =>
  picture((ctx, view) => {
    const gap = kinds.length > 2 ? 84 : 104;
    kinds.forEach((kind, i) => {
      const x = 120 + (i - (kinds.length - 1) / 2) * gap;
      zoomed(ctx, x, 58, 0.74, () => stamp(ctx, eggSprite(kind, view.clock / 6), 0, 0));
      if (arrows && i > 0) shape(ctx, `M${x - gap / 2 - 5} 51l9 8-9 8Z`, { fill: INK });
    });
  });

export const legend: Legend<typeof words> = {
  blueHands: lineUp(['normal', 'yolk'], true),
  legsOut: lineUp(['bad', 'chick'], true),
  flamesTwo: lineUp(['veryBad', 'bad', 'chick'], true),
  overtimeGifts: lineUp(['life', 'slow'], false),
};
