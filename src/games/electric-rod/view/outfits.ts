import { round, type Shapes } from '../../../runtime/outfits';

const INK = '#1c0d06';
const GOLD = '#f0c25e';
const inked = (fill: string) => ({ fill, stroke: INK, width: 0.9 });

/** Other handles, lying to the right of a tip at the origin. Each is slim by the tip, where the player is looking. */
export const outfits: Record<string, Shapes> = {
  'candy-cane': [
    ['M0-1L22-3.500H64A8.500 8.500 0 0 1 64 13.500H58V7H64A1.800 1.800 0 0 0 64 3.500H22L0 1Z', inked('#fffaf0')],
    ['M12-2l3 4M22-3l4 6M32-3l4 6M52-3l4 6M62-3l2 6M71 2l-5 2M69 11l-4-4', { stroke: '#e32b3d', width: 3 }],
    ['M44 0L36-10Q44-13 44 0Q45-13 53-9ZM44 0L37 11l4-1 2 3ZM44 0l8 10-4 0-1 3Z', inked('#35b765')],
    [round(44, 0, 2.6), inked(GOLD)],
  ],
  swordfish: [
    ['M36-6Q39-16 51-13Q46-10 52-5ZM64 0Q70-10 78-11Q72 0 78 11Q70 10 64 0ZM40 6l9 7-1-8Z', inked('#2c62c9')],
    ['M0 0L24-2Q40-12 67-1V1Q42 12 25 4L29 2 24 1.500Z', inked('#4fb0f5')],
    ['M26 4L30 2Q46 4 66 1Q42 11 26 4Z', { fill: '#eaf8ff' }],
    ['M44-5l-1 5M50-4.500l-1 4.500M56-3l-1 3M37-3q2 3 0 7', { stroke: '#2c62c9', width: 1.3 }],
    [round(31, -1.5, 2.6), inked('#ffffff')],
    [round(30.5, -1.5, 1.2), { fill: INK }],
  ],
  sword: [
    ['M0 0L14-4.500H50V4.500H14Z', inked('#eef6ff')],
    ['M2 0H50V4H14Z', { fill: '#9db4d4' }],
    ['M20 0l4-2 3 4 4-4 3 4 4-4 3 4 4-2', { stroke: '#2fb4ff', width: 1.3 }],
    ['M54-3H71V3H54Z', inked('#7a2fc0')],
    ['M59-3l2 6M63-3l2 6M67-3l2 6', { stroke: GOLD, width: 1 }],
    ['M44-13Q56-11 56 0T44 13Q51 7 48 0Q51-7 44-13Z', inked(GOLD)],
    [round(74, 0, 4.4), inked(GOLD)],
    [round(52, 0, 3) + round(74, 0, 2), inked('#ff3d5e')],
  ],
};
