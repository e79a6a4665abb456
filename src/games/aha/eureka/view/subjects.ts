import { dice, faded, shape, times, within } from '../../../../runtime/drawing';
import { round } from '../../../../runtime/outfits';
import { at, centredSprites, stamp, type Ctx } from '../../../../runtime/sprites';
import { CANVAS, paintMarks, vary } from '../../view/marks';
import { GOLD, INK, PENCIL } from '../../view/pen';
import type { CommissionId } from '../commissions';

// The landscapes are much alike, so each commission puts a subject of its own in the middle of one.

const [ROSE, FLAME, LEAF, SEA, PLUM] = ['#f58fb8', '#e8553b', '#5cb85a', '#4a86e0', '#9a62d0'];
const [WHITE, STONE, AMBER, BROWN] = ['#fff6e2', '#aeb2c4', '#f0a04a', '#9a6238'];
const [SKY, GROUND] = [140, 222];

/** An outline within 100 px of the subject's middle, and its paint. */
type Patch = readonly [path: string, colour: string];

const eyes = (y: number, radius: number, ...xs: number[]): Patch[] => [
  [xs.map((x) => round(x, y, radius)).join(''), WHITE],
  [xs.map((x) => round(x, y, radius / 2)).join(''), INK],
];
const arch = (r: number): string =>
  `M${-r} 40a${r} ${r} 0 0 1 ${2 * r} 0h-16a${r - 16} ${r - 16} 0 0 0 ${32 - 2 * r} 0Z`;
const cloud = (x: number): string => `M${x - 22} 60a14 14 0 0 1 0-28 22 22 0 0 1 44 0 14 14 0 0 1 0 28Z`;
const petal = (i: number): string => round(Math.sin(i * 0.628) * 46, Math.cos(i * 0.628) * 46 - 34, 18);

/** Each is its height on the canvas, and then its patches from back to front. */
const SUBJECTS: Record<CommissionId, readonly [y: number, ...Patch[]]> = {
  // A rainbow
  drizzle: [
    SKY,
    ...[FLAME, GOLD, LEAF, SEA].map((paint, i): Patch => [arch(94 - i * 16), paint]),
    [cloud(-66) + cloud(66), WHITE],
  ],
  // A balloon
  planes: [
    SKY,
    ['M-24 40L-14 72H14L24 40H21L12 69H-12L-21 40ZM-18 70H18L14 96H-14Z', BROWN],
    ['M-24 42C-110-30-62-98 0-98S110-30 24 42Z', FLAME],
    ['M-9 42C-46-30-30-98 0-98S46-30 9 42Z', GOLD],
  ],
  // A castle
  block: [
    GROUND,
    [
      'M-22 20V-44H22V20ZM-50 96V10h14v12h14V10h14v12H8V10h14v12h14V10h14V96ZM-86 96V-14h36V96ZM50 96V-14h36V96Z',
      STONE,
    ],
    ['M-94-14l26-52 26 52ZM42-14l26-52 26 52ZM-30-44L0-98 30-44Z', FLAME],
    ['M-18 96V64a18 18 0 0 1 36 0V96ZM-73 30V8h10V30ZM63 30V8H73V30ZM-5-8V-30H5V-8Z', INK],
  ],
  // A whale
  bin: [
    SKY,
    ['M-40-34Q-44-66-72-62-52-88-38-60-24-88-4-62-32-66-36-34Z', WHITE],
    ['M-98 20C-98-56 10-46 40 6Q62 22 64-12 40-22 42-50 64-46 72-32 82-46 100-46 102-20 82-12C84 84-98 92-98 20Z', SEA],
    ['M-96 32Q-30 50 20 56C-20 74-86 72-96 32Z', WHITE],
    ...eyes(10, 9, -52),
  ],
  // An owl
  critic: [
    GROUND,
    ['M-52-92L-22-70H22L52-92Q62-50 58-24C84 50 40 92 0 92S-84 50-58-24Q-62-50-52-92Z', BROWN],
    [round(0, 44, 38), AMBER],
    ['M-9-18H9L0 4ZM-34 98l12-16 12 16ZM10 98l12-16 12 16Z', GOLD],
    ...eyes(-38, 23, -25, 25),
  ],
  // A rabbit
  eraser: [
    GROUND,
    [round(66, 72, 16), WHITE],
    ['M-46 96C-60 0 62-16 60 70Q58 96 30 96ZM-44-24C-76-110-22-120-28-26ZM-22-26C-22-120 32-104-6-20Z', WHITE],
    [round(-26, 0, 35), WHITE],
    ['M-38-40Q-54-96-38-88ZM-12-40Q-6-96 4-84ZM-33 8h14l-7 10Z', ROSE],
    ...eyes(-6, 8, -40, -12),
  ],
  // A guitar
  earworm: [
    GROUND,
    ['M0-24C44-24 40 8 32 22 72 60 46 98 0 98S-72 60-32 22C-40 8-44-24 0-24Z', AMBER],
    ['M-7 14V-72h-6v-28H13v28H7V14ZM-20 62H20v10H-20Z', BROWN],
    [round(0, 26, 16), INK],
  ],
  // A snail
  circles: [
    GROUND,
    ['M98 96H-56Q-84 90-84 30L-94-12h6L-74 16-60-12h6L-54 30Q-50 70 0 70Z', LEAF],
    ...[ROSE, PLUM, ROSE, PLUM].map((paint, i): Patch => [round(18 - i * 4, 22 + i * 5, 62 - i * 16), paint]),
    ...eyes(-16, 11, -88, -58),
  ],
  // An octopus
  blots: [
    SKY,
    [
      'M-40 6Q-74 40-98 4-100 66-38 36-44 80-78 78-26 108-14 44-18 96 0 98 18 96 14 44 26 108 78 78 44 80 38 36 100 66 98 4 74 40 40 6C90-116-90-116-40 6Z',
      PLUM,
    ],
    ['M-14 6Q0 26 14 6Z', INK],
    ...eyes(-24, 14, -19, 19),
  ],
  // A sunflower
  review: [
    GROUND,
    ['M-5 98V0H5V98ZM-5 86Q-60 86-66 42-14 42-5 86ZM5 86Q60 86 66 42 14 42 5 86Z', LEAF],
    [Array.from({ length: 10 }, (_, i) => petal(i)).join(''), GOLD],
    [round(0, -34, 34), BROWN],
  ],
  // A cat
  copycat: [
    GROUND,
    ['M40 96C110 96 96 30 88 4Q76-6 72 8C80 40 86 78 40 80ZM-52 96Q-60 20-24-14H24Q60 20 52 96Z', AMBER],
    ['M-42-44L-44-98-16-76H16L44-98 42-44Q50 0 0 0T-42-44Z', AMBER],
    ['M-20 96Q-28 30 0 10 28 30 20 96Z', WHITE],
    ['M-7-28H7L0-18Z', FLAME],
    ...eyes(-46, 11, -19, 19),
  ],
  // A butterfly
  doubts: [
    SKY,
    ['M0 0C-110-10-70 120 0 30 70 120 110-10 0 0Z', ROSE],
    ['M0-10C-70-130-160 20 0 12 160 20 70-130 0-10Z', AMBER],
    [round(-54, -24, 15) + round(54, -24, 15) + round(-38, 38, 9) + round(38, 38, 9), SEA],
    ['M0 56Q-16 0-4-36L-22-70 0-42 22-70 4-36Q16 0 0 56Z', INK],
  ],
  // A rocket
  night: [
    SKY,
    ['M-18 46Q-24 76 0 100 24 76 18 46Z', GOLD],
    ['M-28-4Q-64 20-60 66L-22 42H22L60 66Q64 20 28-4Z', FLAME],
    ['M-22 48Q-54-40 0-100 54-40 22 48Z', WHITE],
    ['M-25-60Q-16-82 0-100 16-82 25-60Z', FLAME],
    [round(0, -22, 16), SEA],
  ],
  // A giraffe
  crossword: [
    GROUND,
    [
      'M-30 98V20L-38-58-70-52Q-82-62-50-84V-100h6v12h10v-12h6v16L0 2Q66-2 64 40V98H52V56H38V98H28V54H-4V98H-14V54H-20V98Z',
      GOLD,
    ],
    [round(-26, -42, 6) + round(-18, -12, 8) + round(-8, 28, 10) + round(22, 20, 9) + round(46, 34, 9), BROWN],
    ...eyes(-72, 6, -46),
  ],
  // An elephant
  opening: [
    GROUND,
    [
      'M-34 96V40Q-60 40-68 20-76 60-62 78L-80 86Q-102 50-94-10C-90-66-30-66-10-42 70-66 100-16 94 40V96H62V60H0V96Z',
      STONE,
    ],
    ['M10-47Q40-52 62-40V20H10ZM-74-50l-4-34 16 14 10-20 10 20 16-14-4 34Z', FLAME],
    ['M-40-36C16-64 22 44-30 26Z', ROSE],
    ...eyes(-18, 8, -66),
  ],
  // A cockerel
  alarm: [
    GROUND,
    ['M30 20C20-90 110-70 96-10 84-40 70-36 66-16 100-20 104 30 88 46 80 10 60 20 50 40Z', LEAF],
    ['M-60-68q-8-30 10-20 8-22 18-2 20-6 8 24ZM-62-44q-14 26 8 24Z', FLAME],
    ['M-62-62L-88-50-62-42ZM-12 60V92h-14v6H-6V60ZM14 60V92H2v6H20V60Z', GOLD],
    ['M-62-40C-72-84-16-86-18-40Q-10 4 56-4C64 90-84 96-62-40Z', WHITE],
    ['M-26 14Q10 10 38 20 4 66-26 14Z', AMBER],
    ...eyes(-56, 7, -46),
  ],
};

const SIDE_PX = 256;

const subject = centredSprites(24, SIDE_PX, SIDE_PX, (ctx, id: CommissionId, painted: boolean) => {
  const [roll, [, ...patches]] = [dice(id), SUBJECTS[id]];
  const dab = (colour: string) => ({
    x: roll(-100, 100),
    y: roll(-100, 100),
    radians: roll(-1.3, -0.7),
    lengthPx: 24,
    widthPx: 5,
    colour: vary(roll, colour),
  });
  at(ctx, 0, 0, 0, 1.2, () => {
    for (const [path, colour] of patches) {
      shape(ctx, path, { fill: painted ? colour : '#fffdf6', stroke: painted ? INK : PENCIL, width: 4 });
      if (painted) within(ctx, path, () => times(140, () => paintMarks(ctx, [dab(colour)])));
    }
  });
});

/** On a canvas whose corner is the origin. It stands in pencil until `share` of its paint is on. */
export function drawSubject(ctx: Ctx, id: CommissionId, share: number): void {
  const [y] = SUBJECTS[id];
  if (share < 1) stamp(ctx, subject(id, false), CANVAS.width / 2, y);
  if (share > 0) faded(ctx, share, () => stamp(ctx, subject(id, true), CANVAS.width / 2, y));
}
