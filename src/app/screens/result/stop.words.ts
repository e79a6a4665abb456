import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  headline: '{stars, plural, =0 {Nearly!} =1 {You did it!} =2 {Well done!} other {Brilliant!}}',
  nextStop: 'Next stop',
  play: 'Play {game}',
  of: '{count, number}/{all, number}',
  switchTo: 'Play on {difficulty}',
});
