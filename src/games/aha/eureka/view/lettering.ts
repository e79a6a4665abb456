import { labelTuning } from '../../../../sim/tuning';
import { label } from '../../../../runtime/drawing';
import { memoize, sprite, sprites } from '../../../../runtime/sprites';
import { lettersIn } from '../../../../runtime/text';
import { font, INK, PAPER, sketch } from '../../view/pen';
import type { EurekaState } from '../state';
import { tuning } from '../tuning';
import { words } from '../words';

export const isGentle = (state: EurekaState): boolean =>
  labelTuning(tuning, 'eureka', state.tuning).difficulty === 'gentle';

/** What the Critic says on his nth turn. */
export const remarkOf = (state: EurekaState, turn: number): string =>
  Object.values(isGentle(state) ? words.nudges : words.heckles)[(turn + state.stage) % 6]?.() ?? '';

/** The words over the page as the last heart goes. */
export const farewellOf = (state: EurekaState): string =>
  isGentle(state) ? words.signs.wellTried() : words.farewells[state.hurtBy ?? 'ball']();

/** A few words that read on any paper. */
export const tag = memoize(48, (text: string, sizePx: number, fill: string = INK) => {
  const [width, height] = [lettersIn(text) * sizePx * 0.56 + 16, sizePx + 14];
  return sprite(width, height, (ctx) =>
    label(ctx, text, width / 2, height / 2, font(sizePx), { fill, stroke: PAPER, width: 5 }, width - 8),
  );
});

/** What a train would pay. It hangs from the last bulb. */
export const priceTag = sprites(24, 76, 36, (ctx, text: string, fill: string) => {
  sketch(ctx, 'M3 10L10 3H65L72 10V32H3Z', fill, INK, 1.8);
  label(ctx, text, 38, 18, font(26), { fill: INK }, 60);
});

export const ribbon = sprites(6, 400, 76, (ctx, text: string, fill: string) => {
  sketch(ctx, 'M10 12Q200 2 390 10L376 38 392 64Q200 74 8 66L24 38Z', fill, INK, 3);
  label(ctx, text, 200, 38, font(36), { fill: INK }, 330);
});

export const speech = sprites(8, 150, 44, (ctx, text: string) => {
  sketch(ctx, 'M18 5Q75 1 132 5Q146 6 146 21T132 38Q75 42 18 38Q4 37 4 21T18 5Z', '#fff', INK, 2);
  label(ctx, text, 75, 21, font(19), { fill: INK }, 130);
});
