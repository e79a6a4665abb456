import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  tagline: 'Three belts, one inspector. Let the good eggs by.',
  credit: 'After the p5.js game by moeez-tariq.',
  classic: { title: 'Classic', blurb: 'The belts speed up every 50 points.' },
  overtime: { title: 'Overtime', blurb: 'Streak multipliers, extra lives and slow-down eggs.' },
  rushHour: { title: 'Rush Hour', blurb: 'Crack on the beat, through nine shifts of the factory’s tune.' },
});
