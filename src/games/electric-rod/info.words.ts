import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  tagline: 'Ring the bell. Never touch the brass.',
  credit: 'After a Flash tutorial’s steady-hand maze.',
  group: 'Courses',
  scoreLabel: '% done',
  courses: {
    1: { title: 'First Spark', blurb: 'Wide, easy bends that narrow towards the bell.' },
    2: { title: 'Crossroads', blurb: 'Five forks, and five dead ends.' },
    3: { title: 'Snail Shell', blurb: 'One long spiral, tighter with every turn.' },
    4: { title: 'Hourglass', blurb: 'Hurry through the bulbs and creep through the necks.' },
    5: { title: 'Windmills', blurb: 'Follow the turning bars round.' },
    6: { title: 'Portcullis', blurb: 'Eight sliding gates, each to its own beat.' },
    7: { title: 'Thunder Alley', blurb: 'The arcs crackle before they strike.' },
    8: { title: 'The Gamble', blurb: 'Two long ways round, or the needle through the middle.' },
    9: { title: 'Clockwork', blurb: 'Ride between the hands of the great clock.' },
    10: { title: 'Grand Finale', blurb: 'Every trick of the fair, with no room to spare.' },
  },
  gauntlet: { title: 'Gauntlet', blurb: 'Ever tighter mazes, against a clock that each finish tops up.' },
  liveWire: { title: 'Live Wire', blurb: 'Skim the brass for charge through eight rides, ahead of the surge.' },
});
