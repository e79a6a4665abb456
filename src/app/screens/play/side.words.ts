import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  title: 'Side by side',
  about: 'Two to four play the same game at once, each at their own difficulty.',
  mode: 'Mode',
  newPlayer: 'New player',
  add: 'Add',
  takeSeats: 'Take seats',
  seating: 'Take your seats',
  pressNow: 'Press now…',
  howToSit: 'Press A on your own pad, one of W A S D for the keyboard’s left half, or an arrow for its right.',
  takeMouse: 'Take the mouse',
  seats: { 'left keys': 'W A S D and Space', 'right keys': 'Arrows and Enter', mouse: 'Mouse' },
  pad: 'Pad {number, number}',
  fields: '{game}, {count, plural, one {# field} other {# fields}}',
  unplugged: '{name}’s pad is unplugged. Plug it in, and press A.',
  results: 'Results',
  notFinished: 'Not finished',
  playAgain: 'Play again',
  menu: 'Menu',
  cup: 'Cup',
});
