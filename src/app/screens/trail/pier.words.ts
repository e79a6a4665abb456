import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  nextStop: 'Next stop',
  back: 'Look back',
  ahead: 'Look ahead',
  tally: '{stars, number} of {all, plural, one {# star} other {# stars}}',
  fraction: '{stars, number}/{all, number}',
  opensAt: 'Opens at {stars, plural, one {# star} other {# stars}}',
  stop: {
    closed: '{game}: {goal}. Not open yet.',
    fresh: '{game}: {goal}. No stars yet.',
    won: '{game}: {goal}. {stars, plural, one {# star} other {# stars}} of 3, on {difficulty}.',
  },
  here: '{count, plural, one {{names} is here.} other {{names} are here.}}',
  stretches: {
    sands: 'The Sands',
    sweets: 'Sugar Row',
    harbour: 'The Harbour',
    gardens: 'Winter Gardens',
    ghosts: 'Ghost Walk',
    stars: 'Star Park',
    fair: 'The Grand Fair',
  },
  ending: {
    closed: 'The fireworks start when the last stop is passed.',
    title: 'You lit up the pier!',
    moment: 'Your best moment in {game}',
    hunt: '{left, plural, =0 {Every star is yours!} one {Hunt the last star} other {Hunt the last # stars}}',
  },
});
