import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  notices: 'Notices',
  damage:
    'Skipped {count, plural, one {# damaged record} other {# damaged records}}, such as “{example}”. Nothing has been deleted, and the rest is shown.',
  ok: 'OK',
  unsaved: '{count, plural, one {# score} other {# scores}} could not be saved. {reason}',
  backUp: 'Back up now',
  blocked: 'This browser’s storage is blocked or full. You can play, but settings and scores may not be kept.',
  playOn: 'Play on',
  update: { ready: 'A new version of the arcade is ready.', now: 'Update now', later: 'Later' },
  noPage: { title: 'No such page', text: 'The arcade has nothing at “{path}”.' },
  noStop: { title: 'No such stop', text: 'The Trail has no stop called “{stop}”.' },
  trail: 'The Trail',
  noGame: { title: 'No such game', text: 'The arcade has no game called “{game}”. These are the ones on the pier.' },
  noRun: {
    title: 'No such run',
    text: 'This browser has no run at this address. Runs stay where they were played: to share one, send its challenge link.',
  },
  unreadableRun: 'The run cannot be read',
  leaderboards: 'Leaderboards',
});
