import { PI, type Point } from '../../../sim/maths';
import { disc, ink, oval, shape, times } from '../../../runtime/drawing';
import { memoize, sprite, type Ctx } from '../../../runtime/sprites';
import { nth } from '../lists';
import type { Monster } from '../monsters';
import { traitsOf, type Traits } from './monster-body';
import { CREAM, INK, inked, IRIS_TINTS, line } from './palette';

interface Mood {
  gape: number;
  shut: boolean;
  beaten: boolean;
}

/** Where the monster's middle lies in the sprite of its expression. */
export const FACE = { x: 48, y: 50 };

export const eyesOf = ({ eyes, eyeSize }: Monster): Point[] =>
  Array.from({ length: eyes }, (_, i) => {
    const place = i - (eyes - 1) / 2;
    return { x: place * (eyeSize + (eyes === 3 ? 3 : 9)), y: eyes === 3 ? (place ? -9 : -24) : -14 };
  });

function paintLid(ctx: Ctx, { x, y }: Point, radius: number, traits: Traits, mood: Mood): void {
  if (mood.beaten) {
    const arm = radius * 0.5;
    return shape(
      ctx,
      `M${x - arm} ${y - arm}L${x + arm} ${y + arm}M${x + arm} ${y - arm}L${x - arm} ${y + arm}`,
      line(3.4),
    );
  }
  // The scowl deepens as it makes ready to strike.
  const tilt = -PI / 2 - Math.sign(x) * (traits.slant + mood.gape * 0.25);
  const droop = mood.shut ? PI : traits.droop;
  ctx.beginPath();
  ctx.arc(x, y, radius, tilt - droop, tilt + droop);
  ctx.closePath();
  ink(ctx, inked(traits.tint, 1.7));
  if (mood.shut) shape(ctx, `M${x - radius} ${y}q${radius} ${radius * 0.8} ${2 * radius} 0`, line(1.8));
  ctx.beginPath();
  ctx.arc(x, y + radius, radius * 2 + 5, tilt * 0.5 - PI / 4 - 0.3, tilt * 0.5 - PI / 4 + 0.3);
  ink(ctx, line(2.6));
}

function paintMouth(
  ctx: Ctx,
  { teeth }: Monster,
  { mouthWidth: half, grin, underbite, toothLength, shade }: Traits,
  mood: Mood,
): void {
  const top = (mood.beaten ? -8 : grin) - mood.gape * 14;
  const bottom = top + 12 + mood.gape * 52;
  const corner = 30 - grin * 0.4;
  const lips = `M${-half} ${corner}q${half} ${top} ${2 * half} 0c${-half * 0.2} ${bottom * 0.7} ${-half * 1.8} ${bottom * 0.7} ${-2 * half} 0Z`;
  shape(ctx, lips, line(7, shade));
  shape(ctx, lips, inked('#45150f', 1.8));
  if (mood.beaten) shape(ctx, `M2 ${corner}v12q7 9 14 0v-12m-7 2v8`, inked('#d9695f', 1.2));
  else if (mood.gape > 0.25)
    oval(ctx, 0, corner + bottom * 0.5 - mood.gape * 6, half * 0.45, mood.gape * 6, { fill: '#d9695f' });
  let fangs = '';
  times(teeth, (i) => {
    const share = 0.1 + (0.8 * (i + 0.5)) / teeth;
    const bow = 2 * share * (1 - share);
    const width = Math.min(5.5, (half * 0.72) / teeth);
    const long = toothLength * (i === 0 || i === teeth - 1 ? 1 : 0.72) * (underbite ? -1 : 1);
    fangs += `M${half * (2 * share - 1) - width} ${corner + (underbite ? bottom * Math.sqrt(bow) * 0.74 : top * bow)}l${width} ${long}l${width} ${-long}Z`;
  });
  shape(ctx, fangs, inked(CREAM, 1));
}

/** A face in three layers, so that the irises can move between the whites and the lids. */
export const faces = memoize(16, (monster: Monster) => {
  const traits = traitsOf(monster);
  const radius = monster.eyeSize / 2;
  const layer = (height: number, paint: (ctx: Ctx) => void) =>
    sprite(2 * FACE.x, height, (ctx) => {
      ctx.translate(FACE.x, FACE.y);
      paint(ctx);
    });
  return {
    whites: layer(FACE.y + 16, (ctx) => {
      for (const { x, y } of eyesOf(monster)) {
        disc(ctx, x, y + 1.5, radius + 2.5, { fill: traits.shade });
        disc(ctx, x, y, radius, inked('#fffaea'));
      }
    }),
    iris: sprite(32, 32, (ctx) => {
      const [wide, tall] = traits.slitPupils ? [0.14, 0.48] : [0.3, 0.3];
      disc(ctx, 16, 16, radius * 0.56, inked(nth(IRIS_TINTS, monster.iris), 0.8));
      oval(ctx, 16, 16, radius * wide, radius * tall, { fill: INK });
      disc(ctx, 16 - radius * 0.2, 16 - radius * 0.2, radius * 0.13, { fill: '#fff' });
    }),
    /** Lids, brows and mouth. */
    expression: memoize(32, (mood: Mood) =>
      layer(FACE.y + 68, (ctx) => {
        paintMouth(ctx, monster, traits, mood);
        for (const eye of eyesOf(monster)) paintLid(ctx, eye, radius, traits, mood);
      }),
    ),
  };
});
