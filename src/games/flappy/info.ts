import type { GameInfo } from '../contract';
import { words } from './info.words';

export const info: GameInfo = {
  id: 'flappy',
  title: 'Flappy',
  tagline: words.tagline,
  credit: words.credit,
  modes: [
    { kind: 'plain', id: 'classic', ...words.classic, rankBy: 'score' },
    { kind: 'encore', id: 'journey', ...words.journey, rankBy: 'score', load: () => import('./journey/index') },
  ],
  load: () => import('./index'),
};
