import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  settings: 'Settings',
  addPlayer: 'New player',
  doors: { original: 'Play {game}, {mode}', encore: 'Encore {mode}' },
  now: { title: 'To do now', stop: 'Next stop', special: 'Today’s special' },
  lamps: 'The Trail has lit {percent, number}% of your pier.',
  players: 'Players',
  backup: { plain: 'Backup', due: 'Back up!' },
});
