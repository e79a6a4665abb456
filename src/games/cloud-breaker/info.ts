import type { GameInfo, Mode } from '../contract';
import { words } from './info.words';

const level = (number: keyof typeof words.levels): Mode => ({
  kind: 'level',
  id: `level-${number}`,
  ...words.levels[number],
  rankBy: 'score',
  group: words.group,
});

export const info: GameInfo = {
  id: 'cloud-breaker',
  title: 'Cloud Breaker',
  tagline: words.tagline,
  credit: words.credit,
  modes: [
    { kind: 'plain', id: 'campaign', ...words.campaign, rankBy: 'score' },
    ...([1, 2, 3, 4, 5] as const).map(level),
    { kind: 'plain', id: 'endless', ...words.endless, rankBy: 'score' },
    { kind: 'encore', id: 'seasons', ...words.seasons, rankBy: 'score', load: () => import('./seasons/index') },
  ],
  cupMode: 'endless',
  dailyMode: 'endless',
  load: () => import('./index'),
};
