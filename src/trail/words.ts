import { catalogue } from '../words/catalogue';

/** What every stop says in play. */
export const words = catalogue({
  preset: 'Difficulty',
  stars: 'Stars',
  star: '{count, plural, one {# star} other {# stars}}',
  count: 'So far',
  cost: 'Spent',
  seconds: 'Seconds',
  of: '{count, number}/{all, number}',
  percent: '{share, number, percent}',
  paid: '+{points, number}',
  bet: 'The safe way paid {safe, number}, and the bold way paid {rich, number}.',
});
