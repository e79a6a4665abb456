import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  title: 'Players',
  runs: '{count, plural, one {# run} other {# runs}}',
  add: {
    label: 'New player',
    button: 'Add',
    about: 'Each player has their own scores, difficulty, game speed and badges.',
    done: 'Added {name}.',
    unsaved: '{name} can play, but has not been saved. {cause}',
  },
  card: {
    level: 'Level {level, number}',
    totals: '{title} · {count, plural, one {# run} other {# runs}} · {minutes, number} min',
    experience: '{name}’s experience',
    toNext: '{into, number} of {cost, number} XP to level {level, number}',
    top: 'The top level',
    playing: 'Playing',
    playAs: 'Play as {name}',
    difficulty: '{name}’s difficulty',
  },
  verbs: { edit: 'Edit', rename: 'Rename', merge: 'Merge', delete: 'Delete', remove: 'Remove' },
  onPlayer: { edit: 'Edit {name}', rename: 'Rename {name}', merge: 'Merge {name}', delete: 'Delete {name}' },
  onFriend: { rename: 'Rename friend {name}', merge: 'Merge friend {name}', remove: 'Remove friend {name}' },
  rename: { label: 'New name', button: 'Save', done: 'Renamed to {name}.' },
  merge: {
    group: 'Merge {name} into',
    into: 'Merge into {name}',
    done: 'Merged {from} into {into}.',
    undone: 'The merge is undone.',
    notUndone: 'Storage is full, so the merge cannot be undone.',
  },
  delete: {
    title: 'Delete this player?',
    button: 'Delete player',
    warning:
      '{name} and their {count, plural, one {# run} other {# runs}} will be gone for good, unless you have a backup.',
    done: 'Deleted {name}.',
  },
  friends: {
    title: 'Friends',
    about: 'Send your bests to a friend, and add theirs to your boards from the link that they send back.',
    removed: 'Removed {name} and their {count, plural, one {# run} other {# runs}}.',
    back: '{name} is back.',
  },
  badges: {
    title: '{name}’s badges: {count, number}',
    about: 'Badges are earned on Gentle, Easy, Normal and Hard, at full speed.',
    left: '{count, number} to earn',
    earned: 'Earned',
    unearned: 'Not yet earned',
  },
  record: {
    unreadable: 'The runs cannot be read',
    unknown: 'No such player',
    nobody: 'Nobody here has that address.',
    totals: '{points, plural, one {# point} other {# points}} · {records, plural, one {# record} other {# records}}',
    none: 'No bests yet.',
    holds: 'the record',
    rose: 'improved from {figure}',
    holdsAndRose: 'the record, improved from {figure}',
  },
});
