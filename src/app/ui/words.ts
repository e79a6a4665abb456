import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  cancel: 'Cancel',
  undo: 'Undo',
  working: 'Working',
  stars: '{count, plural, =0 {No stars} one {# star} other {# stars}}',
  more: 'More',
  percent: '{value, number}%',
});
