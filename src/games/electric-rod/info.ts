import type { GameInfo, Mode } from '../contract';

const course = (number: number, title: string, blurb: string): Mode => ({
  id: `course-${number}`,
  title,
  blurb,
  rankBy: 'time',
  scoreLabel: '% done',
  group: 'Courses',
});

export const info: GameInfo = {
  id: 'electric-rod',
  title: 'Electric Rod',
  tagline: 'Ring the bell. Never touch the brass.',
  credit: 'After a Flash tutorial’s steady-hand maze.',
  modes: [
    course(1, 'First Spark', 'Wide, easy bends that narrow towards the bell.'),
    course(2, 'Crossroads', 'Five forks, and five dead ends.'),
    course(3, 'Snail Shell', 'One long spiral, tighter with every turn.'),
    course(4, 'Hourglass', 'Hurry through the bulbs and creep through the necks.'),
    course(5, 'Windmills', 'Follow the turning bars round.'),
    course(6, 'Portcullis', 'Eight sliding gates, each to its own beat.'),
    course(7, 'Thunder Alley', 'The arcs crackle before they strike.'),
    course(8, 'The Gamble', 'Two long ways round, or the needle through the middle.'),
    course(9, 'Clockwork', 'Ride between the hands of the great clock.'),
    course(10, 'Grand Finale', 'Every trick of the fair, with no room to spare.'),
    {
      id: 'gauntlet',
      title: 'Gauntlet',
      blurb: 'Ever tighter mazes, against a clock that each finish tops up.',
      rankBy: 'score',
    },
    {
      id: 'live-wire',
      title: 'Live Wire',
      blurb: 'Skim the brass for charge through eight rides, ahead of the surge.',
      rankBy: 'score',
      load: () => import('./live-wire/index'),
    },
  ],
  cupMode: 'gauntlet',
  dailyMode: 'gauntlet',
  load: () => import('./index'),
};
