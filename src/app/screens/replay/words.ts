import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  result: 'Result',
  leaderboard: 'Leaderboard',
  noMark: { title: 'No such mark', text: 'That board has no mark called “{medal}”.' },
  noReplay: {
    title: 'No replay',
    text: 'This run was saved without its replay, so it cannot be watched.',
    action: 'See its result',
  },
});
