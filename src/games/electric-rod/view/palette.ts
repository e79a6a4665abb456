import { createFont } from '../../../runtime/text';
import { words } from '../words';

export const INK = '#1c0d06';
export const CREAM = '#fbeccb';
export const GOLD = '#f0c25e';
export const RED = '#a5261f';
export const SPARK = '#8fe0ff';

/** From lit edge to shadow, for gradients. */
export const BRASS = ['#fff3c0', '#e3b04b', '#9a6a1e', '#5d3a0e'];
export const STEEL = ['#ffffff', '#c3d2e2', '#5d6f88'];

/** Indexed by `medalFor`. */
export const MEDALS = [
  undefined,
  { name: words.medals.bronze, metal: ['#ffd2a8', '#cd7f45', '#7a4019'] },
  { name: words.medals.silver, metal: ['#ffffff', '#c5cfd9', '#76828f'] },
  { name: words.medals.gold, metal: ['#fff8cf', '#f5c53d', '#a8720f'] },
] as const;

export const font = createFont('Rye, Georgia, serif');
