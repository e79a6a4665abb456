import { createFont } from '../../../runtime/text';

export const INK = '#34104a';
export const PURPLE = '#541675';
export const GOLD = '#ffc61f';
export const CREAM = '#fff8e7';
export const ORANGE = '#f58a1f';
export const RED = '#e03a3e';
export const GREEN = '#3ddc6b';

export const OUTLINE = { stroke: INK, width: 2.5 };

export const font = createFont('"Lilita One", Cyrillic, sans-serif');
