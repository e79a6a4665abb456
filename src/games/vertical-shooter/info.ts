import type { GameInfo } from '../contract';

export const info: GameInfo = {
  id: 'vertical-shooter',
  title: 'Vertical Shooter',
  tagline: 'One shot in the air at a time. Make it count.',
  credit: 'After the game of a Flash tutorial, in both its versions.',
  modes: [
    { id: 'survival', title: 'Survival', blurb: 'They shoot back, and one hit ends it.', rankBy: 'score' },
    { id: 'target-practice', title: 'Target Practice', blurb: 'Sixty seconds, and no return fire.', rankBy: 'score' },
    { id: 'waves', title: 'Waves', blurb: 'Formations, pick-ups and a boss every fifth wave.', rankBy: 'score' },
    {
      id: 'armada',
      title: 'Armada',
      blurb: 'Fly in close through five sectors, and build your ship as you go.',
      rankBy: 'score',
      load: () => import('./armada/index'),
    },
  ],
  cupMode: 'waves',
  load: () => import('./index'),
};
