import { clamp } from '../../../../sim/maths';
import { box, disc, easeBack, easeOut, faded, times } from '../../../../runtime/drawing';
import { round } from '../../../../runtime/outfits';
import { centred, centredSprites, stamp, zoomed, type Ctx } from '../../../../runtime/sprites';
import { eggSprite } from '../../view/eggs';
import { CREAM, GOLD, INK, ORANGE, RED } from '../../view/palette';
import { CLOSING_STEP } from '../rules';
import { rushStep, type SetPieceId } from '../shifts';
import { BELTS, beltX, FIELD, SHIFT_STEPS, type RushState } from '../state';
import { castSprite, GIANT_CRACKS, giantEgg } from './cast';
import { paintEmblem, STEEL } from './emblems';

/** Where a set piece is: `since` steps into it, on step `now`. */
export interface Moment {
  state: RushState;
  since: number;
  now: number;
  /** 1 on each beat, falling to 0. */
  pulse: number;
  pose: number;
}

const MIDDLE_X = FIELD.width / 2;

/** From 0 to 1 as it comes on, and back as it goes. */
const presence = ({ since, now }: Moment): number => easeOut(Math.min(since, SHIFT_STEPS + 2 - now) / 2);

function drawRaiders(ctx: Ctx, moment: Moment): void {
  const { pulse, pose } = moment;
  times(4, (i) => {
    const x = (i % 2 ? 8 * pulse : 8 - 8 * pulse) - 6 - 60 * (1 - presence(moment));
    stamp(ctx, castSprite('fox', pose), i % 2 ? FIELD.width - x : x, 175 + i * 48);
  });
}

/** It comes down in front of the hood, cracks as its bars go by, and hatches as the shift closes. */
function drawGiant(ctx: Ctx, { state, since, now, pulse, pose }: Moment): void {
  if (now >= CLOSING_STEP) {
    const y = 130 + 210 * easeBack((now - CLOSING_STEP) / 2);
    return zoomed(ctx, MIDDLE_X, y, 3.4, () => stamp(ctx, eggSprite('chick', pose), 0, 0));
  }
  const cracks = Math.floor((since / (SHIFT_STEPS - rushStep(state))) * GIANT_CRACKS);
  stamp(ctx, giantEgg(cracks), MIDDLE_X, 190 * easeOut(since / 3) - 98 + 7 * pulse);
}

const cup = centred(130, 130, (ctx) => {
  ctx.scale(1.9, 1.9);
  ctx.translate(-32, -32);
  paintEmblem(ctx, [
    [round(32, 8, 5), GOLD],
    ['M18 12h28l10 42H8Z', RED],
    ['M4 52h56v8H4Z', GOLD],
    [round(25, 30, 4) + round(39, 30, 4), CREAM],
    ['M24 41q8 6 16 0'],
  ]);
});

/** Three cups change places over the belts' mouths. */
function drawCups(ctx: Ctx, moment: Moment): void {
  const turn = (moment.now * Math.PI) / 4;
  for (const belt of BELTS) {
    const x = MIDDLE_X + (beltX(2) - MIDDLE_X) * Math.sin(turn + (belt * 2 * Math.PI) / 3);
    stamp(ctx, cup, x, 210 * presence(moment) - 70 - 12 * moment.pulse);
  }
}

const cloud = centred(470, 150, (ctx) => {
  times(7, (i) => disc(ctx, i * 56 - 168, i % 2 ? -12 : 12, 58, { fill: i % 2 ? '#dfe6f5' : '#f4f7ff' }));
  for (const x of [-34, 34]) disc(ctx, x, -8, 7, { fill: INK });
  disc(ctx, 0, 22, 12, { stroke: INK, width: 4 });
});

/** A cloud rises and sinks over the belts, well short of the line. */
function drawSteam(ctx: Ctx, moment: Moment): void {
  const y = 290 + 90 * Math.sin((moment.now * Math.PI) / 8);
  faded(ctx, 0.94 * presence(moment), () => stamp(ctx, cloud, MIDDLE_X, y));
}

const rooster = centred(240, 220, (ctx) => {
  ctx.scale(3.2, 3.2);
  ctx.translate(-32, -32);
  paintEmblem(ctx, [
    ['M14 44Q-6 40 0 18q4 14 14 12ZM50 44Q70 40 64 18q-4 14-14 12Z', ORANGE],
    [round(24, 11, 6) + round(32, 7, 7) + round(40, 11, 6), RED],
    ['M12 58Q8 14 32 14T52 58l-8-5-6 9-6-7-6 7-6-9Z', '#fff'],
    [round(28, 46, 4) + round(36, 46, 4), RED],
    ['M25 35h14l-7 10Z', GOLD],
    ['M19 23l10 5M45 23l-10 5'],
    [round(25, 31, 1.5) + round(39, 31, 1.5), INK],
  ]);
});

/** So large a sprite is dear to turn, so each lean of its strut is painted once. */
const leaning = centredSprites(9, 270, 250, (ctx, step: number) => stamp(ctx, rooster, 0, 0, step * 0.03));

/** It struts to the beat over a bar of what is left of its order, and is sent flying as the shift closes. */
function drawRooster(ctx: Ctx, { state, since, now, pulse }: Moment): void {
  const beaten = Math.max(0, now - CLOSING_STEP);
  const y = 200 * easeOut(since / 3) - 105 + 8 * pulse + beaten * beaten * 30;
  stamp(ctx, leaning(Math.round((Math.floor(now / 2) % 2 ? 4 : -4) * pulse)), MIDDLE_X, y, beaten);
  if (beaten > 0) return;
  box(ctx, MIDDLE_X - 80, y + 104, 160, 12, 6, { fill: STEEL, stroke: INK, width: 3 });
  box(ctx, MIDDLE_X - 78, y + 106, 156 * clamp(1 - state.order.done / state.order.wanted, 0, 1), 8, 4, { fill: RED });
}

/** The blackout is drawn with the eggs. */
export const SET_PIECES: Partial<Record<SetPieceId, (ctx: Ctx, moment: Moment) => void>> = {
  raid: drawRaiders,
  giant: drawGiant,
  cups: drawCups,
  steam: drawSteam,
  rooster: drawRooster,
};
