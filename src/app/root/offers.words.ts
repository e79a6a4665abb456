import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  guest: {
    question: 'The Guest has {count, plural, one {# run} other {# runs}} here. Bring them along to {name}?',
    bring: 'Bring them along',
    leave: 'Leave them',
    brought: 'The Guest’s runs are now {name}’s.',
  },
  file: {
    question: 'An installed app may not download. If {name} did not arrive, share it to your files.',
    refused: 'The browser would not share {name}. Share it as a text file, which imports as well.',
    failed: 'The browser would not share {name} at all. Nothing has been sent.',
    share: 'Share the file',
    arrived: 'It arrived',
  },
  ok: 'OK',
  undo: 'Undo',
  close: 'Close',
});
