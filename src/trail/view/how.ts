import { box, disc, shape } from '../../runtime/drawing';
import { at, centred, stamp, zoomed, type Ctx, type Sprite } from '../../runtime/sprites';
import { hand } from './coach';
import { GOLD, icon, INK } from './icons';

// Pictures of what to do at a stop, for a child who cannot read its goal. They share a few signs, which keep one meaning.

const [WIDTH, HEIGHT] = [150, 96];

/** A small scene on a ground of its game's colour, painted about its middle. */
export const howTo = (ground: string, paint: (ctx: Ctx) => void): Sprite =>
  centred(WIDTH, HEIGHT, (ctx) => {
    box(ctx, -WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT, 12, { fill: ground });
    ctx.clip();
    paint(ctx);
    box(ctx, -WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT, 12, { stroke: INK, width: 4 });
  });

/** Paints one of a game's sprites at this scale, so that it stays sharp. */
export const put = (ctx: Ctx, picture: Sprite, x: number, y: number, scale: number): void =>
  zoomed(ctx, x, y, scale, () => stamp(ctx, picture, 0, 0));

/** A line that shows on any ground. */
function edged(ctx: Ctx, path: string, stroke = GOLD, dash?: number[]): void {
  shape(ctx, path, { stroke: INK, width: 6, dash });
  shape(ctx, path, { stroke, width: 3, dash });
}

/** The way that something goes, which ends at (x, y), heading this many radians from the right. */
export function going(ctx: Ctx, path: string, x: number, y: number, radians: number): void {
  edged(ctx, path, '#fff', [0.1, 7]);
  at(ctx, x, y, radians, 1, () => shape(ctx, 'M-4-6L6 0-4 6Z', { fill: '#fff', stroke: INK, width: 2 }));
}

export function tapping(ctx: Ctx, x: number, y: number): void {
  zoomed(ctx, x, y, 1, () => edged(ctx, 'M-8 0h-5M8 0h5M0-8v-5M-6-6l-3-3M6-6l3-3'));
  put(ctx, hand, x, y, 0.42);
}

export function sliding(ctx: Ctx, x: number, y: number): void {
  zoomed(ctx, x, y, 1, () => edged(ctx, 'M-22 0H22M-16-6l-6 6 6 6M16-6l6 6-6 6'));
  put(ctx, hand, x, y - 2, 0.42);
}

/** This counts, or it does not. */
export function verdict(ctx: Ctx, x: number, y: number, counts: boolean, scale = 1): void {
  zoomed(ctx, x, y, scale, () => {
    disc(ctx, 0, 0, 10, { fill: counts ? '#178a43' : '#d9251b', stroke: '#fff', width: 2 });
    shape(ctx, counts ? 'M-5 0l4 4 6-8' : 'M-4-4l8 8M4-4l-8 8', { stroke: '#fff', width: 3 });
  });
}

/** The pictures of a bet whose safe side is only the worse choice, marked as the stops' cards mark it. */
export function judged(safe: Sprite, rich: Sprite): Record<'safe' | 'rich', Sprite> {
  const marked = (picture: Sprite, counts: boolean) =>
    icon((ctx) => {
      put(ctx, picture, 0, 0, 1);
      verdict(ctx, -17, 17, counts, 1.3);
    });
  return { safe: marked(safe, false), rich: marked(rich, true) };
}
