import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  tagline: 'A fresh chart, a monster at every island, and treasure at the last.',
  credit: 'After the p5.js game of the same name.',
  scoreLabel: 'Gold',
  voyage: { title: 'Voyage', blurb: 'Four to eight islands. Hit each monster before it strikes.' },
  expedition: {
    title: 'Expedition',
    blurb: 'Eight islands of monsters that throw, dive and guard, and their monarch.',
  },
  odyssey: { title: 'Odyssey', blurb: 'Pick your way over three seas, and fire just as the jaws open.' },
});
