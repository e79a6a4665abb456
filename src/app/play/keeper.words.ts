import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  menu: 'Menu',
  trail: 'Trail',
  daily: 'Today’s games',
  cup: 'Cup',
  editor: 'Back to the editor',
  practice: 'Practice',
  practising: 'Practice · {setup}',
  turn: '{name}’s turn · {setup}',
  racing: '{setup} · racing {name}',
});
