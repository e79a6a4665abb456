import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  names: {
    best: 'your best',
    uncheckedBest: 'your unchecked best',
    target: 'the target',
    bronze: 'bronze',
    silver: 'silver',
    gold: 'gold',
    tide: 'tide',
  },
  cheers: {
    best: 'New best!',
    passed: 'Passed {name}!',
    target: 'Target met!',
    bronze: 'Bronze medal!',
    silver: 'Silver medal!',
    gold: 'Gold medal!',
    tide: 'Tide medal!',
  },
  first: 'Set a first best.',
  unbeaten: 'Goal: beat {figure}.',
  next: 'Goal: {name} ({figure}).',
  faster: 'Goal: {name} ({figure}), {seconds, number} s faster.',
  more: 'Goal: {name} ({figure}), {points, number} more.',
});
