import { round, type Shapes } from '../../../runtime/outfits';

/** Another flier, about the middle of the bird's body. Its body is as large as the bird's, and it faces right. */
export interface Outfit {
  body: Shapes;
  wing: { path: string; colour: string; veins: string };
}

const INK = '#33254d';
const BODY = round(0, 0, 13);
const FEATHERS = 'M4 1Q4-9-6-14L-19-19-15-11-20-10-14-5-17-2Q-7 6 4 1Z';

export const outfits: Record<string, Outfit> = {
  toucan: {
    body: [
      ['M-9-7L-29-3-26 2-28 8-8 9Z', { fill: '#2b2a4a' }],
      ['M-10 4L-21 12-6 11Z', { fill: '#ee3e52' }],
      [BODY, { fill: '#2b2a4a' }],
      ['M12-5Q15 6 6 11.500Q-1 7 0-2Q2-11 10-8Z', { fill: '#ffe45c' }],
      [round(7, -3.4, 4), { fill: '#6fd6f2' }],
      ['M11-9Q26-13 29 3Q20-1 12 0Z', { fill: '#ff9d2e' }],
      ['M12 0Q20-1 27 2Q21 6 12 4Z', { fill: '#5cc15a' }],
      ['M23-7Q28-3 29 3L23 1Z', { fill: '#ee3e52' }],
    ],
    wing: { path: FEATHERS, colour: '#45447a', veins: 'M-2-2L-12-11M-4 0L-12-5' },
  },
  pig: {
    body: [
      ['M-15-2q-7 3-7-3t4 0t-8 5', { stroke: '#e8638f', width: 2.2 }],
      ['M-12 7l-4 9h6l4-5ZM3 10l1 7h5l1-10Z', { fill: '#f27ba3' }],
      ['M-1-11L0-20 7-12ZM6-11L12-18 13-6Z', { fill: '#f27ba3' }],
      [round(-1, 0, 15, 13), { fill: '#ffb0c8' }],
      [round(14, 2, 5, 5.5), { fill: '#f27ba3' }],
      ['M13 1v2M16.500 1v2M4 7q3 3 6 1', { stroke: INK, width: 1.3 }],
      [round(3, 2.5, 2.2), { fill: '#ff8aa8' }],
    ],
    wing: {
      path: 'M2 0Q4-12-8-16Q-20-22-18-14Q-22-9-15-7Q-17-1-10-1Q-6 4 2 0Z',
      colour: '#ffffff',
      veins: '',
    },
  },
  dragon: {
    body: [
      ['M-26-4L-35-9-32 3Z', { fill: '#ffc857' }],
      ['M-8-8Q-18 4-30-4Q-24 14-5 12Z', { fill: '#e8453c' }],
      ['M-12-4L-17-10-9-9-10-16-3-12Z', { fill: '#ffc857' }],
      ['M-1-11Q-4-17-7-22Q2-20 4-12ZM5-11Q4-17 3-23Q11-18 10-8Z', { fill: '#fff0c2' }],
      [BODY, { fill: '#e8453c' }],
      ['M11 7A13 13 0 0 1-8 10.300Q0 3 11 7Z', { fill: '#ffc857' }],
      ['M9-6L19-5Q24-4 23 2Q22 7 9 7Z', { fill: '#e8453c' }],
      ['M13 3l1.500 3.500L16 3ZM18 3l1.500 3.500L21 3Z', { fill: '#ffffff' }],
      ['M10 2Q16 4 22 2.500M19.500-2h.5', { stroke: INK, width: 1.2 }],
      [round(7, -3.4, 3.8), { fill: '#fff0c2' }],
    ],
    wing: {
      path: 'M3 1L-2-18-23-19Q-16-14-20-8Q-13-7-14-1Q-6-3 3 1Z',
      colour: '#7a2a8c',
      veins: 'M-2-17L-18-9M-2-17L-12-2',
    },
  },
};
