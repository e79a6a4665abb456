import type { GameInfo } from '../contract';

export const info: GameInfo = {
  id: 'aha',
  title: 'Aha!',
  tagline: 'Catch the bright ideas, and paint a masterpiece.',
  credit: 'After the canvas game by ceciliabarudi.',
  modes: [
    { id: 'classic', title: 'Classic', blurb: 'Reach 100 and finish the painting, against the clock.', rankBy: 'time' },
    {
      id: 'endless',
      title: 'Endless',
      blurb: 'Fill a gallery before the storm gets the better of you.',
      rankBy: 'score',
    },
    {
      id: 'eureka',
      title: 'Eureka',
      blurb: 'Lead a train of thought to the easel, and silence the Inner Critic.',
      rankBy: 'score',
      load: () => import('./eureka/index'),
    },
  ],
  load: () => import('./index'),
};
