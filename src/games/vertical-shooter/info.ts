import type { GameInfo } from '../contract';
import { words } from './info.words';

export const info: GameInfo = {
  id: 'vertical-shooter',
  title: 'Vertical Shooter',
  tagline: words.tagline,
  credit: words.credit,
  modes: [
    { kind: 'plain', id: 'survival', ...words.survival, rankBy: 'score' },
    { kind: 'plain', id: 'target-practice', ...words.targetPractice, rankBy: 'score' },
    { kind: 'plain', id: 'waves', ...words.waves, rankBy: 'score' },
    { kind: 'encore', id: 'armada', ...words.armada, rankBy: 'score', load: () => import('./armada/index') },
  ],
  cupMode: 'waves',
  load: () => import('./index'),
};
