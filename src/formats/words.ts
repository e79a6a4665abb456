import { catalogue } from '../words/catalogue';

export const words = catalogue({
  guest: 'Guest',
  unnamedFriend: 'Guest {digits}',
  untitled: 'Untitled',
  nameTooLong: 'A name can have at most {max, plural, one {# character} other {# characters}}.',
});
