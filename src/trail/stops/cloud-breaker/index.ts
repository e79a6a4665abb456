import { landingX } from '../../../games/cloud-breaker/flight';
import { game as cloudBreaker } from '../../../games/cloud-breaker/index';
import { game as seasons } from '../../../games/cloud-breaker/seasons/index';
import type { GiantId } from '../../../games/cloud-breaker/seasons/calendar';
import { DROPS, FLAME, puffSprite } from '../../../games/cloud-breaker/seasons/view/cast';
import { giantSprite } from '../../../games/cloud-breaker/seasons/view/giants';
import { LEAF_Y, type GardenState } from '../../../games/cloud-breaker/state';
import { cloudSprite } from '../../../games/cloud-breaker/view/clouds';
import { ball, leafSprite } from '../../../games/cloud-breaker/view/things';
import { box, disc, shape } from '../../../runtime/drawing';
import { stamp, zoomed } from '../../../runtime/sprites';
import { drawCoach } from '../../view/coach';
import { put } from '../../view/how';
import { CREAM, icon, iconOf, INK } from '../../view/icons';
import { lamplight, upsideDown, type Remix } from '../../view/remix';
import { challengeGame, lessonGame } from '../../view/stop-game';
import { bounceOnLeaf, catchScoop, smashTiming } from './how';
import { stops } from './logic';
import { cat, cone, downpour, iceCream, scoop } from './pictures';
import { words } from './words';

/** The ball as it leaves the leaf, in flames after a smash. */
const bounce = (isSmash: boolean) =>
  icon((ctx) => {
    put(ctx, leafSprite(70, 'green'), 0, 22, 0.8);
    if (isSmash) shape(ctx, 'M-17-14L-22 12-9 3 0 17 9 3 22 12 17-14Z', { fill: FLAME, stroke: INK, width: 2.5 });
    else shape(ctx, 'M-24-14L-8 10-1-2', { stroke: INK, width: 3, dash: [1, 6] });
    put(ctx, ball(), isSmash ? 0 : 9, -14, 1.35);
  });

const cornet = icon((ctx) =>
  zoomed(ctx, 0, 0, 0.72, () => {
    stamp(ctx, cone, 0, 18);
    for (const i of [0, 1]) stamp(ctx, scoop(i), 0, -10 - 15 * i);
  }),
);

const parlour = {
  ...cloudBreaker,
  reactions: { ...cloudBreaker.reactions, sticky: { sound: 'trailStar', pitch: 0.75 } },
};

const [plain, smash] = [bounce(false), bounce(true)];
const returns = { count: plain, how: bounceOnLeaf };
const giant = (id: GiantId) => iconOf(giantSprite(id, 'cross'), 190);

/** Shows where each falling ball will land, as the Foxglove does in Seasons, and that one at rest wants a press. */
const landings: Remix<GardenState> = {
  over(ctx, { state, size, place }, view) {
    if (state.tick > 0 && state.balls.some(({ rest }) => rest))
      drawCoach(ctx, { ask: { kind: 'press', key: 'action' }, isHeld: false, isReady: false, size, place }, view);
    for (const falling of state.balls.filter(({ dy, y }) => dy > 0 && y < LEAF_Y)) {
      const { x, y } = place({ x: landingX(falling), y: LEAF_Y - 12 });
      disc(ctx, x, y, 12, { stroke: CREAM, width: 7 });
      disc(ctx, x, y, 12, { stroke: INK, width: 3, dash: [5, 4] });
    }
  },
};

const onBall = ({ balls: [first], leaf }: GardenState) => first ?? leaf;
const mist = lamplight(170, onBall, '#dfe8eef7');

/** A drag cannot steer a leaf that does not show. */
const fog: Remix<GardenState> = {
  ...mist,
  over(ctx, shown, view) {
    const { leaf } = shown.state;
    mist.over?.(ctx, shown, view);
    box(ctx, leaf.x - leaf.width / 2, LEAF_Y, leaf.width, 12, 6, { stroke: '#237a38', width: 3, dash: [7, 5] });
  },
};

export const games = {
  'cloud-lesson': lessonGame(cloudBreaker, stops['cloud-lesson'], words.moves),
  'shrinking-leaf': challengeGame(cloudBreaker, stops['shrinking-leaf'], returns, landings),
  'ice-cream': challengeGame(parlour, stops['ice-cream'], { count: cornet, how: catchScoop }, iceCream),
  'seasons-lesson': lessonGame(
    seasons,
    stops['seasons-lesson'],
    words.moves,
    { safe: plain, rich: smash },
    smashTiming,
  ),
  'giant-ladybird': challengeGame(seasons, stops['giant-ladybird'], { count: iconOf(puffSprite('ice')) }),
  'march-hare': challengeGame(seasons, stops['march-hare'], { count: iconOf(DROPS.rain) }),
  juggler: challengeGame(cloudBreaker, stops.juggler, returns, landings),
  'cat-umbrella': challengeGame(cloudBreaker, stops['cat-umbrella'], { count: iconOf(cat(true), 80) }, downpour),
  'sky-below': challengeGame(
    cloudBreaker,
    stops['sky-below'],
    { count: iconOf(cloudSprite('fair', 0)) },
    { ...upsideDown, ...landings },
  ),
  'pea-souper': challengeGame(cloudBreaker, stops['pea-souper'], returns, fog),
  'smash-hit': challengeGame(seasons, stops['smash-hit'], { count: smash }),
  snowman: challengeGame(seasons, stops.snowman, { count: giant('snowman') }),
} satisfies Record<keyof typeof stops, unknown>;
