import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  names: {
    best: 'your best',
    uncheckedBest: 'your unchecked best',
    target: 'the day’s target',
    bronze: 'the bronze mark',
    silver: 'the silver mark',
    gold: 'the gold mark',
    tide: 'the tide mark, above gold',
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
  first: 'Set the first mark on this board.',
  unbeaten: 'Nothing here beats {figure}. Raise it again.',
  next: 'Next goal: {name} ({figure}).',
  faster: 'Next goal: {name} ({figure}), {seconds, number} s faster.',
  more: 'Next goal: {name} ({figure}), {points, number} more.',
});
