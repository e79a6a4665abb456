import { dice, disc, oval, shape, times, type Roll } from '../../../runtime/drawing';
import { placed, type Ctx } from '../../../runtime/sprites';
import { SHALLOWS_PX, type Island } from '../chart';
import { INK, inked, LEAF, line, SAND, SEPIA, WOOD } from './palette';
import { bothSides, wobbly } from './paper';

/** Stands on the origin, about 60 high. */
export function palm(ctx: Ctx): void {
  shape(ctx, 'M-4 0Q-5-28 6-48L9-47Q1-26 4 0Z', inked(WOOD, 1.3));
  shape(ctx, 'M-4-9h7M-3-18h6M-1-27h5M2-36h4', line(0.8));
  placed(ctx, 7, -48, () => {
    bothSides(ctx, () =>
      shape(ctx, 'M0 0Q8-22 24-16Q10-12 0 0Q20-14 32 4Q16-3 0 0Q20 0 20 20Q12 6 0 0', inked(LEAF, 1.2)),
    );
    disc(ctx, 0, 2, 3, inked(SEPIA, 1));
  });
}

/** Stands on the origin, 40 high, lit from the left. */
export function mountain(ctx: Ctx, width: number): void {
  shape(ctx, 'M-34 0L-16-20-11-18 0-40 12-22 17-24 36 0', { fill: '#dcc691', ...line(width) });
  shape(ctx, 'M0-40L12-22 17-24 36 0H6L-2-12 3-22Z', { fill: '#70492a77' });
  shape(ctx, 'M0-40L3-22-2-12 6 0M-16-20L-15-8M6-24l7 14M5-13l6 11M17-18l7 15', line(width * 0.55));
}

function furnish(ctx: Ctx, roll: Roll, { lobes }: Island): void {
  const sights: [number, () => void][] = [];
  lobes.forEach((lobe, i) => {
    const add = (spread: number, scale: number, draw: () => void): void => {
      const x = lobe.x + roll(-spread, spread) * lobe.short;
      const y = lobe.y + roll(-spread, spread) * lobe.short + 2;
      sights.push([y, () => placed(ctx, x, y, draw, scale)]);
    };
    if (i === 0) times(3, () => add(0.4, lobe.short * roll(0.016, 0.024), () => mountain(ctx, 2)));
    else if (i % 4 === 3) add(0.2, 0.27, () => palm(ctx));
    else
      times(Math.floor(lobe.short / 3.5), () =>
        add(0.55, roll(0.8, 1.1), () => {
          shape(ctx, 'M0 0v-3', line(1));
          shape(ctx, 'M-2-2C-5-3-3-6-2-6C-2-9 2-9 2-6C4-6 5-2 2-2Z', inked('#5d7c42', 0.6));
        }),
      );
  });
  for (const [, draw] of sights.toSorted((a, b) => a[0] - b[0])) draw();
}

/** Shallows, beach, land and forest. Each layer is all the lobes outlined and then filled, which leaves one coast. */
export function paintIsland(ctx: Ctx, island: Island): void {
  const roll = dice(island.name.join(' '));
  const coasts = island.lobes.map((lobe) => ({ ...lobe, outline: wobbly(roll, lobe.long, lobe.short, 0.17) }));
  function layer(colour: string, growPx: number): void {
    for (const { x, y, radians, outline } of coasts) {
      placed(ctx, x, y, () => shape(ctx, outline, { fill: colour, ...line(2 * growPx, colour) }), 1, 1, radians);
    }
  }
  [SHALLOWS_PX, 7.5, 4.5].forEach((growPx, i) => {
    layer(['#8f9f86', '#73958a', '#5c847d'][i] ?? INK, growPx);
    layer(['#bfcdae', '#a9c6ae', '#92bbab'][i] ?? INK, growPx - 0.6);
  });
  layer(INK, 2.2);
  layer(SAND, 0.8);
  for (const [fill, insetPx] of [
    ['#bdb96f', 3],
    ['#8fa25a', 7],
  ] as const) {
    for (const { x, y, long, short, radians } of coasts)
      oval(ctx, x, y, long - insetPx, short - insetPx, { fill }, radians);
  }
  furnish(ctx, roll, island);
}
