/** One typeface, as a canvas font at any size. */
export type Font = (sizePx: number) => string;

/** `families` is a CSS list that ends in a generic family, for the frames before the typeface has loaded. */
export function createFont(families: string): Font {
  return (sizePx) => `${sizePx}px ${families}`;
}
