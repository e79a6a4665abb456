import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  tagline: 'Break the clouds so that the sun can shine.',
  credit: 'After the C++ and Allegro game by Alex, made at Bournemouth University.',
  group: 'Levels',
  levels: {
    1: { title: 'Level 1', blurb: 'Three clouds in a row.' },
    2: { title: 'Level 2', blurb: 'Five clouds in a cross.' },
    3: { title: 'Level 3', blurb: 'Six clouds that hug the walls.' },
    4: { title: 'Level 4', blurb: 'Nine clouds, with lanes between them.' },
    5: { title: 'Level 5', blurb: 'Fifteen clouds, and one way in.' },
  },
  campaign: { title: 'Campaign', blurb: 'Fifteen skies, with one garden to keep alive.' },
  endless: { title: 'Endless', blurb: 'New skies, each stormier than the last.' },
  seasons: { title: 'Seasons', blurb: 'Smash a year of clouds, and catch their rain to grow a garden.' },
});
