import type { GameInfo } from '../contract';
import { words } from './info.words';

export const info: GameInfo = {
  id: 'crack-the-egg',
  title: 'Crack the Egg',
  tagline: words.tagline,
  credit: words.credit,
  modes: [
    { kind: 'plain', id: 'classic', ...words.classic, rankBy: 'score' },
    { kind: 'plain', id: 'overtime', ...words.overtime, rankBy: 'score' },
    { kind: 'encore', id: 'rush-hour', ...words.rushHour, rankBy: 'score', load: () => import('./rush-hour/index') },
  ],
  cupMode: 'overtime',
  load: () => import('./index'),
};
