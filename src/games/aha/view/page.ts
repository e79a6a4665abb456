import type { Rect } from '../../../sim/maths';
import { box, dice, disc, label, linear, oval, radial, shape, times } from '../../../runtime/drawing';
import { at, blit, layeredSprite, layeredSprites, memoize, sprite, type Ctx } from '../../../runtime/sprites';
import { words } from '../words';
import { layoutOf, TALL, WIDE, type Layout } from './layout';
import { CANVAS } from './marks';
import { ALL_LAYERS, canvasSeed, paintFrame, paintWhole } from './painting';
import { blob, font, GOLD, INK, PAPER, PENCIL, sketch } from './pen';
import { sceneOf, titleOf } from './scene';

export const GAUGE_PX = 420;

const THUMBNAILS = 4;
const THUMBNAIL_SCALE = 0.2;

const pencil = (ctx: Ctx, path: string, fill?: string): void => sketch(ctx, path, fill, PENCIL, 1.7);

const note = (ctx: Ctx, text: string, x: number, y: number, radians: number, sizePx = 20): void =>
  at(ctx, x, y, radians, 1, () => label(ctx, text, 0, 0, font(sizePx), { fill: '#777184' }));

function paintDots(ctx: Ctx, width: number, height: number): void {
  ctx.fillStyle = '#26233a1c';
  for (let x = 15; x < width; x += 25) for (let y = 12; y < height; y += 25) ctx.fillRect(x, y, 1.6, 1.6);
}

export function paintPaper(ctx: Ctx, width: number, height: number): void {
  box(ctx, 0, 0, width + 1, height + 1, 0, {
    fill: radial(ctx, width / 2, height / 2, width * 0.62, [PAPER, PAPER, '#f1e6cb']),
  });
  paintDots(ctx, width, height);
}

/** The thinker, in profile, with the works showing. */
function paintThinker(ctx: Ctx): void {
  pencil(
    ctx,
    'M-34 92C-28 62-36 52-48 32C-78-24-40-66 4-64C44-62 56-34 54-12L68 16 55 21Q60 30 53 33Q59 38 53 44Q56 66 22 60L20 92',
    '#f6ecd6',
  );
  pencil(ctx, 'M32-4q7-6 14 0M30-15q9-7 18-2M-8 8q-12-4-10 9t12 9M53 33l-10 1');
  disc(ctx, 41, -3, 2.4, { fill: PENCIL });
  pencil(
    ctx,
    'M-36-10C-58-14-48-42-32-40C-28-58-6-56-2-48C12-58 30-44 22-32C30-18 8-10 0-16C-8-4-26-2-36-10',
    '#f6cfd0',
  );
  pencil(ctx, 'M-32-40q12 2 8 14M-2-48q-8 10 2 16t10-4M-38-20q10-6 18 2t16-6');
  times(5, (i) => pencil(ctx, `M${-26 + i * 8} 88l8-14`));
}

function paintDoodles(ctx: Ctx, { shifts }: Layout): void {
  const roll = dice('doodles');
  const doodle = (name: keyof typeof shifts, paint: () => void): void => at(ctx, ...shifts[name], 0, 1, paint);
  doodle('thinker', () => {
    at(ctx, 122, 330, -0.04, 1, () => paintThinker(ctx));
    times(3, (i) => pencil(ctx, blob(roll, 140 + i * 22, 248 - i * 21, 5 + i * 4, 0.6), PAPER));
  });
  doodle('thought', () => note(ctx, words.signs.whatIf(), 122, 168, -0.14, 27));
  doodle('heading', () => {
    note(ctx, words.signs.think(), 112, 60, -0.1, 36);
    pencil(ctx, 'M62 84q50-14 104-10M74 92q40-10 80-9');
  });
  doodle('cloud', () => {
    pencil(ctx, 'M806 84C770 84 772 44 802 44C802 10 850 4 866 28C884 0 940 8 938 40C978 34 984 84 948 86Z', '#dcdcea');
    times(13, (i) => pencil(ctx, `M${802 + i * 11} 80l10-${roll(12, 22)}`));
    pencil(ctx, 'M872 88l-24 32h15l-17 32 42-42h-16l18-22', '#fbe596');
    pencil(ctx, 'M822 98l-16 16M924 98l-16 16M946 100l-26 26M812 124l-9 9');
    note(ctx, words.signs.brainstorm(), 900, 172, 0.07);
  });
  doodle('scribbles', () =>
    pencil(ctx, 'M78 590l12-30 10 30-28-19h34ZM140 596c-14-18 22-30 26-8s-40 30-42 0 44-40 54-8'),
  );
  doodle('stain', () => {
    for (const [radius, width] of [
      [47, 5],
      [43, 1.5],
    ] as const)
      shape(ctx, blob(roll, 892, 560, radius, 0.8, 36), { stroke: '#a9743a2e', width });
    disc(ctx, 950, 612, 6, { fill: '#a9743a2e' });
  });
}

export function paintBin(ctx: Ctx): void {
  sketch(ctx, 'M-15-15L-11 19H11L15-15ZM-18-15H18M-6-9l1 22M6-9l-1 22M-5-15v-5h10v5', '#c9cbd6');
}

function paintBinding(ctx: Ctx, height: number, gapPx: number): void {
  box(ctx, 0, 0, 44, height + 1, 0, { fill: linear(ctx, 0, 0, 44, 0, ['#6b4a2a44', '#6b4a2a00']) });
  for (let y = gapPx - 9.5; y < height; y += gapPx) {
    oval(ctx, 22, y, 5, 6, { fill: '#7a5a3a' });
    shape(ctx, `M-4 ${y + 6}q12-12 26-6`, { stroke: '#4a4860', width: 5 });
    shape(ctx, `M-4 ${y + 5}q12-12 25-6`, { stroke: '#d5d7e0', width: 1.8 });
  }
}

/** A strip of the tall page, which repeats down the whole screen. */
const strip = sprite(TALL.size.width, 100, (ctx) => {
  box(ctx, 0, 0, TALL.size.width + 1, 101, 0, { fill: PAPER });
  paintDots(ctx, TALL.size.width, 100);
  paintBinding(ctx, 100, 100 / 3);
});

const crayon = (colour: string) =>
  sprite(340, 60, (ctx) =>
    at(ctx, 170, 28, -0.07, 1, () => {
      box(ctx, -126, -4, 284, 20, 6, { fill: '#4a351c26' });
      sketch(ctx, 'M-122-10L-160 0-122 10Z', '#f3d9a8', INK, 1.8);
      shape(ctx, 'M-146-4L-160 0-146 4Z', { fill: colour, stroke: INK, width: 1.4 });
      sketch(ctx, 'M-122-10H152V10H-122ZM-122-3H152M-122 4H152', colour, INK, 1.8);
    }),
  );
export const [upperCrayon, lowerCrayon] = [crayon(GOLD), crayon('#7fa3f0')];

/** The page runs on past the field, where it is shaded: the head cannot go there. */
export function drawMargins(ctx: Ctx, { x, y, width, height }: Rect): void {
  box(ctx, x, y, width, height, 0, { fill: PAPER });
  for (let top = -strip.height; top + strip.height > y; top -= strip.height) blit(ctx, strip, 0, top);
  for (let top = TALL.size.height; top < y + height; top += strip.height) blit(ctx, strip, 0, top);
  box(ctx, x, y, width, height, 0, { fill: '#a9743a14' });
  for (const edge of [-1.5, TALL.size.height]) box(ctx, x, edge, width, 1.5, 0, { fill: `${PENCIL}88` });
  if (y + height - TALL.size.height < 70) return;
  blit(ctx, upperCrayon, 270, -68);
  blit(ctx, lowerCrayon, 90, (y + height + TALL.size.height - lowerCrayon.height) / 2);
}

const blankPage = (layout: Layout) =>
  sprite(layout.size.width, layout.size.height, (ctx) => {
    const { size, gauge } = layout;
    if (layout === TALL) for (let top = 0; top < size.height; top += strip.height) blit(ctx, strip, 0, top);
    else {
      paintPaper(ctx, size.width, size.height);
      paintBinding(ctx, size.height, 33.5);
    }
    paintDoodles(ctx, layout);
    at(ctx, gauge.x - 36, gauge.y, -0.08, 1, () => paintBin(ctx));
    at(ctx, gauge.x + GAUGE_PX + 20, gauge.y - 15, 0, 0.085, () => paintFrame(ctx));
    sketch(ctx, `M${gauge.x + GAUGE_PX + 24} ${gauge.y + 11}l11-15 8 9 6-6 12 12Z`, '#7fc46a', INK, 1.4);
    sketch(ctx, `M${gauge.x - 3} ${gauge.y - 11}q210-3 426 0l1 22q-210 3-427 0Z`, '#fffdf6');
  });

const [widePage, tallPage] = [blankPage(WIDE), blankPage(TALL)];

const thumbnail = layeredSprites(THUMBNAILS + 1, 124, 88, (ctx, seed: string) => {
  at(ctx, 8, 8, 0, THUMBNAIL_SCALE, () => {
    paintWhole(ctx, seed, ALL_LAYERS, 0);
    paintFrame(ctx);
  });
});

function paintSwatches(ctx: Ctx, seed: string, { notes, columns }: Layout): void {
  const { sky, land, leaves, petals, glow } = sceneOf(seed).light;
  const roll = dice('swatches');
  note(ctx, words.signs.colours(), notes.x + 58, notes.y + 52, -0.05);
  [...sky.slice(0, 2), glow, ...land.slice(1), ...leaves.slice(1), petals[0]].forEach((colour, i) => {
    const [x, y] = [notes.x + 4 + (i % (2 * columns)) * 60, notes.y + 88 + Math.floor(i / (2 * columns)) * 40];
    times(4, (k) =>
      shape(ctx, `M${x + roll(-3, 3)} ${y + k * 5}l${roll(38, 46)}-6`, { stroke: `${colour}80`, width: 8 }),
    );
  });
}

// All that stands still is one opaque sprite.
/** The page around a run's painting number `index`, or with that painting torn off. */
export const page = memoize(3, (runSeed: string, index: number, torn: boolean, upright?: boolean) => {
  const layout = layoutOf(upright);
  const { size, easel, notes, columns } = layout;
  const seed = canvasSeed(runSeed, index);
  return layeredSprite(size.width, size.height, (ctx) => {
    blit(ctx, upright ? tallPage : widePage, 0, 0);
    if (index === 0) paintSwatches(ctx, seed, layout);
    times(Math.min(index, THUMBNAILS), (i) =>
      blit(
        ctx,
        thumbnail(canvasSeed(runSeed, index - 1 - i)),
        notes.x + (i % columns) * 130,
        notes.y + Math.floor(i / columns) * 94,
      ),
    );
    if (torn) return;
    box(ctx, easel.x - 7, easel.y - 5, CANVAS.width + 20, CANVAS.height + 20, 3, { fill: '#4a351c26' });
    sketch(
      ctx,
      `M${easel.x - 10} ${easel.y - 10}q280-3 560 0q3 190 0 380q-280 3-560 0q-3-190 0-380`,
      '#fffdf6',
      INK,
      1.6,
    );
    times(4, (i) =>
      at(ctx, easel.x - 12 + (i % 2) * 564, easel.y - 12 + (i >> 1) * 384, i % 3 ? 0.72 : -0.72, 1, () =>
        shape(ctx, 'M-34-11H34l-4 6 4 5-4 6 4 5H-34l4-6-4-5 4-6Z', { fill: '#ecd48fe0', stroke: '#b89a52' }),
      ),
    );
    note(ctx, words.signs.quoted({ title: titleOf(sceneOf(seed)) }), easel.x + 270, easel.y + 414, -0.012, 25);
  });
});
