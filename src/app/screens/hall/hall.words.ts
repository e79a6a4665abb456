import { catalogue } from '../../../words/catalogue';

export const words = catalogue({
  changePlayer: '{name}: change player',
  settings: 'Settings',
  play: 'Play',
  playGame: 'Play {game}',
  best: 'Best {mark}',
  noBest: 'No best yet',
  holder: 'Record holder: {name}',
  record: 'Record {mark}, {name}',
  signpost: 'Along the pier',
  daily: 'Daily challenges',
  cup: 'The Pier Cup',
  boards: 'Leaderboards',
  players: 'Players & badges',
  backup: { due: 'A backup is due', empty: 'Import a backup', plain: 'Backup' },
});
