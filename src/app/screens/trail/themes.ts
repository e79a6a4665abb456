import { round, type Shapes } from '../../../runtime/outfits';
import type { Wording } from '../../../words/language';
import { words } from './pier.words';
import {
  BLUE,
  CREAM,
  flat,
  GOLD,
  GREEN,
  INK,
  line,
  ORANGE,
  PINK,
  PLUM,
  RED,
  repeat,
  rod,
  solid,
  stall,
  star,
  STEEL,
  TEAL,
  WOOD,
  type Piece,
} from './scenery/parts';
import { balloon, bigWheel, carousel, ghostTrain, helterSkelter, rocketTower, swingBoat } from './scenery/rides';
import { beachHuts, bigTop, chipShop, fortuneTent, gateway, glasshouse, saucer, teacups } from './scenery/sights';

/** What gives a stretch of the pier its character. */
export interface Theme {
  title: Wording;
  colour: string;
  planks: string;
  gate: Piece;
  stalls: readonly [Piece, Piece];
  sight: Piece;
  ride: Piece;
  /** In the water below. */
  swimmer: Piece;
}

const eyes = (x: number, y: number, apart: number) => flat(round(x - apart, y, 2) + round(x + apart, y, 2), INK);

const SIGNS = {
  iceCream: [
    solid('M-13-136L0-104 13-136Z', '#e8b060'),
    solid(round(0, -143, 15, 13), PINK),
    solid(round(0, -158, 10, 9), CREAM),
  ],
  bucket: [line('M-16-138q16-34 32 0', CREAM, 3), solid('M-18-140H18L13-110H-13Z', RED), flat(star(0, -126, 9), GOLD)],
  lolly: [
    ...rod('M0-130v22', CREAM, 3),
    solid(round(0, -146, 20), CREAM),
    line('M0-146q6-4 5 4t-12 2 6-15 15 14-18 15', RED, 4),
  ],
  doughnut: [
    ...rod(round(0, -134, 15), '#e8b060', 12),
    line(round(0, -135, 14), PINK, 10),
    line('M-14-140l2-3M2-150h4M14-132v4M-6-122l-3-2', CREAM),
  ],
  anchor: [...rod(`M0-148v36M-11-140h22M-20-128q4 16 20 16t20-16${round(0, -154, 6)}`, GOLD, 4)],
  crab: [
    ...rod('M-14-120l-12 8M14-120l12 8M-14-130l-10-12M14-130l10-12', RED, 2),
    solid(
      `${round(0, -124, 19, 13)}M-24-138q-14-10-2-20l2 10 6-8q6 14-6 18ZM24-138q14-10 2-20l-2 10-6-8q-6 14 6 18Z`,
      RED,
    ),
    eyes(0, -128, 6),
  ],
  flower: [
    ...rod('M0-130v22', GREEN, 3),
    solid(
      repeat(6, (i) => round(Math.round(Math.cos(i * 1.047) * 15), Math.round(Math.sin(i * 1.047) * 15) - 144, 8)),
      CREAM,
    ),
    solid(round(0, -144, 10), GOLD),
  ],
  drum: [
    ...rod('M-4-142l-18-18M4-142l18-18', CREAM, 2),
    solid('M-22-138v22q22 12 44 0v-22Z', RED),
    line('M-20-132l10 18 10-16 10 16 10-18', GOLD),
    solid(round(0, -138, 22, 7), CREAM),
  ],
  pumpkin: [
    ...rod('M0-148l3-10', GREEN, 3),
    solid(round(0, -130, 25, 20), ORANGE),
    flat('M-15-132l6-9 5 9ZM15-132l-6-9-5 9ZM-15-126l8 3 7-3 7 3 8-3Q0-106-15-126Z', INK),
  ],
  bat: [
    solid(
      'M-7-150l4 6h6l4-6 3 12q10-12 26-8q-4 8 0 18q-10-6-14 4q-8-6-12 2Q0-106-10-122q-4-8-12-2q-4-10-14-4q4-10 0-18q16-4 26 8Z',
      PLUM,
    ),
    flat(round(-4, -135, 2.4) + round(4, -135, 2.4), GOLD),
  ],
  planet: [solid(round(0, -134, 19), TEAL), ...rod('M-19-132C-56-110 56-126 19-141', GOLD, 3)],
  robot: [
    line('M0-146v-12', STEEL, 3),
    solid(round(0, -160, 4), RED),
    solid('M-20-146h40v34h-40Z', STEEL),
    solid(round(-9, -134, 5) + round(9, -134, 5), GOLD),
    line('M-10-120h20'),
  ],
  popcorn: [
    solid(round(-11, -146, 9) + round(11, -146, 9) + round(0, -154, 10), '#fff0b8'),
    solid('M-19-142H19L14-110H-14Z', CREAM),
    line('M-10-139l2 27M0-139v27M10-139l-2 27', RED, 4),
  ],
  teddy: [
    solid(round(-16, -148, 8) + round(16, -148, 8), WOOD),
    solid(round(0, -131, 21, 20), '#d9964f'),
    flat(round(0, -124, 9, 7), CREAM),
    eyes(0, -136, 8),
    flat(round(0, -127, 3), INK),
  ],
} satisfies Record<string, Shapes>;

const swimming = (...shapes: Shapes): Piece => ({
  width: 110,
  height: 70,
  layers: [{ shapes: [...shapes, line('M-50 0q10-7 20 0t20 0 20 0 20 0 20 0', '#bfe6ff', 3)], motion: 'bob' }],
});

const SWIMMERS = {
  seal: swimming(
    solid('M-18 0q-4-36 18-36T18 0Z', STEEL),
    eyes(0, -22, 7),
    flat(round(0, -15, 3), INK),
    line('M-6-13l-10 2M6-13l10 2', INK, 1),
    solid(round(0, -50, 13), RED),
    line('M0-62q-9 12 0 24', CREAM, 5),
  ),
  duck: swimming(
    solid('M-32-26q14 10 36 4q26-2 22 22H-24Z', GOLD),
    solid('M24-36l16 3-16 7Z', ORANGE),
    solid(round(14, -34, 13), GOLD),
    flat(round(18, -37, 2), INK),
  ),
  boat: swimming(
    solid('M-14-18v-22h28v22Z', CREAM),
    solid('M-4-40v-12h9v12Z', GOLD),
    solid(round(0, -29, 5), TEAL),
    solid('M-44-18H40L48-24 34 0H-36Z', RED),
  ),
  swan: swimming(
    solid('M26-50l14 6-14 3Z', ORANGE),
    solid('M-38-30q20 14 48 10q-14-36 10-36q14 4 6 16q-8 0-2 12q12 18 0 28H-24Z', '#ffffff'),
    flat(round(21, -48, 2), INK),
    line('M-20-14q14 10 28 2'),
  ),
  serpent: swimming(
    ...rod('M-40-2q12-36 24 0M6-2q-2-40 14-42', GREEN, 9),
    solid(round(28, -46, 17, 11), GREEN),
    solid(round(26, -52, 5), CREAM),
    flat(round(27, -52, 2), INK),
  ),
  submarine: swimming(
    ...rod('M2-30v-22h12', STEEL, 4),
    solid('M-12-20v-14h26v14Z', ORANGE),
    solid('M-42 0q0-24 42-24T42 0Z', GOLD),
    solid(
      repeat(3, (i) => round(i * 20 - 20, -11, 5)),
      TEAL,
    ),
  ),
  whale: swimming(
    line('M16-38v-14q-4-12-14-6M16-52q4-12 14-6', '#bfe6ff', 3),
    solid('M-30 0q-12-6-10-20l-10-12 14 3 10-9-4 20q6 8 12-2q14-18 38-14T46 0Z', BLUE),
    flat(round(28, -16, 2.4), INK),
    line('M32-8q6 3 12-1'),
  ),
};

const theme = (
  title: Wording,
  colour: string,
  planks: string,
  rest: Pick<Theme, 'stalls' | 'sight' | 'ride' | 'swimmer'>,
): Theme => ({ title, colour, planks, gate: gateway(colour), ...rest });

const THEMES: readonly [Theme, ...Theme[]] = [
  theme(words.stretches.sands, RED, '#a06c48', {
    stalls: [stall(RED, SIGNS.iceCream), stall(BLUE, SIGNS.bucket)],
    sight: beachHuts,
    ride: helterSkelter,
    swimmer: SWIMMERS.seal,
  }),
  theme(words.stretches.sweets, PINK, '#9c5f66', {
    stalls: [stall(PINK, SIGNS.lolly), stall(TEAL, SIGNS.doughnut)],
    sight: teacups,
    ride: carousel,
    swimmer: SWIMMERS.duck,
  }),
  theme(words.stretches.harbour, TEAL, '#587078', {
    stalls: [stall(TEAL, SIGNS.crab), stall(RED, SIGNS.anchor)],
    sight: chipShop,
    ride: swingBoat,
    swimmer: SWIMMERS.boat,
  }),
  theme(words.stretches.gardens, GREEN, '#66734f', {
    stalls: [stall(GREEN, SIGNS.flower), stall(ORANGE, SIGNS.drum)],
    sight: glasshouse,
    ride: balloon,
    swimmer: SWIMMERS.swan,
  }),
  theme(words.stretches.ghosts, PLUM, '#54446e', {
    stalls: [stall(PLUM, SIGNS.pumpkin), stall(ORANGE, SIGNS.bat)],
    sight: fortuneTent,
    ride: ghostTrain,
    swimmer: SWIMMERS.serpent,
  }),
  theme(words.stretches.stars, BLUE, '#414f86', {
    stalls: [stall(BLUE, SIGNS.planet), stall(PLUM, SIGNS.robot)],
    sight: saucer,
    ride: rocketTower,
    swimmer: SWIMMERS.submarine,
  }),
  theme(words.stretches.fair, ORANGE, '#85474a', {
    stalls: [stall(RED, SIGNS.popcorn), stall(ORANGE, SIGNS.teddy)],
    sight: bigTop,
    ride: bigWheel,
    swimmer: SWIMMERS.whale,
  }),
];

export const themeOf = (stretch: number): Theme => THEMES[stretch % THEMES.length] ?? THEMES[0];
