import type { Look } from '../../../runtime/art';
import { box, disc, oval, shape, times } from '../../../runtime/drawing';
import { blit, placed, sprites, type Ctx } from '../../../runtime/sprites';
import { outfitOf, type Outfit } from './look';
import { CREAM, GOLD, INK, inked, line, RED, SEPIA } from './palette';
import { bothSides } from './paper';

export type Mood = 'steady' | 'cheering' | 'glum';

const FELT = '#33271f';

function paintBody(ctx: Ctx, { coat, skin }: Outfit, mood: Mood): void {
  bothSides(ctx, (side) => {
    shape(ctx, 'M2-24H12V-12H2Z', inked(CREAM));
    shape(ctx, 'M1-15H14L12-6Q20-5 19 0H2Z', inked(FELT));
    const raised = mood === 'cheering' || (mood === 'steady' && side > 0);
    if (raised && side > 0) {
      shape(ctx, 'M28-62Q29-82 41-96Q42-76 32-61Z', inked('#dfe3e0', 1.2));
      shape(ctx, 'M24-63L36-60', line(3, GOLD));
    }
    const arm = raised ? 'M12-46Q26-42 29-53' : 'M12-47Q29-38 18-29';
    shape(ctx, arm, line(10.5));
    shape(ctx, arm, line(7.5, coat));
    disc(ctx, raised ? 29.5 : 17, raised ? -57 : -28, 4.2, inked(skin, 1.2));
  });
  box(ctx, -9, -52, 18, 30, 2, inked(CREAM));
  box(ctx, -9, -32, 18, 6, 0, inked(SEPIA, 1));
  box(ctx, -3, -33, 6, 8, 1, inked(GOLD, 1));
  bothSides(ctx, () => {
    shape(ctx, 'M4-53L15-50Q13-34 20-17L8-18Q5-36 4-53', inked(coat));
    times(3, (i) => disc(ctx, 9 + i * 1.3, -40 + i * 7, 1.6, inked(GOLD, 0.5)));
    oval(ctx, 15, -50, 6, 2.8, inked(GOLD, 1), 0.3);
  });
}

/** About the middle of the head. */
function paintHead(ctx: Ctx, { face, skin, hair }: Outfit, mood: Mood): void {
  bothSides(ctx, () => {
    if (face === 'braids')
      times(5, (i) => oval(ctx, 17 + i * 0.4, 3 + i * 5.5, 4.4 - i * 0.4, 4, inked(i > 3 ? RED : hair, 1)));
    if (face === 'curls') times(5, (i) => disc(ctx, 10 + 10 * Math.sin(i * 0.65), -14 + i * 7, 7, inked(hair, 1)));
    disc(ctx, 16, 2, 3.4, inked(skin, 1.2));
  });
  disc(ctx, 17, 7, 2.6, line(1.4, GOLD));
  oval(ctx, 0, 0, 16, 17, inked(skin));
  shape(ctx, 'M-16-1C-21-24 21-24 16-1Q13-10 4-11Q-10-7-13-9Z', inked(hair, 1.2));
  if (face === 'beard') shape(ctx, 'M-16 1Q-17 18-7 22L0 28 7 22Q17 18 16 1Q12 9 0 6Q-12 9-16 1', inked(hair, 1.2));
  const mouths = { steady: 'M-5 10Q0 15 6 9Z', cheering: 'M-6 9Q0 21 6 9Z', glum: 'M-5 13Q0 8 5 13Z' };
  shape(ctx, mouths[mood], inked(CREAM, 1.1));
  bothSides(ctx, () => {
    oval(ctx, 6.5, -1, 3.2, 3.5, inked('#fff', 0.7));
    disc(ctx, 6.2, -0.6, 1.9, { fill: INK });
    shape(ctx, mood === 'glum' ? 'M3-7.500L10-5' : 'M3-5.500L10-7', line(1.5));
    if (face === 'moustache') shape(ctx, 'M0 5Q7 3 11 7Q15 8 16 3Q18 13 8 11Q2 10 0 8Z', inked(hair, 1));
    else if (face !== 'beard') oval(ctx, 10, 6, 3.2, 2, { fill: '#c8371f44' });
    if (face === 'freckles') shape(ctx, 'M7 5h.1M10 4h.1M12 6h.1M9 7h.1', line(1.2, SEPIA));
  });
  if (face === 'eyepatch') shape(ctx, 'M-16 2L12-11M-11-3L-2-5Q-1 4-7 4Q-11 3-11-3', inked(FELT));
  oval(ctx, 0, 4, 2.8, 2.3, inked(skin, 1));
}

function paintHat(ctx: Ctx, { hat, coat, field }: Outfit): void {
  if (hat === 'tricorne') {
    shape(ctx, 'M-15-18C-14-35 14-35 15-18', inked(FELT));
    shape(ctx, 'M-28-20Q-12-27 0-15Q12-27 28-20Q20-8 0-9Q-20-8-28-20', inked(FELT));
    shape(ctx, 'M-26-20Q-12-26 0-14Q12-26 26-20', line(1.8, GOLD));
  } else if (hat === 'bicorne') {
    shape(ctx, 'M-31-8Q-20-14-15-27Q0-40 15-27Q20-14 31-8Q0-14-31-8', inked(FELT));
    shape(ctx, 'M-25-11Q-17-17-13-26Q0-36 13-26Q17-17 25-11', line(1.4, GOLD));
    disc(ctx, 0, -21, 4, { fill: field, ...line(2, CREAM) });
  } else if (hat === 'plume') {
    shape(ctx, 'M-6-20C-12-44-34-40-36-22Q-30-28-27-25Q-20-30-6-20', inked(CREAM, 1));
    shape(ctx, 'M-13-14C-14-33 12-35 14-15M-28-8Q-8-22 29-16Q10-7-28-8', inked(coat));
    shape(ctx, 'M-12-18Q0-22 13-20', line(2.4, GOLD));
  } else if (hat === 'bandana') {
    shape(ctx, 'M-16-7L-28-10-22-3-26 6-16-4C-20-26 20-26 17-6Q0-13-16-5', inked(field, 1.3));
    shape(ctx, 'M-9-14h.1M-1-17h.1M7-14h.1M12-11h.1', line(2.4, CREAM));
  }
}

const captains = sprites(9, 90, 112, (ctx, outfit: Outfit, mood: Mood) => {
  ctx.translate(45, 110);
  paintBody(ctx, outfit, mood);
  placed(ctx, 0, -67, () => {
    paintHead(ctx, outfit, mood);
    paintHat(ctx, outfit);
  });
});

/** Stands on the origin, about 100 high. */
export function drawCaptain(ctx: Ctx, look: Look, mood: Mood): void {
  blit(ctx, captains(outfitOf(look), mood), -45, -110);
}
