import { createFont } from '../../../runtime/text';

export const INK = '#1c0d06';
export const CREAM = '#fbeccb';
export const GOLD = '#f0c25e';
export const RED = '#a5261f';
export const SPARK = '#8fe0ff';

/** From lit edge to shadow, for gradients. */
export const BRASS = ['#fff3c0', '#e3b04b', '#9a6a1e', '#5d3a0e'];
export const STEEL = ['#ffffff', '#c3d2e2', '#5d6f88'];

export const font = createFont('Rye, Georgia, serif');
