import { TAU } from '../../../sim/maths';
import type { View } from '../../../runtime/art';
import { box, shape, times, within } from '../../../runtime/drawing';
import { blit, memoize, placed, sprite, sprites, type Ctx } from '../../../runtime/sprites';
import { outfitOf, type Outfit } from './look';
import { INK, line } from './palette';

const WIDTH = 60;
const HEIGHT = 40;
const FRAMES = 10;
const STRIP = 4;

const PATTERNS: Record<string, string> = {
  stripes: 'M0 8H60v8H0ZM0 24H60v8H0Z',
  cross: 'M0 14H60v12H0ZM24 0H36V40H24Z',
  saltire: 'M0 0H8L60 35V40H52L0 5ZM60 0V5L8 40H0V35L52 0Z',
  quarters: 'M0 0H30V40H60V20H0Z',
  chevron: 'M60 0H44L16 20 44 40H60L32 20Z',
};

/** About the origin, and about 28 across. */
const EMBLEMS: Record<string, string> = {
  skull:
    'M-13 5L14 12 13 15-14 8ZM-14 12L13 5 14 8-13 15ZM-5 6V2C-14-3-9-15 0-15S14-3 5 2V6ZM-4-8a2.8 2.8 0 1 0 .1 0ZM4-8a2.8 2.8 0 1 0 .1 0ZM0-2l-1.5 3h3Z',
  anchor:
    'M-2-8A4 4 0 1 1 2-8V-6H8V-3H2V10Q8 9 9 4H6L12-1 14 6 12 5Q9 13 0 15Q-9 13-12 5L-14 6-12-1-6 4H-9Q-8 9-2 10V-3H-8V-6H-2Z',
  swords:
    'M-14-14Q-3-9 8 5L11 3 13 5 11 8 15 12 12 15 8 11 5 13 3 11 5 8Q-9-3-14-14M14-14Q9-3-5 8L-3 11-5 13-8 11-12 15-15 12-11 8-13 5-11 3-8 5Q3-9 14-14',
  star: 'M0-15L4-4H15L6 3 9 14 0 7-9 14-6 3-15-4H-4Z',
  heart: 'M0 14C-24-2-8-20 0-7C8-20 24-2 0 14',
  moon: 'M6-13A14 14 0 1 0 12 8A11.5 11.5 0 0 1 6-13',
};

function paintCloth(ctx: Ctx, { field, pattern, trim, emblem, charge }: Outfit): void {
  box(ctx, 0, 0, WIDTH, HEIGHT, 0, { fill: field });
  shape(ctx, PATTERNS[pattern] ?? '', { fill: trim });
  placed(ctx, WIDTH / 2, HEIGHT / 2, () => {
    // The outline keeps an emblem apart from cloth of its own colour.
    shape(ctx, EMBLEMS[emblem] ?? '', line(2, charge === '#2a211d' ? '#fbf1d3' : INK));
    shape(ctx, EMBLEMS[emblem] ?? '', { fill: charge });
  });
  box(ctx, 0, 0, WIDTH, HEIGHT, 0, line(1.8));
}

/** Each frame is the cloth cut in strips, and each strip slanted to follow a wave. */
const framesOf = memoize(3, (outfit: Outfit) =>
  sprites(FRAMES, WIDTH + 2, HEIGHT + 12, (ctx, frame: number) => {
    const cloth = sprite(WIDTH + 2, HEIGHT + 2, (flat) => placed(flat, 1, 1, () => paintCloth(flat, outfit)));
    const lift = (x: number): number => Math.sin(x / 9 + (frame * TAU) / FRAMES) * 4 * Math.sqrt(1 - x / WIDTH);
    ctx.translate(1, 6);
    times(WIDTH / STRIP, (i) => {
      const x = i * STRIP;
      const slope = (lift(x + STRIP) - lift(x)) / STRIP;
      within(ctx, `M${x - 1} -9h${STRIP + 2}v60h${-STRIP - 2}Z`, () => {
        ctx.transform(1, slope, 0, 1, 0, lift(x) - slope * x);
        blit(ctx, cloth, -1, -1);
        ctx.globalAlpha = Math.min(0.22, Math.max(0, slope * 0.6));
        box(ctx, 0, 0, WIDTH, HEIGHT, 0, { fill: INK });
      });
    });
  }),
);

/** Flies to the left, from the top of a staff at the origin. */
export function drawFlag(ctx: Ctx, { look, clock, calm }: View): void {
  blit(ctx, framesOf(outfitOf(look))(calm ? 0 : Math.floor(clock / 5) % FRAMES), -WIDTH - 1, -6);
}
