import { rowOf } from '../../../../sim/encore';
import type { Rect } from '../../../../sim/maths';
import type { View } from '../../../../runtime/art';
import { box, disc, linear, shape, times } from '../../../../runtime/drawing';
import { round } from '../../../../runtime/outfits';
import { blit, sprites, type Ctx } from '../../../../runtime/sprites';
import { rivet, warningStripes } from '../../view/factory';
import { CREAM, GOLD, INK, ORANGE, OUTLINE, RED } from '../../view/palette';
import { SHIFTS } from '../shifts';
import { BELTS, beltX, FIELD, STEP_PX, type RushState } from '../state';
import { egg, paintEmblem, STEEL, type Emblem } from './emblems';

/** How a shift looks. Belts are dark and dull, so that every egg stands out on them. */
interface Room {
  wall: readonly [light: string, dark: string];
  belt: readonly [edge: string, middle: string];
  /** The belt's tread, in a tile of 120 by 55 px about its top middle. */
  tread: string;
  /** What lines the walls, in a tile of 34 by 55 px. */
  trim: string;
  emblem: Emblem;
}

const ROOMS: readonly [Room, ...Room[]] = [
  {
    wall: ['#9a48c8', '#541675'],
    belt: ['#5d4183', '#8466ab'],
    tread: 'M-22 18l22 16 22-16',
    trim: 'M5 8h24v38H5ZM11 18h12M11 27h12M11 36h7',
    emblem: [
      [round(15, 13, 9) + round(49, 13, 9), GOLD],
      ['M18 52l-6 9M46 52l6 9'],
      [round(32, 34, 24), RED],
      [round(32, 34, 18), CREAM],
      ['M32 22v12l9 5'],
    ],
  },
  {
    wall: ['#c8553a', '#6b1f1c'],
    belt: ['#33262e', '#584349'],
    tread: 'M-44 12v30M-22 12v30M0 12v30M22 12v30M44 12v30',
    trim: 'M10 0v55M24 0v55M5 20h24v10H5Z',
    emblem: [
      ['M24 2h16v14H24Z', STEEL],
      ['M8 62V30q0-18 24-18t24 18v32Z', '#6f6577'],
      ['M16 56V34q16-14 32 0v22Z', INK],
      ['M21 55q-3-10 5-15q1 5 3 5q0-9 6-13q0 8 6 11q5 6 1 12Z', ORANGE],
    ],
  },
  {
    wall: ['#d9a04a', '#8a5220'],
    belt: ['#5a3a22', '#855a35'],
    tread: 'M-58 0H58M-40 20q20-6 34 2M8 38q20 6 38-2M-48 40h12',
    trim: 'M17 0L2 14v14l15 14 15-14V14ZM17 42v13',
    emblem: [
      [round(38, 9, 5) + round(46, 8, 5), RED],
      ['M52 19l10 5-10 4Z', ORANGE],
      ['M3 22q12 14 28 12q-2-22 12-22q11 0 10 16q6 30-24 31Q3 57 3 22Z', '#fff'],
      ['M17 42q10 12 22 0'],
      [round(45, 21, 1), INK],
    ],
  },
  {
    wall: ['#6fd0c8', '#22787f'],
    belt: ['#5b3450', '#8a4f70'],
    tread: 'M-58 14H58M-58 41H58M-41 0v55M-14 0v55M14 0v55M41 0v55',
    trim: 'M17 30v20M11 6v16q6 12 12 0V6M17 6v18',
    emblem: [
      ['M22 14q-5-5 0-11M42 14q-5-5 0-11M2 36h60'],
      ['M9 30h46v22q0 9-9 9H18q-9 0-9-9Z', RED],
      [round(32, 17, 4), INK],
      ['M7 30q25-20 50 0Z', STEEL],
      [round(22, 46, 3) + round(42, 46, 3), CREAM],
    ],
  },
  {
    wall: ['#8f9bb3', '#454d68'],
    belt: ['#2b3140', '#4b5469'],
    tread: 'M-44 10l14 10M-10 20l14-10M26 10l14 10M-44 46l14-10M-10 36l14 10M26 46l14-10',
    trim: 'M9 14a8 8 0 0 1 16 0v16a8 8 0 0 1-16 0ZM17 30v25M17 0v14',
    emblem: [
      ['M28 2h8v16h-8Z', STEEL],
      ['M16 12h32v18H16Z', GOLD],
      ['M27 30h10v8q16 6 11 18q-6 9-20 6q-14-4-12-20l8 3q0 10 10 9q10-3-7-11Z', STEEL],
      [round(32, 21, 3), INK],
    ],
  },
  {
    wall: ['#3d4aa8', '#171a52'],
    belt: ['#1b1d48', '#31367a'],
    tread: 'M-34 10v14M-41 17h14M28 32v14M21 39h14M30 10h1M-20 44h1',
    trim: 'M8 12h12L8 26h12M20 36h8l-8 9h8',
    emblem: [
      ['M38 4a28 28 0 1 0 22 38A23 23 0 0 1 38 4Z', '#fff2b0'],
      ['M14 32q4 5 9 0M24 47q5 3 9 0'],
      ['M52 10l2 6 6 2-6 2-2 6-2-6-6-2 6-2Z', '#fff'],
    ],
  },
  {
    wall: ['#f07fb0', '#a12d6c'],
    belt: ['#204a4c', '#357372'],
    tread: 'M-26 0L26 27-26 55',
    trim: 'M6 0l22 14L6 27l22 14L6 55',
    emblem: [
      ['M32 46l-12-4 24-5-24-5 12-4'],
      ['M12 46h40v16H12Z', RED],
      [egg(32, 19, 11), GOLD],
      [round(28, 17, 1) + round(36, 17, 1), INK],
      ['M26 54h12'],
    ],
  },
  {
    wall: ['#6fb85a', '#2b6a35'],
    belt: ['#34323c', '#55525e'],
    tread: 'M0 10v32M-50 0v55M50 0v55',
    trim: 'M4 10h26v34H4ZM4 10l26 34M30 10L4 44',
    emblem: [
      ['M2 14h38v36H2Z', CREAM],
      ['M40 24h13l9 13v13H40Z', RED],
      ['M45 29h6l5 8H45Z', '#bfe8ff'],
      [egg(21, 34, 8), GOLD],
      [round(15, 52, 7) + round(49, 52, 7), '#6f6577'],
    ],
  },
  {
    wall: ['#f2b52c', '#a8560f'],
    belt: ['#4a1028', '#7a1f40'],
    tread: 'M8 6L-14 30H2L-6 50 16 24H0ZM-44 20v16M44 20v16',
    trim: 'M3 20L31 2M3 38L31 20M3 55L31 38',
    emblem: [
      ['M32 2v8M8 12l7 7M56 12l-7 7M2 32h7M55 32h7'],
      ['M15 50V34a17 17 0 0 1 34 0v16Z', RED],
      ['M23 42V34q0-8 7-9v17Z', '#ffc9c0'],
      ['M9 50h46v11H9Z', STEEL],
    ],
  },
  {
    wall: ['#f2a65a', '#b0602a'],
    belt: ['#3f4a2c', '#647046'],
    tread: 'M-40 14h80v26h-80Z',
    trim: 'M6 10h22q0 18-11 18T6 10ZM10 36h14',
    emblem: [
      ['M24 16q-5-6 0-12M36 16q-5-6 0-12'],
      [round(51, 36, 9), CREAM],
      ['M10 22h40v18q0 16-20 16T10 40Z', RED],
      ['M4 56h52v6H4Z', STEEL],
    ],
  },
  {
    wall: ['#bfe8ff', '#4a86b8'],
    belt: ['#1c3a52', '#356080'],
    tread: 'M0 8v38M-16 18l32 18M16 18l-32 18',
    trim: 'M4 4l6 26 6-26M18 4l6 44 6-44',
    emblem: [
      [round(32, 44, 17), '#fff'],
      [round(32, 19, 12), '#fff'],
      ['M32 19l13 3-13 3Z', ORANGE],
      ['M20 29h24v5H20Z', RED],
      ['M15 40L3 32M49 40l12-8'],
    ],
  },
  {
    wall: ['#e86a8a', '#5a3fb0'],
    belt: ['#2c2640', '#4c4468'],
    tread: 'M-44 20q10-14 20 0t20 0M10 40q10-14 20 0t20 0',
    trim: 'M17 6q14 20 0 26q-14-6 0-26Z',
    emblem: [
      ['M32 6C62 6 66 40 48 38C36 38 44 58 28 58C-6 54-2 6 32 6Z', CREAM],
      [round(18, 26, 5), RED],
      [round(33, 17, 5), GOLD],
      [round(19, 42, 5), '#4fb0e6'],
      [round(48, 24, 4), ORANGE],
    ],
  },
  {
    wall: ['#a9c9f5', '#5a6fb8'],
    belt: ['#3a3a5a', '#5c5c84'],
    tread: 'M-38 20a8 8 0 1 0 1 0M4 34a5 5 0 1 0 1 0M36 6a11 11 0 1 0 1 0',
    trim: 'M12 6h10v22l8 8-6 8-12-12Z',
    emblem: [
      ['M8 4h48v56H8Z', '#fff'],
      [round(32, 37, 17), STEEL],
      [round(32, 37, 11), '#4fb0e6'],
      ['M8 16h48M15 10h10'],
    ],
  },
  {
    wall: ['#d8c8a0', '#8a6a3c'],
    belt: ['#402c2c', '#6a4a44'],
    tread: 'M-34 12h68v32h-68ZM-34 12L0 32l34-20',
    trim: 'M6 12h22v28H6ZM11 20h12M11 28h12',
    emblem: [['M3 14h58v38H3Z', CREAM], ['M3 14l29 22 29-22M3 52l21-22M61 52L40 30'], [round(32, 36, 5), RED]],
  },
  {
    wall: ['#ffb38a', '#7a3f9c'],
    belt: ['#4c2424', '#7c3c34'],
    tread: 'M-58 20q14 22 29 0q14 22 29 0q14 22 29 0q14 22 29 0',
    trim: 'M4 28L17 8l13 20M9 28v18h16V28',
    emblem: [
      ['M32 30v32M12 48h40M46 43l7 5-7 5'],
      ['M10 8q10 12 20 10q0-14 10-14l12 7-7 3q2 18-15 18Q12 32 10 8Z', GOLD],
    ],
  },
];

export const HOOD_PX = 112;
export const BEAT_PX = 2 * STEP_PX;
export const WALL_PX = 36;
const TILE_PX = 55;

const roomOf = (row: number): Room => ROOMS[row] ?? ROOMS[0];

export const emblemOf = sprites(SHIFTS.length, 68, 68, (ctx, row: number) => {
  ctx.translate(2, 2);
  paintEmblem(ctx, roomOf(row).emblem);
});

/** The room's emblem, large across its belts, and too dim to be taken for an egg. */
export const stencilOf = sprites(2, 350, 350, (ctx, row: number) => {
  ctx.scale(5.3, 5.3);
  ctx.translate(1, 1);
  paintEmblem(ctx, roomOf(row).emblem);
  // Thinning the whole keeps one piece from showing through another.
  ctx.globalCompositeOperation = 'destination-in';
  box(ctx, -2, -2, 70, 70, 0, { fill: '#00000047' });
  ctx.globalCompositeOperation = 'source-over';
});

/** One beat of the belts, with a bright slat where the beat falls, half way down. */
export const beltsOf = sprites(2, FIELD.width - 2 * WALL_PX, BEAT_PX + 2, (ctx, row: number) => {
  const {
    belt: [edge, middle],
    tread,
  } = roomOf(row);
  ctx.translate(-WALL_PX, 0);
  box(ctx, 0, 0, FIELD.width, BEAT_PX + 4, 0, { fill: '#1a0528' });
  for (const x of BELTS.map(beltX)) {
    box(ctx, x - 63, 0, 126, BEAT_PX + 4, 0, {
      fill: linear(ctx, x - 63, 0, x + 63, 0, [edge, middle, middle, edge]),
    });
    times(5, (tile) => {
      ctx.translate(x, tile * TILE_PX);
      shape(ctx, tread, { stroke: '#ffffff24', width: 4 });
      ctx.translate(-x, -tile * TILE_PX);
    });
    box(ctx, x - 62, STEP_PX - 3, 124, 6, 3, { fill: '#e9defa99' });
  }
});

export const wallOf = sprites(2, WALL_PX, FIELD.height, (ctx, row: number) => {
  const {
    wall: [light, dark],
    trim,
  } = roomOf(row);
  box(ctx, 0, 0, WALL_PX + 1, FIELD.height + 1, 0, { fill: linear(ctx, 0, 0, 0, FIELD.height, [light, dark]) });
  ctx.translate(1, 0);
  times(15, () => {
    shape(ctx, trim, { stroke: '#ffffff59', width: 2.5 });
    ctx.translate(0, TILE_PX);
  });
});

/** What the eggs come out of, with a socket for the fever gauge. */
export const hoodOf = sprites(2, FIELD.width, HOOD_PX + 18, (ctx, row: number) => {
  const [light, dark] = roomOf(row).wall;
  box(ctx, 0, HOOD_PX, FIELD.width, 18, 0, {
    fill: linear(ctx, 0, HOOD_PX, 0, HOOD_PX + 18, ['#1a0528aa', '#1a052800']),
  });
  box(ctx, 0, 0, FIELD.width + 1, HOOD_PX, 0, { fill: linear(ctx, 0, 0, 0, HOOD_PX, [dark, light]) });
  warningStripes(ctx, 0, HOOD_PX - 10, FIELD.width + 1, 10);
  for (const x of [58, FIELD.width - 58]) disc(ctx, x, 52, 43, { fill: '#fff8e755', ...OUTLINE });
  box(ctx, 116, 12, 248, 80, 16, { fill: INK, stroke: CREAM, width: 3 });
  for (const x of [128, 352]) rivet(ctx, x, 24, 3.5);
});

export function drawBeyond(ctx: Ctx, state: RushState, _view: View, { x, y, width, height }: Rect): void {
  box(ctx, x, y, width, height, 0, { fill: roomOf(rowOf(state)).wall[1] });
  for (const left of [-WALL_PX, FIELD.width]) if (x < 0) blit(ctx, wallOf(rowOf(state)), left, 0);
}
