import { clamp, type Point, type Size } from '../sim/maths';
import { label } from './drawing';
import type { Burst } from './particles';
import type { Float } from './reactions';
import { memoize, sprite } from './sprites';
import { lettersIn } from './text';

// Words and points that rise from where they were earned.

const MARGIN_PX = 6;
/** For this long a float is still where the next would cover it. */
const FRESH_TICKS = 24;
/** The lines that a float may take, near its cause. The one just above is where an earlier float rises to. */
const LINES = [0, 1, 2, -2, -3];

const burstOf = memoize(96, (text: string, style: Float['style']): Burst => {
  const sizePx = Number(/(\d+)px/.exec(style.font)?.[1] ?? 24);
  const width = sizePx * (0.62 * lettersIn(text) + 0.8);
  const height = sizePx * 1.6;
  const picture = sprite(width, height, (ctx) => {
    label(ctx, text, width / 2, height / 2, style.font, { ...style, width: sizePx / 4.5 }, width - sizePx / 4);
  });
  const up = -Math.PI / 2;
  return {
    sprites: [picture],
    count: 1,
    speedPxPerTick: [2, 2],
    angle: [up, up],
    drag: 0.93,
    lifeTicks: [44, 44],
    size: 'pop',
  };
});

/** Gives each float a place inside the view, and clear of the fresh ones. */
export function createFloats() {
  let fresh: (Point & Size & { tick: number })[] = [];
  return (text: string, style: Float['style'], at: Point, view: Size, tick: number): [Burst, number, number] => {
    const burst = burstOf(text, style);
    // The letters take about this much of their sprite.
    const [width, height] = [(burst.sprites[0]?.width ?? 0) * 0.8, (burst.sprites[0]?.height ?? 0) * 0.7];
    const edge = Math.min(view.width / 2, width / 2 + MARGIN_PX);
    const x = clamp(at.x, edge, view.width - edge);
    fresh = fresh.filter((other) => tick - other.tick < FRESH_TICKS);
    const lastCovered = (y: number): number =>
      fresh.findLastIndex(
        (other) =>
          Math.abs(other.x - x) < (other.width + width) / 2 && Math.abs(other.y - y) < (other.height + height) / 2.2,
      );
    const places = LINES.map((line) => at.y + line * height).filter((y) => y === at.y || (y > 0 && y < view.height));
    // With no line free, the oldest float has risen furthest from its own.
    const [y = at.y] = places.toSorted((a, b) => lastCovered(a) - lastCovered(b));
    fresh.push({ x, y, width, height, tick });
    return [burst, x, y];
  };
}
