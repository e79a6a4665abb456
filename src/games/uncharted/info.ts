import type { GameInfo } from '../contract';
import { words } from './info.words';

export const info: GameInfo = {
  id: 'uncharted',
  title: 'Uncharted',
  tagline: words.tagline,
  credit: words.credit,
  modes: [
    { kind: 'plain', id: 'voyage', ...words.voyage, rankBy: 'score' },
    { kind: 'plain', id: 'expedition', ...words.expedition, rankBy: 'score' },
    {
      kind: 'encore',
      id: 'odyssey',
      ...words.odyssey,
      rankBy: 'score',
      scoreLabel: words.scoreLabel,
      load: () => import('./odyssey/index'),
    },
  ],
  cupMode: 'expedition',
  load: () => import('./index'),
};
