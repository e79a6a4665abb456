import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  mode: 'Mode',
});
