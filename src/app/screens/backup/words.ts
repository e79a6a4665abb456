import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  title: 'Backup',
  lead: 'Your scores live in this browser and nowhere else. A backup is one file with every run, replay, player, creation and setting.',
  export: {
    title: 'Export',
    holds: 'This browser holds {count, plural, one {# run} other {# runs}}.',
    last: 'The last backup was on {date}.',
    never: 'No backup has been made here yet.',
    button: 'Export backup',
  },
  import: {
    title: 'Import',
    choose:
      'Choose a backup or a challenge file, or drop one anywhere. Importing adds what is new, takes later changes, and deletes nothing.',
    button: 'Choose files',
    working: 'Importing',
    tooLarge: 'The file is larger than 200 MB, the limit for one backup.',
    refused: '{name} was not imported. {cause} Nothing was changed.',
    failed: '{name} was not imported. {cause} What was added so far is kept: import it again to add the rest.',
  },
  report: {
    imported: 'Imported {name}.',
    runs: 'Runs: {counts}.',
    players: 'Players: {counts}.',
    creations: 'Difficulties and levels: {counts}.',
    cups: 'Cups: {counts}.',
    settings: 'Settings: {added, number} added.',
    counts:
      '{added, number} added, {present, number} already there, {refused, number} refused{changed, plural, =0 {} other {; # brought up to date}}',
    forked: 'Edited both here and there, so both versions are kept: {names}.',
    replayed:
      '{count, plural, one {# cup turn was} other {# cup turns were}} played both here and there. Both runs are kept, and the better counts for the cup.',
    back: 'Brought back what had been deleted here: {names}.',
    aRun: 'a run of {figure} in {game}',
    others: '{count, number} more',
    more: '…and {count, number} more.',
    switched: 'You are now playing as {name}.',
  },
  guest: {
    joined:
      '{count, plural, one {# run} other {# runs}} played as Guest joined the Guest here. Give them a name to keep them apart.',
    whose: 'Whose are they?',
    give: 'Give them this name',
    given: 'They are now {name}’s.',
  },
  check: {
    left: 'Checking {count, plural, one {# imported run against its replay} other {# imported runs against their replays}}…',
    failed:
      'Marked, and kept off the boards, because the replay does not match: {count, plural, one {# run} other {# runs}}.',
  },
  undo: {
    button: 'Undo import',
    about: 'It takes back {files}, from {date}.',
    done: 'The import of {files} is undone.',
    partly:
      'Storage is full, so only what {files} added is gone. Free some space, and undo it again to put back what it changed.',
    removed: 'Removed: {things}.',
    restored: 'Put back as before: {things}.',
    kept: 'Kept, because of changes or play since: {things}.',
    runs: '{count, plural, one {# run} other {# runs}}',
    players: '{count, plural, one {# player} other {# players}}',
    creations: '{count, plural, one {# creation} other {# creations}}',
    cups: '{count, plural, one {# cup} other {# cups}}',
  },
  storage: {
    title: 'How safe are they here?',
    granted: 'This browser has granted lasting storage: it will keep your scores until you clear the site’s data.',
    refused:
      'This browser has not granted lasting storage. It may clear the site when space runs low, and Safari does so after a week of use without a visit.',
    unavailable: 'This browser cannot promise lasting storage here, which needs HTTPS. Keep a backup.',
    install:
      'Installing the arcade helps: in Safari, choose Share and then Add to Home Screen. An installed app may start empty, so export first, and import there.',
    ask: 'Ask for lasting storage',
    stillRefused: 'The browser still refuses.',
  },
});
