import type { GameInfo } from '../contract';

export const info: GameInfo = {
  id: 'uncharted',
  title: 'Uncharted',
  tagline: 'A fresh chart, a monster at every island, and treasure at the last.',
  credit: 'After the p5.js game of the same name.',
  modes: [
    {
      id: 'voyage',
      title: 'Voyage',
      blurb: 'Four to eight islands. Hit each monster before it strikes.',
      rankBy: 'score',
    },
    {
      id: 'expedition',
      title: 'Expedition',
      blurb: 'Eight islands of monsters that throw, dive and guard, and their monarch.',
      rankBy: 'score',
    },
    {
      id: 'odyssey',
      title: 'Odyssey',
      blurb: 'Pick your way over three seas, and fire just as the jaws open.',
      rankBy: 'score',
      scoreLabel: 'Gold',
      load: () => import('./odyssey/index'),
    },
  ],
  load: () => import('./index'),
};
