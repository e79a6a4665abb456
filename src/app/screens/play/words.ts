import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  start: {
    mouse: 'Click to start',
    touch: 'Tap to start',
    keyboard: 'Press Space to start',
    gamepad: 'Press A to start',
  },
  closedDay: 'That day’s board is closed, so this run will not count for it.',
  difficulty: 'Difficulty',
  howToPlay: 'How to play',
  lastRun: { plain: 'Last: {mark}', best: 'Best: {mark}!', failed: 'Not saved: {mark}' },
  field: '{game}, {mode}',
  pause: 'Pause',
  paused: 'Paused',
  pausedWhereLeft: 'Paused where you left it',
  resume: 'Resume',
  restart: 'Restart',
  quit: 'Quit',
  refused: 'That cannot be played',
  play: 'Play {game}',
  practice: {
    won: 'You did it!',
    lost: 'Try that again?',
    notSaved: 'Practice is not saved.',
    rewind: 'Go back 3 seconds',
    leave: 'Leave',
  },
  splits: { quarter: 'Quarter', half: 'Halfway', threeQuarters: 'Three quarters' },
  gaps: { level: '{split}: level', behind: '{split}: {time} behind', ahead: '{split}: {time} ahead' },
});
