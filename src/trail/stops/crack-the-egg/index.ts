import { game as egg } from '../../../games/crack-the-egg/index';
import { game as rushHour } from '../../../games/crack-the-egg/rush-hour/index';
import { castSprite } from '../../../games/crack-the-egg/rush-hour/view/cast';
import { RINGS } from '../../../games/crack-the-egg/rush-hour/view/fittings';
import { FIELD, INSPECTION_Y } from '../../../games/crack-the-egg/state';
import { eggSprite } from '../../../games/crack-the-egg/view/eggs';
import { shape } from '../../../runtime/drawing';
import { stamp, zoomed, type Sprite } from '../../../runtime/sprites';
import { judged } from '../../view/how';
import { icon, iconOf, INK } from '../../view/icons';
import { lamplight, upsideDown } from '../../view/remix';
import { challengeGame, lessonGame } from '../../view/stop-game';
import { beltPrices, crackChain, tapInRing, tapTwiceInRing } from './how';
import { stops } from './logic';
import { chains, disguises, echoes } from './pictures';
import { words } from './words';

const [bad, burning] = [iconOf(eggSprite('bad'), 112), iconOf(eggSprite('veryBad'), 124)];

/** An egg in its belt's ring on the line, or short of it. */
const nearLine = (picture: Sprite, shortPx = 0) =>
  icon((ctx) =>
    zoomed(ctx, 0, shortPx / 4, shortPx ? 0.34 : 0.48, () => {
      shape(ctx, 'M-90 0H90', { stroke: INK, width: 10 });
      stamp(ctx, shortPx ? RINGS.idle : RINGS.struck, 0, 0);
      stamp(ctx, picture, 0, -shortPx * 1.5);
    }),
  );

const onLine = nearLine(eggSprite('bad'));
const perfects = { count: onLine, how: tapInRing };
const chicks = { count: iconOf(eggSprite('chick'), 112), how: crackChain };

const overLine = () => ({ x: FIELD.width / 2, y: INSPECTION_Y + 70 });

export const games = {
  'egg-lesson': lessonGame(egg, stops['egg-lesson'], words.moves),
  'chain-reaction': challengeGame(egg, stops['chain-reaction'], chicks, chains),
  'rush-hour-lesson': lessonGame(
    rushHour,
    stops['rush-hour-lesson'],
    words.moves,
    judged(nearLine(eggSprite('bad'), 60), onLine),
    beltPrices,
  ),
  'giant-egg': challengeGame(rushHour, stops['giant-egg'], { count: onLine, how: tapTwiceInRing }),
  wildfire: challengeGame(egg, stops['wildfire'], { count: burning }),
  'echo-goose': challengeGame(rushHour, stops['echo-goose'], perfects, echoes),
  'egg-fall': challengeGame(egg, stops['egg-fall'], { count: bad }, upsideDown),
  'fox-trot': challengeGame(rushHour, stops['fox-trot'], { count: onLine, avoid: iconOf(castSprite('fox'), 112) }),
  'shell-game': challengeGame(egg, stops['shell-game'], { count: bad }, disguises),
  'slow-cooker': challengeGame(rushHour, stops['slow-cooker'], { count: nearLine(castSprite('long')) }),
  torchlight: challengeGame(egg, stops.torchlight, { count: bad }, lamplight(200, overLine)),
  'rooster-race': challengeGame(rushHour, stops['rooster-race'], perfects),
} satisfies Record<keyof typeof stops, unknown>;
