import { createFont } from '../../../runtime/text';

export const INK = '#35200f';
export const SEPIA = '#70492a';
export const PAPER = '#ecd9a8';
export const CREAM = '#fbf1d3';
export const RED = '#b3261a';
export const GOLD = '#e3ac35';
export const SAND = '#efd38f';
export const WOOD = '#8a5629';
export const LEAF = '#6f8a48';
export const WATER = '#7fada6';

/** Watercolours: each skin, and the shade for its markings. */
export const SKIN_TINTS: readonly (readonly [string, string])[] = [
  ['#8aa856', '#55753a'],
  ['#9a76ad', '#65477d'],
  ['#db8650', '#a5512c'],
  ['#4f9c94', '#2c6869'],
  ['#cf6f73', '#963f4d'],
  ['#6e8fc0', '#435c90'],
  ['#d3b04c', '#98762b'],
  ['#a5a096', '#6b6562'],
];

export const IRIS_TINTS = ['#e8a21c', '#c8371f', '#4f9a3c', '#3a8fb5', '#8a4aa8'];

/** A fill with the usual line of ink around it. */
export const inked = (fill: string, width = 1.5) => ({ fill, stroke: INK, width });
export const line = (width: number, stroke = INK) => ({ stroke, width });

export const textFont = createFont('Metamorphous, Georgia, serif');
export const titleFont = createFont('"Pirata One", Georgia, serif');
