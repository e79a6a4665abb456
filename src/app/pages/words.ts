import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  mode: 'Mode',
  encore: 'Encore',
  hall: 'Hall',
  toHall: 'Back to the hall',
  reload: 'Reload',
  refused: 'That cannot be opened',
  fault: { title: 'Something went wrong', text: '{cause} Your saved scores are safe.' },
});
