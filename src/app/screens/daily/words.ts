import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  title: 'Daily challenges',
  today: 'Today’s challenges',
  open: 'Everyone gets the same games today, each with a board of its own.',
  closed: 'This day’s boards are closed, but its games can still be practised.',
  total: 'Your total: {points}',
  scoring: 'Meeting a target scores 100.',
  slowedTotal: 'Slowed games are counted apart: {points, plural, one {# point} other {# points}}.',
  streak: 'Streak',
  days: '{count, plural, one {# day} other {# days}}',
  paste: 'Got one from a friend?',
  copy: {
    button: 'Copy my day',
    done: 'Copied, to paste into a chat.',
    head: 'Highwater Arcade {day}: {points, plural, one {# point} other {# points}}',
    line: '{game} {figure} ({percent}%)',
    slowed: '{game} {figure} ({percent}%, at {speed}% speed)',
  },
  game: {
    special: 'The special: {title}.',
    twisted: '{mode}: {twist}',
    own: '{figure} · {percent}%',
    unwon: 'Played, not yet won',
    unplayed: 'Not played',
    leader: 'Best: {figure} by {name}',
    target: 'Target {figure}',
    race: 'Race the bot that set it',
    play: { button: 'Play', game: 'Play {game}', special: 'Play the special' },
    practise: { button: 'Practise', game: 'Practise {game}', special: 'Practise the special' },
  },
  calendar: {
    label: 'Past days',
    earlier: 'Earlier month',
    later: 'Later month',
    day: '{day}, {count, number} played',
  },
});
