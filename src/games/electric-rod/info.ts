import type { GameInfo, Mode } from '../contract';
import { words } from './info.words';

const course = (number: keyof typeof words.courses): Mode => ({
  kind: 'level',
  id: `course-${number}`,
  ...words.courses[number],
  rankBy: 'time',
  scoreLabel: words.scoreLabel,
  group: words.group,
});

export const info: GameInfo = {
  id: 'electric-rod',
  title: 'Electric Rod',
  tagline: words.tagline,
  credit: words.credit,
  modes: [
    course(1),
    ...([2, 3, 4, 5, 6, 7, 8, 9, 10] as const).map(course),
    { kind: 'plain', id: 'gauntlet', ...words.gauntlet, rankBy: 'score' },
    { kind: 'encore', id: 'live-wire', ...words.liveWire, rankBy: 'score', load: () => import('./live-wire/index') },
  ],
  cupMode: 'gauntlet',
  dailyMode: 'gauntlet',
  load: () => import('./index'),
};
