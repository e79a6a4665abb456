import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  noSuch: { run: 'No such run', level: 'No such level', special: 'No such special', mark: 'No such mark' },
  noRun: 'This browser has no such run of {game}.',
  runLacksLevel: 'That run was saved without its level.',
  noLevel: 'That level is not in this browser’s workshop.',
  otherSpecial: 'That day’s special is not in {game}.',
  otherChallenge: 'Another game’s challenge',
  challengeFor: 'That challenge is for {game}.',
  noMarks: 'Only the boards of the four presets have marks.',
  noReplay: 'No replay',
  runLacksReplay: 'That run was saved without its replay.',
  noTurn: 'That turn is not waiting to be played.',
  bots: { novice: 'Novice bot', casual: 'Casual bot', expert: 'Expert bot', beginner: 'Beginner bot' },
});
