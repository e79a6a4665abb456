import { catalogue } from '../../words/catalogue';

export const words = catalogue({
  noSuchGame: 'No such game',
  noGame: 'There is no game called “{game}”. It may come from a newer version of the arcade.',
  noMode: '{game} has no mode called “{mode}”. It may come from a newer version of the arcade.',
  otherRules:
    'It was played by version {version} of the rules of {game}. It may come from a newer version of the arcade.',
  badSetup: 'Its setup cannot be played. {problem}',
  replayLeftOut: 'Storage is nearly full, so its replay was left out.',
});
