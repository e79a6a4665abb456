import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  noTuning: { title: 'No such difficulty', text: 'That custom difficulty is not in this browser’s workshop.' },
});
