import { FIELD, type ShooterState } from '../../../games/vertical-shooter/state';
import {
  circle,
  CYAN,
  glowLine,
  GOLD,
  lamp,
  ORANGE,
  RED,
  SPACE,
  WHITE,
} from '../../../games/vertical-shooter/view/glow';
import { block, box, disc, oval, shape, times } from '../../../runtime/drawing';
import { at, centred, centredSprites, stamp, type Ctx } from '../../../runtime/sprites';
import { TAU } from '../../../sim/maths';
import { BALL_PX, PIER_Y } from './waves';

// Things that only the Trail brings into space.

const LINE = { stroke: SPACE, width: 2.5 };

export const cow = centred(76, 60, (ctx) => {
  shape(ctx, 'M-20 8v16M-10 10v15M6 10v15M15 8v16M-26-6q-9 2-7 14', { stroke: SPACE, width: 9 });
  shape(ctx, 'M-20 8v15M-10 10v14M6 10v14M15 8v15M-26-6q-9 2-7 14', { stroke: WHITE, width: 5 });
  box(ctx, -27, -14, 48, 29, 12, { fill: WHITE, ...LINE });
  shape(ctx, 'M-20-13q-3 13 7 12t7-12ZM-4 14q-2-12 7-11t5 11Z', { fill: '#33304a' });
  shape(ctx, 'M13-19q-6-3-4-9l7 6M29-19q6-3 4-9l-7 6', { fill: GOLD, ...LINE, width: 1.5 });
  oval(ctx, 21, -9, 12, 13, { fill: WHITE, ...LINE });
  oval(ctx, 21, 1, 12, 8, { fill: '#ffb0c4', ...LINE });
  for (const x of [16, 26]) for (const y of [-12, 1]) disc(ctx, x, y, y < 0 ? 2.4 : 1.5, { fill: SPACE });
});

/** Both are about the cow's middle. */
export const tractorBeam = centred(100, 120, (ctx) => shape(ctx, 'M-14-52H14L46 32H-46Z', { fill: '#7dff9b40' }));

export const parachute = centred(96, 170, (ctx) => {
  shape(ctx, 'M-42-48L-8-12M42-48L4-12M0-48V-12', { stroke: WHITE, width: 1.5 });
  shape(ctx, 'M-43-46C-40-90 40-90 43-46q-14-9-28 0-15-9-30 0-14-9-28 0Z', { fill: RED, stroke: WHITE, width: 2 });
  shape(ctx, 'M-15-46Q-14-70 0-79 14-70 15-46q-15-9-30 0Z', { fill: WHITE });
});

export const beachBall = centred(2 * BALL_PX + 12, 2 * BALL_PX + 12, (ctx) => {
  const radius = BALL_PX + 3;
  [RED, WHITE, GOLD, WHITE, '#3d8bff', WHITE].forEach((fill, i) =>
    at(ctx, 0, 0, (i * TAU) / 6, 1, () =>
      shape(ctx, `M0 0L${radius} 0A${radius} ${radius} 0 0 1 ${radius / 2} ${radius * 0.866}Z`, { fill }),
    ),
  );
  disc(ctx, 0, 0, 6, { fill: WHITE, ...LINE, width: 1.5 });
  disc(ctx, 0, 0, radius, LINE);
});

export const meteor = centred(68, 150, (ctx) => {
  shape(ctx, 'M-28 0L-22-48-12-30 0-72 12-32 22-50 28 0Z', { fill: `${ORANGE}d0` });
  shape(ctx, 'M-18-8L-8-36 0-48 8-34 18-8Z', { fill: GOLD });
  shape(ctx, 'M-26-4L-16-21 5-25 23-13 26 8 12 25-12 24Z', { fill: '#8a5a48', stroke: GOLD, width: 3 });
  for (const [x, y] of [
    [-9, -6],
    [11, 4],
    [-4, 13],
  ] as const)
    disc(ctx, x, y, 5, { fill: '#5b382f' });
});

const pierLamp = centredSprites(2, 90, 130, (ctx, isLit: boolean) => {
  shape(ctx, 'M0 30V-14M-8 30H8', { stroke: '#c9d2ee', width: 4 });
  if (isLit) lamp(ctx, 0, -20, 11, GOLD);
  else disc(ctx, 0, -20, 9, { fill: '#2b3255', stroke: '#7b84a6', width: 2 });
});

const deck = centred(FIELD.width, 44, (ctx) => {
  block(ctx, -400, 8, 800, 14, '#17408a');
  times(20, (i) => block(ctx, -384 + i * 40, -12, 7, 30, '#6b4630'));
  box(ctx, -402, -20, 804, 11, 0, { fill: '#c98f55', ...LINE });
});

/** A lamp is lit for each life. */
export function drawPier(ctx: Ctx, { lives, tuning }: ShooterState): void {
  times(tuning.lives, (i) => stamp(ctx, pierLamp(i < lives), ((i + 0.5) * FIELD.width) / tuning.lives, PIER_Y - 28));
  stamp(ctx, deck, FIELD.width / 2, PIER_Y + 22);
}

export const door = centred(110, 76, (ctx) => {
  box(ctx, -34, -24, 68, 48, 8, { fill: '#3d3410' });
  glowLine(ctx, new Path2D('M-34-24H34V24H-34Z'), GOLD, 3);
  glowLine(ctx, circle(14), GOLD, 3);
  disc(ctx, 0, 0, 5, { fill: WHITE });
});

export const gem = centred(76, 72, (ctx) => {
  const outline = 'M-16-22H16L29-6 0 27-29-6Z';
  shape(ctx, outline, { fill: '#12b8e8' });
  shape(ctx, 'M-9-6L0-22 9-6 0 27Z', { fill: '#b8f6ff' });
  shape(ctx, 'M-29-6H29M-16-22L-9-6M16-22L9-6', { stroke: WHITE, width: 1.5 });
  glowLine(ctx, new Path2D(outline), CYAN, 3);
});
