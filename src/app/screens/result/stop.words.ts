import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  headline: '{stars, plural, =0 {Nearly!} =1 {You did it!} =2 {Well done!} other {Brilliant!}}',
  nextStop: 'Next stop',
  play: 'Play {game}',
  newLook: 'New look: {look}',
  wear: 'Wear it',
  worn: 'Worn',
  opened: 'More of the pier is open!',
  switchTo: 'Play on {difficulty}',
});
