import type { GameInfo } from '../contract';

export const info: GameInfo = {
  id: 'flappy',
  title: 'Flappy',
  tagline: 'One paper bird, from dawn to dark.',
  credit: 'After a Flash tutorial’s bird-and-pipes game.',
  modes: [
    { id: 'classic', title: 'Classic', blurb: 'A point a pipe, and a medal every ten.', rankBy: 'score' },
    {
      id: 'journey',
      title: 'Journey',
      blurb: 'Glide through eight lands, and bring the chicks home.',
      rankBy: 'score',
      load: () => import('./journey/index'),
    },
  ],
  load: () => import('./index'),
};
