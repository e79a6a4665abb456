import { game as rod } from '../../../games/electric-rod/index';
import { game as liveWire } from '../../../games/electric-rod/live-wire/index';
import { bulb, cup, multiplierBadge, postOf } from '../../../games/electric-rod/live-wire/view/cast';
import { disc, shape } from '../../../runtime/drawing';
import { stamp } from '../../../runtime/sprites';
import { CREAM, icon, iconOf, INK, stopwatch } from '../../view/icons';
import { challengeGame, lessonGame } from '../../view/stop-game';
import { crossing, smashed, touchPost } from './how';
import { stops } from './logic';
import { duck, balloon, withBalloons, withBulbs, withTwin, withDucks } from './pictures';
import { words } from './words';

const bulbs = {
  count: icon((ctx) => {
    disc(ctx, 0, 0, 32, { fill: INK });
    ctx.clip();
    stamp(ctx, bulb, 0, 1, 0, 2.3);
  }),
};

const arc = icon((ctx) => {
  disc(ctx, 0, 0, 30, { fill: INK });
  shape(ctx, 'M-22 0l11-12 8 22 9-20 6 14 10-4', { stroke: '#54c4ff', width: 9 });
  shape(ctx, 'M-22 0l11-12 8 22 9-20 6 14 10-4', { stroke: '#fff', width: 4 });
  for (const x of [-24, 24]) disc(ctx, x, 0, 7, { fill: '#fff4dc', stroke: INK, width: 2 });
});

const post = icon((ctx) => {
  disc(ctx, 0, 0, 32, { fill: INK });
  ctx.clip();
  stamp(ctx, postOf('no'), 0, 0, 0, 1.8);
});

/** The way past a post, which keeps to the corners that a crossing-out leaves clear. */
const slipping = icon((ctx) => {
  disc(ctx, 0, 0, 31, { fill: CREAM });
  stamp(ctx, post, 13, 12, 0, 0.45);
  shape(ctx, 'M-13 22V-21m-9 10l9-10 9 10', { stroke: INK, width: 6 });
});

export const games = {
  'rod-lesson': lessonGame(rod, stops['rod-lesson'], words.moves, undefined, crossing),
  'big-fish': challengeGame(withBulbs, stops['big-fish'], bulbs),
  'live-wire-lesson': lessonGame(liveWire, stops['live-wire-lesson'], words.moves, {
    safe: post,
    rich: iconOf(multiplierBadge(2)),
  }),
  'bubble-ride': challengeGame(liveWire, stops['bubble-ride'], bulbs),
  'big-balloon': challengeGame(withBalloons, stops['big-balloon'], { count: iconOf(balloon, 150) }),
  'hook-a-duck': challengeGame(withDucks, stops['hook-a-duck'], { count: iconOf(duck) }),
  'clock-hands': challengeGame(rod, stops['clock-hands'], { count: stopwatch }),
  // A remix that warps nothing: the bot watches one wing, and a person must watch two.
  butterfly: challengeGame(withTwin, stops.butterfly, bulbs, {}),
  illuminations: challengeGame(liveWire, stops.illuminations, bulbs),
  'teacup-ghost': challengeGame(liveWire, stops['teacup-ghost'], { count: iconOf(cup, 38) }),
  'electric-eel': challengeGame(rod, stops['electric-eel'], { count: arc }),
  'big-mallet': challengeGame(liveWire, stops['big-mallet'], { count: smashed, avoid: slipping, how: touchPost }),
} satisfies Record<keyof typeof stops, unknown>;
