/** One typeface, as a canvas font at any size. */
export type Font = (sizePx: number) => string;

/** `families` is a CSS list that ends in a generic family, for the frames before the typeface has loaded. */
export function createFont(families: string): Font {
  return (sizePx) => `${sizePx}px ${families}`;
}

/**
 * How many Latin letters would take as much room, for sizing what stands behind a text before its font has come.
 * A Chinese character is nearly two, and a mark of direction is none.
 */
export const lettersIn = (text: string): number =>
  text.replace(/[\u2066-\u2069]/g, '').length + 0.9 * (text.match(/[\u3000-\u9fff\uff00-\uffef]/g)?.length ?? 0);
