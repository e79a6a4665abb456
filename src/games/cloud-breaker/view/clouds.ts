import { disc, ink, linear, shape } from '../../../runtime/drawing';
import { sprites, stamp, type Ctx, type Sprite } from '../../../runtime/sprites';
import { seedOf, type CloudKind } from '../state';
import { face } from './faces';
import { GOLD, INK, OUTLINE } from './palette';
import { seedSprite } from './things';

// Painted about the middle of the 100×48 box. The puffs fill its corners, so that the ball turns where it seems to touch.
const PUFFS =
  'M-47-3C-56-14-45-28-32-21C-27-31-11-31-6-24C2-33 21-31 25-22C38-30 55-18 47-4C56 6 52 27 34 22C27 28 16 28 11 23C4 28-7 28-12 23C-18 28-29 28-34 22C-52 28-56 7-47-3Z';
const BOLT = 'M3-13L-7 2H-1L-4 14 8-3H1L6-13Z';

export const DARKEST = 3;
const MOODS = ['happy', 'unsure', 'sad', 'shock'] as const;
/** Top and underside, for each mood. */
const GREYS = [
  ['#ffffff', '#dcebfa'],
  ['#e2e6ee', '#b4bed2'],
  ['#b4bbcb', '#858fa9'],
  ['#8990a6', '#5b6280'],
] as const;
const STORMS = [
  ['#cdbcf5', '#9d86dc'],
  ['#b29fe4', '#826bc2'],
  ['#9885cb', '#6955a5'],
  ['#7f6db0', '#504084'],
] as const;

function paintCloud(ctx: Ctx, kind: CloudKind, mood: number, blink: boolean): void {
  const [top, under] = (kind === 'thunder' ? STORMS : GREYS)[mood] ?? GREYS[0];
  const body = new Path2D(PUFFS);
  ctx.translate(58, 39);
  ink(ctx, { fill: '#27365e22' }, body);
  ctx.translate(0, -4);
  ink(ctx, { fill: linear(ctx, 0, -26, 0, 28, [top, top, under]) }, body);
  shape(ctx, 'M-45 14Q-41 21-34 17Q-23 26-12 18Q0 26 11 18Q23 26 34 17Q42 21 46 12', { stroke: under, width: 5 });
  shape(ctx, 'M-45-11Q-44-19-36-18M-27-20Q-21-26-14-24M1-24Q9-28 16-24', { stroke: '#ffffffaa', width: 2.5 });
  ink(ctx, OUTLINE, body);
  const seed = seedOf(kind);
  const expression = kind === 'thunder' && mood < 2 ? 'cross' : (MOODS[mood] ?? 'happy');
  face(ctx, expression, seed ? -11 : 0, -1, seed ? 0.9 : 1, blink);
  if (seed) stamp(ctx, seedSprite(seed), 31, -1, 0.15, 0.85);
  for (const side of [-1, 1]) {
    ctx.save();
    ctx.scale(side, 1);
    ctx.translate(38, 3);
    if (kind === 'thunder') shape(ctx, BOLT, { fill: GOLD, ...OUTLINE, width: 1.5 });
    if (kind === 'drifter') {
      shape(ctx, 'M-5 4Q-6-10 15-14Q16-7 11-5Q14 0 7 2Q7 9-5 4ZM0 0L8-7', { fill: '#c6f3ff', ...OUTLINE, width: 1.5 });
    }
    if (kind === 'rain') {
      shape(ctx, 'M-1-6q9 14 0 14t0-14', { fill: '#7fd4ff', stroke: INK, width: 1.2 });
      disc(ctx, -2.5, 4, 1, { fill: '#fff' });
    }
    ctx.restore();
  }
}

const clouds = sprites(64, 116, 70, (ctx, kind: CloudKind, mood: number, blink: boolean) =>
  paintCloud(ctx, kind, mood, blink),
);

export const cloudSprite = (kind: CloudKind, mood: number, blink = false): Sprite =>
  clouds(kind, mood, blink && mood < DARKEST);

/** 0 for a whole cloud, up to `DARKEST` for one that the next hit bursts. */
export const moodOf = (hitsLeft: number, hits: number): number =>
  hitsLeft <= 1 ? DARKEST : Math.round((DARKEST * (hits - hitsLeft)) / (hits - 1));
