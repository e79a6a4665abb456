import type { GameInfo, Mode } from '../contract';

const level = (number: number, blurb: string): Mode => ({
  id: `level-${number}`,
  title: `Level ${number}`,
  blurb,
  rankBy: 'score',
  group: 'Levels',
});

export const info: GameInfo = {
  id: 'cloud-breaker',
  title: 'Cloud Breaker',
  tagline: 'Break the clouds so that the sun can shine.',
  credit: 'After the C++ and Allegro game by Alex, made at Bournemouth University.',
  dailyMode: 'endless',
  modes: [
    { id: 'campaign', title: 'Campaign', blurb: 'Fifteen skies, with one garden to keep alive.', rankBy: 'score' },
    level(1, 'Three clouds in a row.'),
    level(2, 'Five clouds in a cross.'),
    level(3, 'Six clouds that hug the walls.'),
    level(4, 'Nine clouds, with lanes between them.'),
    level(5, 'Fifteen clouds, and one way in.'),
    { id: 'endless', title: 'Endless', blurb: 'New skies, each stormier than the last.', rankBy: 'score' },
    {
      id: 'seasons',
      title: 'Seasons',
      blurb: 'Smash a year of clouds, and catch their rain to grow a garden.',
      rankBy: 'score',
      load: () => import('./seasons/index'),
    },
  ],
  load: () => import('./index'),
};
