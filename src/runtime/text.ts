import type { TextStyle } from './art';

/** One typeface, as a canvas font at any size. */
export type Font = (sizePx: number) => string;

/** `families` is a CSS list that ends in a generic family, for the frames before the typeface has loaded. */
export function createFont(families: string): Font {
  return (sizePx) => `${sizePx}px ${families}`;
}

/** Styles for `effects.float` that share a typeface and an outline's colour. */
export function outlinedText(font: Font, stroke: string): (sizePx: number, fill: string) => TextStyle {
  return (sizePx, fill) => ({ font: font(sizePx), fill, stroke });
}
