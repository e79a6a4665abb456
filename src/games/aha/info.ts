import type { GameInfo } from '../contract';
import { words } from './info.words';

export const info: GameInfo = {
  id: 'aha',
  title: 'Aha!',
  tagline: words.tagline,
  credit: words.credit,
  modes: [
    { kind: 'plain', id: 'classic', ...words.classic, rankBy: 'time' },
    { kind: 'plain', id: 'endless', ...words.endless, rankBy: 'score' },
    { kind: 'encore', id: 'eureka', ...words.eureka, rankBy: 'score', load: () => import('./eureka/index') },
  ],
  cupMode: 'endless',
  load: () => import('./index'),
};
