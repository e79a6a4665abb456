import { createFont } from '../../../runtime/text';

export const INK = '#27365e';
export const CREAM = '#fffdf3';
export const GOLD = '#ffd449';
export const RED = '#ee4640';
export const PINK = '#ff8fb0';
export const GREEN = '#5cb94d';
export const DEEP_GREEN = '#23622f';
export const WATER = '#4db8ff';
export const BARK = '#7a4a2b';

export const OUTLINE = { stroke: INK, width: 2 };

/** The light weight: the heavy one closes up at any size but a title's. */
export const font = createFont('Sniglet, Cyrillic, sans-serif');
