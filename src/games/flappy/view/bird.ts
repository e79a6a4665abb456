import type { Look } from '../../../runtime/art';
import { disc, shape } from '../../../runtime/drawing';
import { outfitsFrom, outlineOf, paintShapes, round } from '../../../runtime/outfits';
import { memoize, sprite, stamp, type Ctx, type Sprite } from '../../../runtime/sprites';
import { portrait } from '../../legend';
import type { Outfit } from './outfits';
import { CORAL, CREAM, cut, INK, MUSTARD, TEAL } from './paper';

/** A little more than the hit circle, so that whatever ends a run is seen to touch. */
const BODY_RADIUS = 13;

const BODY = `${round(0, 0, BODY_RADIUS)}M-4-12L-20 1-5 12Z`;
const TAILS = ['M-14-1L-33-9-26 0Z', 'M-13 0L-32 8-14 6Z', 'M-14-1L-30 1-14 5Z'];
const CRESTS = ['M1-11Q-8-12-13-18Q-2-20 4-12Z', 'M3-11Q-3-15-4-23Q6-20 8-10Z'];
const BEAK = 'M11-5L22-1 12 2Z';
const WING = 'M4 1Q4-9-6-14L-19-19-15-11-20-10-14-5-17-2Q-7 6 4 1Z';
/** How the wing is stretched through one beat: up, down, and back to a glide. Below 0 it hangs down. */
const BEAT = [1.1, 0.4, -0.6, -1, -0.7, -0.3, 0.35, 0.7];
const GLIDE = 0.7;

const plumage = (back: string, wing: string): Outfit => ({
  body: [
    ...TAILS.map((tail, i) => [tail, { fill: i === 2 ? CORAL : wing }] as const),
    ...CRESTS.map((crest, i) => [crest, { fill: i ? CORAL : MUSTARD }] as const),
    [BEAK, { fill: INK }],
    [BODY, { fill: back }],
    ['M13 0A13 13 0 0 1-8 10.300Q-2 1 13 0Z', { fill: '#ff9d4d' }],
    ['M12.600-3Q13.600 2 11.500 6Q3 6 1-1Q1-9 8-8Z', { fill: CREAM }],
    [round(6, 2, 1.9), { fill: '#ff9f94' }],
  ],
  wing: { path: WING, colour: wing, veins: 'M-2-2L-12-11M-4 0L-12-5' },
});
const OWN = plumage(TEAL, '#1b5e94');
const RIVAL = plumage('#9b6fd6', '#5c3d99');

function paint(ctx: Ctx, { body, wing }: Outfit, lift: number, dazed: boolean): void {
  ctx.translate(38, 28);
  // A dark rim and a white one, so that it shows against any sky.
  shape(ctx, outlineOf(body), { stroke: INK, width: 5 });
  shape(ctx, outlineOf(body), { stroke: CREAM, width: 3 });
  paintShapes(ctx, body);
  if (dazed) {
    shape(ctx, 'M4.500-6l5 4.500m0-4.500l-5 4.500', { stroke: INK, width: 1.5 });
  } else {
    disc(ctx, 7.2, -3.4, 2.4, { fill: INK });
    disc(ctx, 8, -4.2, 0.8, { fill: '#fff' });
  }
  ctx.translate(-3, 2);
  ctx.scale(1, lift);
  cut(ctx, wing.path, wing.colour, 0.8);
  shape(ctx, wing.path, { stroke: CREAM, width: 1 });
  shape(ctx, wing.veins, { stroke: '#ffffff88', width: 1 });
}

const poses = memoize(5, (outfit: Outfit) => {
  const pose = (lift: number, dazed = false): Sprite => sprite(76, 56, (ctx) => paint(ctx, outfit, lift, dazed));
  const beat = BEAT.map((lift) => pose(lift));
  const glide = pose(GLIDE);
  return {
    /** The bird this many ticks after a flap. */
    flying: (ticks: number): Sprite => beat[Math.floor(Math.max(0, ticks) / 2)] ?? glide,
    dazed: pose(-0.6, true),
  };
});

export type Bird = ReturnType<typeof poses>;

const worn = outfitsFrom(() => import('./outfits'));

export const ownBird = (look: Look = {}): Bird => poses(worn(look) ?? OWN);
export const rivalBird = (look: Look): Bird => poses(worn(look) ?? RIVAL);

export const hero = portrait(1.3, (ctx, { look, clock }) => stamp(ctx, ownBird(look).flying(clock % 40), 3, 2));
