import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  trail: 'The Trail',
  fireworks: 'Watch the fireworks',
  skip: 'Skip the lesson',
  times: '×{count, number}',
  atMost: '≤ {count, number}',
  avoid: 'One slip ends it.',
  nextStar: 'The next star',
});
