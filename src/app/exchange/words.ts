import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  open: {
    newerPreset: 'Its difficulty comes from a newer version of the arcade. Update this one, and open it again.',
    fileGone: 'This challenge came from a file. Open the file again, on the backup page.',
    unchecked: 'Its replay could not be checked. {cause}',
    altered: 'Its replay does not give the score that it claims, so it has been altered.',
    alteredIn: 'Its replay in {game}, {mode}, does not give the score that it claims, so it has been altered.',
  },
  paste: { label: 'Paste a challenge', open: 'Open', none: 'There is no challenge link in that text.' },
  send: {
    share: 'Share',
    file: 'Save as a file',
    link: 'Link',
    qr: 'The link as a QR code',
    qrLacksReplay: 'The QR code has no room for the replay, so its run arrives unchecked.',
    copied: 'Link copied.',
    notCopied: 'The browser would not copy the link. Select it below, and copy it yourself.',
    notShared: 'The browser would not share the link, so it is copied instead.',
    tooLarge: 'This level is too large for such a link. Save it as a file, and send that.',
    lacksReplay: 'The replay does not fit, so this link carries the score as it rose. A file holds everything.',
    long: 'It is long, and some chat apps will cut it.',
    saved: 'File saved. It opens on the backup page, or when dropped on the arcade.',
    loopback:
      'This link opens only on this computer. A friend can paste it into their own arcade, or open it as a file. To let in phones on your network, start the arcade with {command}.',
  },
  bests: {
    send: 'Send my bests',
    none: 'There are no bests to send yet. Play a game first.',
    copied: 'Copied a link to {count, plural, one {# best} other {# bests}}.',
    saved:
      'Saved a file of {count, plural, one {# best} other {# bests}}, which are too many for a link. Your friend opens it on the backup page.',
  },
  exported: {
    one: 'Exported {count, plural, one {# run} other {# runs}}.',
    many: 'Exported {count, plural, one {# run} other {# runs}}, in {files, plural, one {# file} other {# files}}. Keep them all.',
    unsaved: '{cause} The file holds only the {count, plural, one {# run} other {# runs}} played in this tab.',
  },
  refused: {
    players: 'Player {place, number}{id}: {cause}',
    friends: 'Friend {place, number}{id}: {cause}',
    creations: 'Creation {place, number}{id}: {cause}',
    runs: 'Run {place, number}{id}: {cause}',
    cups: 'Cup {place, number}{id}: {cause}',
    settings: 'Settings: {cause}',
    noGame: 'There is no game called “{game}”.',
  },
  undoGone: 'That import can no longer be undone: another tab has undone it, or imported since.',
  namesakes: {
    question: 'Two players are called {name}. Are they one person?',
    runs: 'One has {first, plural, one {# run} other {# runs}} here, and the newcomer {second, plural, one {# run} other {# runs}}.',
    same: 'The same person',
    different: 'Different people',
    joined: 'They are now one player, {name}.',
    parted: 'The newcomer is now {name}, and can be renamed on the players page.',
    undone: 'The answer is taken back.',
  },
});
