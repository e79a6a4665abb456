import type { GameInfo } from '../contract';

export const info: GameInfo = {
  id: 'crack-the-egg',
  title: 'Crack the Egg',
  tagline: 'Three belts, one inspector. Let the good eggs by.',
  credit: 'After the p5.js game by moeez-tariq.',
  modes: [
    { id: 'classic', title: 'Classic', blurb: 'The belts speed up every 50 points.', rankBy: 'score' },
    {
      id: 'overtime',
      title: 'Overtime',
      blurb: 'Streak multipliers, extra lives and slow-down eggs.',
      rankBy: 'score',
    },
    {
      id: 'rush-hour',
      title: 'Rush Hour',
      blurb: 'Crack on the beat, through nine shifts of the factory’s tune.',
      rankBy: 'score',
      load: () => import('./rush-hour/index'),
    },
  ],
  cupMode: 'overtime',
  load: () => import('./index'),
};
