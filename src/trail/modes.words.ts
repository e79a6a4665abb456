import { catalogue } from '../words/catalogue';

export const words = catalogue({
  stop: 'Trail stop {number, number}',
});
