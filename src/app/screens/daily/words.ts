import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  title: 'Daily challenges',
  difficulty: 'Difficulty',
  closed: '{day}: for practice only',
  total: 'Total {points}',
  scoring: 'Everyone gets the same games each day. Meeting a target scores 100.',
  slowedTotal: 'Slowed games are counted apart: {points, plural, one {# point} other {# points}}.',
  copy: {
    button: 'Copy my day',
    done: 'Copied, to paste into a chat.',
    head: 'Highwater Arcade {day}: {points, plural, one {# point} other {# points}}',
    line: '{game} {figure} ({percent}%)',
    atPreset: '{game}, {difficulty}:',
    unchecked: '{figure}, unchecked',
    slowed: '{game} {figure} ({percent}%, at {speed}% speed)',
  },
  game: {
    twisted: '{mode}: {twist}',
    own: 'Your best: {figure}, {percent}% of the target',
    unwon: 'Played, not yet won',
    leader: 'Best: {figure} by {name}',
    target: 'Target {figure}',
    race: 'Race the target in {game}',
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
