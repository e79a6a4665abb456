import { round, type Shapes } from '../../../runtime/outfits';

/** What the painter wears in place of the beret, about the middle of a head of radius 20. The face is drawn over it. */
export interface Outfit {
  behind: Shapes;
  over: Shapes;
}

const INK = '#26233a';
const GOLD = '#f6c445';
const inked = (fill: string, width = 2) => ({ fill, stroke: INK, width });

export const outfits: Record<string, Outfit> = {
  cat: {
    behind: [
      ['M-23-6L-24-32-5-21ZM23-6L24-32 5-21Z', inked('#f59a3c')],
      ['M-19-17L-20-26-12-21ZM19-17L20-26 12-21Z', { fill: '#ffb3b8' }],
      [round(0, -1, 24, 23), inked('#f59a3c')],
    ],
    over: [
      ['M-21-2Q-20-22 0-22T21-2Q12-13 0-9Q-12-13-21-2Z', { fill: '#f59a3c' }],
      ['M0-22v8M-7-21l1 6M7-21l-1 6', { stroke: '#a5501a', width: 2.4 }],
      ['M-2 7h5l-2.500 3Z', inked('#f2708a', 1)],
      ['M-16 8l-12-3M-16 11l-12 3M17 8l12-3M17 11l12 3', { stroke: INK, width: 1.3 }],
    ],
  },
  wizard: {
    behind: [['M-20-6Q-27 14-13 21Q-9 27 0 32Q9 27 13 21Q27 14 20-6Z', inked('#ffffff')]],
    over: [
      ['M-16-14Q-9-34 2-40Q13-43 20-33Q11-35 9-31L16-14Z', inked('#6a3fc0')],
      ['M-28-9Q-22-19 0-18T28-9Q0-12-28-9Z', inked('#8559dd')],
      ['M0-32l1.600 3.600 4 .4-3 2.600 1 4-3.600-2.200-3.600 2.200 1-4-3-2.600 4-.4Z', { fill: GOLD }],
      [round(20, -32, 2.8), inked(GOLD, 1.2)],
    ],
  },
  astronaut: {
    behind: [
      ['M19-18l6-13', { stroke: INK, width: 2 }],
      [round(25, -32, 3), inked('#3fc0f0', 1.4)],
      ['M-30-6h8V8h-8ZM22-6h8V8h-8Z', inked('#f59a3c')],
      ['M-15 20h30v8q-15 5-30 0Z', inked('#f59a3c')],
      [round(0, -1, 26), inked('#eef2fa')],
    ],
    over: [
      [round(0, 0, 20.5), { stroke: '#3fc0f0', width: 3 }],
      ['M-19-9Q-14-21 0-21T19-9Q0-15-19-9Z', inked(GOLD, 1.6)],
      ['M-11-15q4-3 9-3', { stroke: '#ffffff', width: 2 }],
      ['M-4-27h8v5h-8Z', inked('#2f58c9', 1.2)],
    ],
  },
};
