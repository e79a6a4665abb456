import { game as flappy } from '../../../games/flappy/index';
import { game as journey } from '../../../games/flappy/journey/index';
import { RINGS } from '../../../games/flappy/journey/view/cast';
import { BIRD, type FlappyState } from '../../../games/flappy/state';
import { drawPipes } from '../../../games/flappy/view/pipes';
import { stamp, zoomed } from '../../../runtime/sprites';
import { icon } from '../../view/icons';
import { lamplight } from '../../view/remix';
import { challengeGame, lessonGame } from '../../view/stop-game';
import { stops } from './logic';
import { words } from './words';

const pipes = (gapPx: number) => icon((ctx) => zoomed(ctx, 0, 0, 0.6, () => drawPipes(ctx, -26, 0, gapPx)));

const ring = (kind: keyof typeof RINGS) =>
  icon((ctx) => zoomed(ctx, 0, 0, 0.8, () => Object.values(RINGS[kind]).forEach((half) => stamp(ctx, half, 0, 0))));

const aheadOfBird = ({ y }: FlappyState) => ({ x: BIRD.x + 70, y });

export const games = {
  'flappy-lesson': lessonGame(flappy, stops['flappy-lesson'], words.moves),
  'moon-hop': challengeGame(flappy, stops['moon-hop'], { count: pipes(36) }),
  'night-flight': challengeGame(flappy, stops['night-flight'], { count: pipes(36) }, lamplight(190, aheadOfBird)),
  'journey-lesson': lessonGame(journey, stops['journey-lesson'], words.moves, { safe: pipes(60), rich: ring('gold') }),
  'hawk-queen': challengeGame(journey, stops['hawk-queen'], { count: ring('ring') }),
} satisfies Record<keyof typeof stops, unknown>;
