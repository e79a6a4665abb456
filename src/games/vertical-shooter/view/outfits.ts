import { round, type Shapes } from '../../../runtime/outfits';
import type { Design } from './glow';

/** Another ship, no larger than the usual one. Its lines stay cool in colour, since the enemy's are hot. */
export interface Outfit extends Design {
  trim: Shapes;
}

const [GOLD, SPACE, WHITE] = ['#ffd34d', '#07081f', '#f4fbff'];

export const outfits: Record<string, Outfit> = {
  rocket: {
    colour: '#cfeaff',
    hull: 'M0-30Q17-12 9 15H0',
    wings: ['M11-1Q26 5 24 23Q18 13 9 13Z', 'M11-1Q22 5 20 23Q15 13 9 13Z'],
    seams: '',
    lamps: [],
    trim: [
      ['M0-29Q16-12 8 14H-8Q-16-12 0-29Z', { fill: '#e6f3ff' }],
      ['M0-29Q6-23 8.500-16Q0-19-8.500-16Q-6-23 0-29Z', { fill: '#ff5d6c' }],
      ['M-10 4h5v5h-4.300ZM0 4h5v5H0ZM-5 9h5v5h-5ZM5 9h4.300L8 14H5Z', { fill: '#ff5d6c' }],
      [round(0, -6, 5), { fill: '#1f7fe0', stroke: GOLD, width: 2 }],
      ['M-2.500-6.500q.5-2 2.500-2', { stroke: WHITE, width: 1.2 }],
    ],
  },
  shark: {
    colour: '#5aa9ff',
    hull: 'M0-30Q15-20 12 0Q9 11 3 15L12 24 0 20',
    wings: ['M12-7Q24 0 28 15Q18 7 10 7Z', 'M12-7Q21 0 23 15Q16 7 10 7Z'],
    seams: 'M6 1l4-1M5 4.500l4-1M0 2v11',
    lamps: [],
    trim: [
      ['M0-28Q12-20 11-3Q0 1-11-3Q-12-20 0-28Z', { fill: '#bfe0ff' }],
      ['M-9-12Q0-17 9-12Q7-3 0-3T-9-12Z', { fill: '#8a1538' }],
      [
        'M-9-12l3 3 1.500-4.500L-2-10l2-4.500L2-10l2.500-3.500L6-9l3-3Q0-18-9-12ZM-5-4l2-3 1.500 3L0-7l1.500 3L3-7l2 3Q0-1-5-4Z',
        { fill: WHITE },
      ],
      [round(-4.5, -19.5, 1.7) + round(4.5, -19.5, 1.7), { fill: SPACE }],
    ],
  },
  phoenix: {
    colour: '#6dffe0',
    hull: 'M0-29 3-23Q8-19 4-12Q10 0 4 11L11 25 4 20 0 28',
    wings: [
      'M6-8Q18-7 28-24Q30-13 25-9L29-8Q27-1 21 1L25 3Q21 9 15 8L17 12Q10 13 7 6Z',
      'M6-8Q16-7 23-24Q25-13 21-9L24-8Q23-1 18 1L21 3Q18 9 13 8L15 12Q10 13 7 6Z',
    ],
    seams: 'M9-3Q17-3 22-10M9 2Q14 3 18 1M0 12v9',
    lamps: [],
    trim: [
      ['M0-31L3-23H-3Z', { fill: GOLD }],
      ['M0-11Q9 0 0 11Q-9 0 0-11Z', { fill: GOLD }],
      ['M0-5Q4 1 0 7Q-4 1 0-5Z', { fill: WHITE }],
      [round(-2.4, -19, 1.3) + round(2.4, -19, 1.3), { fill: WHITE }],
      [round(-10, 24, 2.2) + round(10, 24, 2.2), { fill: GOLD }],
    ],
  },
};
