import type { Look } from './art';
import { shape, type Ink } from './drawing';
import { spriteStore } from './sprite-store';
import type { Ctx } from './sprites';

/** A drawing as plain data: SVG paths and how each is finished, from the back to the front. */
export type Shapes = readonly (readonly [path: string, ink: Ink])[];

export function paintShapes(ctx: Ctx, shapes: Shapes): void {
  for (const [path, ink] of shapes) shape(ctx, path, ink);
}

/** All that is filled, as one path, for a rim around the whole. */
export const outlineOf = (shapes: Shapes): string => shapes.flatMap(([path, { fill }]) => (fill ? path : [])).join('');

/** Path data for a circle, or with `radiusY` an oval. */
export const round = (x: number, y: number, radius: number, radiusY = radius): string =>
  `M${x - radius} ${y}a${radius} ${radiusY} 0 1 1 ${2 * radius} 0a${radius} ${radiusY} 0 1 1 ${-2 * radius} 0Z`;

/**
 * Gives the art of the outfit that a look wears, or undefined for the usual hero. A game's outfits load when one is
 * first asked for, and every canvas is drawn again as they arrive. Until then, and if they cannot load, it is the usual.
 */
export function outfitsFrom<T>(load: () => Promise<{ outfits: Readonly<Record<string, T>> }>) {
  const keep = (art: ReadonlyMap<string, T>): void =>
    spriteStore.setState(({ outfits }) => ({ outfits: new Map(outfits).set(load, art) }));
  return ({ outfit }: Look): T | undefined => {
    if (!outfit) return undefined;
    const { outfits, askedOutfits } = spriteStore.getState();
    if (!askedOutfits.has(load)) {
      askedOutfits.add(load);
      load().then(
        (loaded) => keep(new Map(Object.entries(loaded.outfits))),
        () => {},
      );
    }
    return outfits.get(load)?.get(outfit) as T | undefined;
  };
}
