import { round, type Shapes } from '../../../runtime/outfits';

export interface Outfit {
  /** In place of the ladybird: about its middle, and within its radius of 10. */
  ball: Shapes;
  /** In place of the leaf: 100 wide, with the middle of its flat top at the origin. It is stretched to the leaf's width. */
  bat: Shapes;
}

const INK = '#27365e';
const inked = (fill: string, width = 2) => ({ fill, stroke: INK, width });
const BALL = round(0, 0, 10);
const pairOf = (x: number, y: number, radius: number, radiusY = radius): string =>
  round(-x, y, radius, radiusY) + round(x, y, radius, radiusY);

export const outfits: Record<string, Outfit> = {
  melon: {
    ball: [
      [BALL, inked('#ffd23f', 1.6)],
      ['M-9 2Q0 5 9 2M-6 6.800Q0 9 6 6.800', { stroke: INK, width: 2.4 }],
      [pairOf(8, -6, 3.6, 2.8), inked('#dff4ff', 1)],
      [pairOf(3, -3.5, 1.4), { fill: INK }],
      ['M-1.500-1q1.500 1.200 3 0', { stroke: INK, width: 0.9 }],
    ],
    bat: [
      ['M-51 0H51Q42 26 0 26T-51 0Z', inked('#2f9a48', 2.5)],
      ['M-46 1H46Q38 21.500 0 21.500T-46 1Z', { fill: '#eaffd0' }],
      ['M-42 1H42Q35 18.500 0 18.500T-42 1Z', { fill: '#ff5668' }],
      [
        pairOf(28, 6, 1.4, 2.2) + pairOf(17, 11, 1.4, 2.2) + pairOf(7, 6, 1.4, 2.2) + round(0, 13, 1.4, 2.2),
        { fill: INK },
      ],
    ],
  },
  skateboard: {
    ball: [
      [
        'M0-12L3-9 7-10 8-6 12-4 10 0 12 4 8 6 7 10 3 9 0 12-3 9-7 10-8 6-12 4-10 0-12-4-8-6-7-10-3-9Z',
        inked('#96592e', 1.2),
      ],
      ['M0-2Q7-8 7 1Q6 7 0 8Q-6 7-7 1Q-7-8 0-2Z', { fill: '#ffe2b8' }],
      [pairOf(3, 0.5, 1.2) + round(0, 4.5, 1.8), { fill: INK }],
    ],
    bat: [
      ['M-36 9h14l-4 7h-6ZM22 9h14l-4 7h-6Z', inked('#c9d2e3', 1.5)],
      [pairOf(29, 19, 7), inked('#ffd449')],
      [pairOf(29, 19, 2.2), { fill: INK }],
      ['M-53-4Q-46 0-38 0H38Q46 0 53-4Q56 8 40 11H-40Q-56 8-53-4Z', inked('#8a4fe0', 2.5)],
      ['M-36 7l9-4 4 5 9-5 4 5 10-5 4 5 9-5 4 5 9-5 9 3', { stroke: '#7dffd4', width: 2.2 }],
    ],
  },
  carpet: {
    ball: [
      [pairOf(7, -7, 3.6), { fill: INK }],
      [BALL, inked('#ffffff', 1.6)],
      [pairOf(4, -1.5, 2.7, 3.3) + round(0, 3, 1.7, 1.2), { fill: INK }],
      [pairOf(3.7, -2, 1), { fill: '#ffffff' }],
      ['M-2.500 5.500q2.500 2 5 0', { stroke: INK, width: 1 }],
    ],
    bat: [
      [
        'M-48 2l-7-3M-48 7h-8M-48 12l-7 3M-47 17l-5 6M48 2l7-3M48 7h8M48 12l7 2M47 16l5 5',
        { stroke: '#f0a81c', width: 2.6 },
      ],
      ['M-49 0H49V18Q36 25 24 20T0 21T-24 21T-49 19Z', inked('#c4234f', 2.5)],
      ['M-44 4H44V15Q34 20 24 16T0 17T-24 17T-44 15Z', { fill: '#4a2a9c', stroke: '#ffd449', width: 1.5 }],
      ['M0 5l9 5-9 5-9-5ZM-22 7l5 3.500-5 3.500-5-3.500ZM22 6.500l5 3.500-5 3.500-5-3.500Z', { fill: '#ffd449' }],
      [pairOf(36, 10, 2) + round(0, 10, 2), { fill: '#5fe0e8' }],
    ],
  },
};
