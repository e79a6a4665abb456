import { box, dice, label, linear, shape, times } from '../../../runtime/drawing';
import { at, blit, memoize, prepareAndPaint, slicedSprite, type Ctx, type Sprite } from '../../../runtime/sprites';
import { GOOD_POINTS } from '../state';
import { bank, flowers, hill, mountains, plain, sky, sun, swirls, type Studio } from './landscape';
import { CANVAS, coat, paintMarks, slicesOf, vary, type Mark } from './marks';
import { blob, font, INK, PENCIL, pick } from './pen';
import { sceneOf } from './scene';
import { landmark, tree } from './subjects';
import { words } from '../words';

/** One for each good idea, from the back of the picture to the front. */
const LAYERS = [sky, swirls, sun, mountains, plain, hill, landmark, bank, tree, flowers];
export const ALL_LAYERS = LAYERS.length;
/** The first are brushwork alone, with no outline to sketch. */
export const UNSKETCHED_LAYERS = 2;

/** The seed of a run's painting number `index`, from 0. Only endless gets past the first. */
export const canvasSeed = (seed: string, index: number): string => `${index} ${seed}`;

/**
 * What is on the easel. Each new peak of the balance adds a layer, and each ten points below the peak is a smear, so
 * good ideas clean the canvas before they add to it. A finished painting stays until the next is begun.
 */
export function easelOf(peak: number, balance: number): { index: number; layers: number; smears: number } {
  const steps = Math.floor(peak / GOOD_POINTS);
  const index = Math.max(0, Math.ceil(steps / ALL_LAYERS) - 1);
  return { index, layers: steps - index * ALL_LAYERS, smears: Math.ceil((peak - balance) / GOOD_POINTS) };
}

function studioFor(seed: string): Studio {
  const roll = dice(seed);
  const marks: Mark[] = [];
  return {
    roll,
    marks,
    dab: (x, y, radians, lengthPx, widthPx, colour) =>
      void marks.push({ x, y, radians, lengthPx, widthPx, colour: vary(roll, colour) }),
    block: (path, colour) => void marks.push({ path, colour }),
  };
}

export const layerOf = memoize(6 * ALL_LAYERS, (seed: string, index: number): Mark[] => {
  const studio = studioFor(`${index} ${seed}`);
  LAYERS[index]?.(sceneOf(seed), studio);
  return studio.marks;
});

/** A muddy thumb dragged across the wet paint. */
const smear = memoize(32, (index: number): Mark[] => {
  const { roll, dab, block, marks } = studioFor(`smear ${index}`);
  // Steps that never fall into a pattern spread the smears evenly.
  const x = 70 + ((index * 0.755 + 0.3) % 1) * 380;
  const y = 50 + ((index * 0.57 + 0.2) % 1) * 240;
  const radians = roll(-0.8, 0.5);
  const [dx, dy] = [Math.cos(radians), Math.sin(radians)];
  const mud = pick(roll, ['#5e4a35', '#6b6238', '#5a4a52']);
  times(40, (i) => {
    const [along, across] = [i * 2.4 - 25, roll(-20, 20)];
    const [lengthPx, widthPx] = [roll(40, 70), i % 3 ? 24 - i * 0.45 : 2];
    const colour = i % 3 ? `${mud}40` : '#e0d2ae55';
    marks.push({
      x: x + dx * along - dy * across,
      y: y + dy * along + dx * across,
      radians,
      lengthPx,
      widthPx,
      colour,
    });
  });
  const [blotX, blotY] = [x - dx * 38, y - dy * 38];
  times(6, () => dab(blotX + roll(-9, 14), blotY + roll(-16, 16), radians, roll(10, 44), roll(8, 20), mud));
  times(7, () => block(blob(roll, blotX + roll(-50, 50), blotY + roll(-45, 45), roll(2, 5), 0.6, 9), mud));
  return marks;
});

const sketchOf = memoize(6, (seed: string) =>
  slicedSprite(CANVAS.width, CANVAS.height, function* (ctx) {
    box(ctx, 0, 0, CANVAS.width + 1, CANVAS.height + 1, 0, { fill: '#fffdf6' });
    for (let layer = UNSKETCHED_LAYERS; layer < ALL_LAYERS; layer++) {
      for (const mark of layerOf(seed, layer)) {
        if (!('path' in mark)) continue;
        shape(ctx, mark.path, { fill: '#fffdf6', stroke: `${PENCIL}b0`, width: 1.2 });
        at(ctx, 1.6, -1.2, 0.002, 1, () => shape(ctx, mark.path, { stroke: `${PENCIL}60`, width: 0.8 }));
      }
      yield;
    }
  }),
);

// Each coat is the one before and one more layer or smear, so that a catch never repaints the whole picture.
const coats = memoize(24, (seed: string, layers: number, smears: number) =>
  smears > 0
    ? coat(() => painting(seed, layers, smears - 1), smear(smears - 1))
    : coat(() => painting(seed, layers - 1), layerOf(seed, layers - 1)),
);

/** A fraction in `layers` or `smears` leaves the last one partly painted. */
export function painting(seed: string, layers: number, smears = 0): Sprite {
  const last = smears || layers;
  return last ? coats(seed, Math.ceil(layers), Math.ceil(smears))(last % 1 || 1) : sketchOf(seed);
}

const dried = memoize(6, (seed: string, layers: number, smears: number) =>
  slicedSprite(CANVAS.width, CANVAS.height, function* (ctx) {
    yield* prepareAndPaint(ctx, (each) => blit(each, sketchOf(seed), 0, 0));
    for (let i = 0; i < layers + smears; i++)
      for (const marks of slicesOf(i < layers ? layerOf(seed, i) : smear(i - layers))) {
        yield;
        paintMarks(ctx, marks);
      }
  }),
);

/** The same in one coat, as sharp as `ctx`'s present scale needs. For use inside a layered sprite. */
export function paintWhole(ctx: Ctx, seed: string, layers: number, smears: number): void {
  const [{ a, b }, outer] = [ctx.getTransform(), ctx.pixelScale];
  ctx.pixelScale = Math.hypot(a, b);
  blit(ctx, dried(seed, layers, smears), 0, 0);
  ctx.pixelScale = outer;
}

export const FRAME_PX = 34;

/** Signs a canvas whose corner is the origin, and puts a gilt frame round it. */
export function paintFrame(ctx: Ctx): void {
  const { width, height } = CANVAS;
  label(ctx, words.signs.signature(), 503, 342, font(19), { fill: '#fff6e2', stroke: INK, width: 3 });
  const gilt = linear(ctx, 0, 0, width, height, ['#ffe9a0', '#d9a032', '#f9d774', '#b97c22', '#eec257']);
  for (const [out, thick, stroke] of [
    [17, 34, '#5e3a12'],
    [17, 30, gilt],
    [26, 2, '#fff3c4'],
    [21, 2, '#8f5c18'],
    [7, 2, '#8f5c18'],
    [2, 4, '#fff3d6'],
  ] as const)
    box(ctx, -out, -out, width + out * 2, height + out * 2, 1, { stroke, width: thick });
  ctx.setLineDash([0.1, 11]);
  box(ctx, -13.5, -13, width + 28, height + 28, 1, { stroke: '#8f5c18', width: 7 });
  box(ctx, -14, -14, width + 28, height + 28, 1, { stroke: '#fff0b3', width: 5 });
  ctx.setLineDash([]);
  for (const x of [-16, width / 2, width + 16])
    for (const y of [-16, height + 16])
      times(8, (i) =>
        at(ctx, x, y, (i * Math.PI) / 4, 1, () =>
          shape(ctx, 'M0 0Q10-9 18 0Q10 9 0 0', { fill: '#f9d774', stroke: '#8f5c18', width: 1.4 }),
        ),
      );
}
