import type { View } from '../../../runtime/art';
import { box, disc, linear, shape, times, within } from '../../../runtime/drawing';
import { outfitsFrom, paintShapes } from '../../../runtime/outfits';
import { blit, placed, sprite, sprites, zoomed, type Ctx } from '../../../runtime/sprites';
import { portrait } from '../../legend';
import { drawCaptain, type Mood } from './captain';
import { drawFlag } from './flag';
import type { Outfit } from './outfits';
import { CREAM, GOLD, INK, inked, line, RED, SEPIA, WOOD } from './palette';
import { hatch } from './paper';

const HULL = 'M-74-44H-30L-26-30Q10-24 44-32L70-42Q64-12 46 4H-56Q-72-14-74-44Z';

function sail(ctx: Ctx, outline: string): void {
  shape(ctx, outline, { fill: linear(ctx, -20, 0, 50, 0, ['#d9c28d', CREAM, '#fffaea']) });
  within(ctx, outline, () =>
    shape(ctx, 'M0-125q16 40 2 80M14-125q18 40 2 80M28-125q18 40 2 80', line(0.7, '#70492a88')),
  );
  shape(ctx, outline, line(1.6));
}

const paintMast = (ctx: Ctx): void => box(ctx, 8, -150, 4, 124, 2, inked(WOOD, 1.2));
const paintCannon = (ctx: Ctx): void =>
  placed(ctx, 36, -32, () => box(ctx, -6, -5, 26, 10, 4, inked('#4b4744')), 1, 1, -0.6);

const otherHull = sprites(4, 178, 160, (ctx, outfit: Outfit) => {
  ctx.translate(80, 154);
  paintMast(ctx);
  paintShapes(ctx, outfit.rig);
  paintShapes(ctx, outfit.hull);
  paintCannon(ctx);
});

const worn = outfitsFrom(() => import('./outfits'));

export const hull = sprite(176, 160, (ctx) => {
  ctx.translate(80, 154);
  shape(ctx, 'M10-122L92-54M10-112L-24-30M10-112L-16-30', line(0.9, SEPIA));
  paintMast(ctx);
  shape(ctx, 'M62-38L93-55', line(3.4));
  sail(ctx, 'M36-99Q68-82 86-57L58-54Q56-78 36-99Z');
  sail(ctx, 'M-14-88H38Q52-66 38-47Q12-55-16-46Q-4-66-14-88Z');
  sail(ctx, 'M-8-116H29Q38-103 32-92Q12-97-10-91Q-2-104-8-116Z');
  shape(ctx, 'M-18-88H42M-11-116H33', line(2.6));
  paintCannon(ctx);
  shape(ctx, HULL, { fill: linear(ctx, 0, -44, 0, 4, ['#b57a3e', WOOD, '#5a3417']) });
  within(ctx, HULL, () => {
    shape(ctx, 'M-76-26Q0-10 70-32', line(7, RED));
    times(4, (i) =>
      shape(
        ctx,
        `M-76${-30 + i * 8}Q0${-14.1 + i * 4.5} 70${-36 + i * 8}`,
        line(i < 2 ? 1.4 : 0.8, i < 2 ? GOLD : INK),
      ),
    );
    hatch(ctx, -70, -8, 130, 12, 3.5, '#35200f88');
  });
  shape(ctx, HULL, line(2));
  times(4, (i) => disc(ctx, -24 + i * 19, -19 - i * i * 0.4, 3.2, { fill: INK, ...line(1.2, GOLD) }));
  times(3, (i) => box(ctx, -66 + i * 11, -39, 7, 8, 2, inked('#ffe08a', 1)));
  shape(ctx, 'M-77-44H-28', line(3.4));
});

const wash = sprite(160, 18, (ctx) => {
  shape(ctx, `M6 8${'q9 3 14-5q3 7 10 5'.repeat(6)}q-70 14-144 0`, { fill: '#eef1dc', ...line(1, '#2f5450') });
});

/** Faces right, with the middle of its waterline at the origin. The captain is on deck and the flag at the mast. */
export function drawShip(ctx: Ctx, view: View, mood: Mood = 'steady'): void {
  const outfit = worn(view.look);
  blit(ctx, outfit ? otherHull(outfit) : hull, -80, -154);
  zoomed(ctx, -51, -45, 0.56, () => drawCaptain(ctx, view.look, mood));
  zoomed(ctx, 8, -149, 0.72, () => drawFlag(ctx, view));
  blit(ctx, wash, -84, -6);
}

export const hero = portrait(0.54, (ctx, view) => placed(ctx, -6, 72, () => drawShip(ctx, view)));
