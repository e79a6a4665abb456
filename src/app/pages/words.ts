import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  nav: { games: 'Games', trail: 'Trail', daily: 'Daily', boards: 'Scores', cup: 'Cup' },
  mode: 'Mode',
  encore: 'Encore',
  hall: 'Hall',
  toHall: 'Back to the hall',
  reload: 'Reload',
  refused: 'That cannot be opened',
  fault: { title: 'Something went wrong', text: '{cause} Your saved scores are safe.' },
});
