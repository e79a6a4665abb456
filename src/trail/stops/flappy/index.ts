import type { Game } from '../../../games/contract';
import { game as flappy } from '../../../games/flappy/index';
import { game as journey } from '../../../games/flappy/journey/index';
import { chickAt, lantern, RINGS } from '../../../games/flappy/journey/view/cast';
import type { FlappyState } from '../../../games/flappy/state';
import { ownBird } from '../../../games/flappy/view/bird';
import { drawPipes } from '../../../games/flappy/view/pipes';
import { shape } from '../../../runtime/drawing';
import { stamp, zoomed } from '../../../runtime/sprites';
import { put } from '../../view/how';
import { icon, iconOf, INK } from '../../view/icons';
import { blocky, upsideDown } from '../../view/remix';
import { challengeGame, lessonGame } from '../../view/stop-game';
import { noteOf } from './courses';
import { besidePipes, echoGap, flyByEcho, flyThroughGap } from './how';
import { stops } from './logic';
import { note, notes, sonar } from './pictures';
import { words } from './words';

const pipes = icon((ctx) =>
  zoomed(ctx, 0, 0, 0.8, () => {
    drawPipes(ctx, -26, 0, 26);
    shape(ctx, 'M-38 0H34M24-9l11 9-11 9', { stroke: INK, width: 6 });
  }),
);

const ring = (kind: keyof typeof RINGS) =>
  icon((ctx) =>
    zoomed(ctx, 0, 0, 0.85, () => {
      ctx.scale(1.5, 1);
      for (const half of Object.values(RINGS[kind])) stamp(ctx, half, 0, 0);
    }),
  );

const shave = icon((ctx) => {
  put(ctx, lantern, 6, -14, 0.6);
  put(ctx, ownBird().flying(0), 6, 17, 0.75);
  shape(ctx, 'M-30 8h14M-27 16h10M-30 24h13', { stroke: INK, width: 3 });
});

const withOrgan: Game<FlappyState> = {
  ...flappy,
  reactions: {
    ...flappy.reactions,
    passed: ({ value }) => ({
      sound: 'trailStar',
      pitch: 2 ** (noteOf(value) / 12 - 0.5),
      bursts: [{ sprites: [note], count: 1, speedPxPerTick: [2, 2], lifeTicks: [40, 40], angle: [-2.2, -1.8] }],
    }),
  },
};

export const games = {
  'flappy-lesson': lessonGame(flappy, stops['flappy-lesson'], words.moves, undefined, besidePipes),
  'pipe-organ': challengeGame(withOrgan, stops['pipe-organ'], { count: iconOf(note), how: flyThroughGap }, notes),
  'bat-squeak': challengeGame(flappy, stops['bat-squeak'], { count: echoGap, how: flyByEcho }, sonar),
  'journey-lesson': lessonGame(journey, stops['journey-lesson'], words.moves, {
    safe: pipes,
    rich: ring('gold'),
  }),
  'lost-chicks': challengeGame(journey, stops['lost-chicks'], { count: iconOf(chickAt(0)) }),
  'hawk-queen': challengeGame(journey, stops['hawk-queen'], { count: ring('ring') }),
  'close-shaves': challengeGame(journey, stops['close-shaves'], { count: shave }),
  'down-under': challengeGame(flappy, stops['down-under'], { count: pipes }, upsideDown),
  'long-tunnel': challengeGame(flappy, stops['long-tunnel'], { count: pipes }),
  'gold-rush': challengeGame(journey, stops['gold-rush'], { count: ring('gold') }),
  'flappy-1978': challengeGame(flappy, stops['flappy-1978'], { count: pipes }, blocky(5)),
  'dragon-fire': challengeGame(journey, stops['dragon-fire'], { count: ring('ring') }),
} satisfies Record<keyof typeof stops, unknown>;
