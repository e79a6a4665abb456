import { round, type Shapes } from '../../../../runtime/outfits';
import {
  arch,
  BLUE,
  canopy,
  CREAM,
  flat,
  GOLD,
  GREEN,
  INK,
  LAMPLIGHT,
  line,
  ORANGE,
  pennant,
  PINK,
  PLUM,
  rect,
  RED,
  repeat,
  rod,
  solid,
  star,
  STEEL,
  TEAL,
  WOOD,
  type Piece,
} from './parts';

// What stands in the middle of each stretch.

const hut = (x: number, colour: string): Shapes => [
  solid(`M${x - 34} 0V-84L${x}-114L${x + 34}-84V0Z`, CREAM),
  flat(`M${x - 33}-1V-84l13-11V-1ZM${x - 7}-1V-106l7-7 7 7V-1ZM${x + 20}-1V-95l13 11V-1Z`, colour),
  ...rod(`M${x - 38}-82L${x}-116L${x + 38}-82`, colour, 5),
  solid(arch(x, 0, 28, 56) + round(x, -80, 9), LAMPLIGHT),
];

export const beachHuts: Piece = {
  width: 250,
  height: 240,
  layers: [
    {
      shapes: [
        line('M38-90Q40-150 62-180M62-172q-22 8-18 22t-22 14', CREAM, 1.5),
        solid('M72-236L96-204 62-170 52-214Z', RED),
        flat('M72-234L68-208 53-213ZM68-208L94-204 63-173Z', GOLD),
      ],
      motion: 'bob',
    },
    {
      shapes: [...hut(-80, TEAL), ...hut(0, PINK), ...hut(80, BLUE)],
      bulbs: `M-118-82${repeat(3, () => 'l38-34 38 34h4')}`,
    },
  ],
};

const teacup = (x: number, colour: string): Shapes => [
  ...rod(`M${x + 24}-46q20-2 14 12t-18 6`, colour, 3),
  solid(round(x, -58, 9), '#ffc9a0'),
  solid(`M${x - 28}-54h56q-2 38-28 38t-28-38Z`, colour),
  flat(round(x - 13, -42, 4) + round(x, -30, 4) + round(x + 13, -42, 4), CREAM),
];

export const teacups: Piece = {
  width: 250,
  height: 200,
  layers: [
    {
      shapes: [
        ...rod('M50-124q56-10 42 34q-10 24-38 28', CREAM, 9),
        solid('M-50-58Q-84-62-88-110l-16-16h24Q-72-96-54-100Z', CREAM),
        solid(round(0, -170, 10), GOLD),
        solid('M-34-146Q0-182 34-146Z', PINK),
        solid('M-36-14C-84-50-72-126-36-146H36C72-126 84-50 36-14Z', CREAM),
        flat('M0-62C-50-96-20-130 0-106C20-130 50-96 0-62Z', RED),
        solid(rect(-122, -16, 244, 16), PLUM),
      ],
      bulbs: 'M-116-8H117M-38-142H39',
    },
    { shapes: [...teacup(-62, TEAL), ...teacup(58, ORANGE)], motion: 'shuttle' },
  ],
};

export const chipShop: Piece = {
  width: 250,
  height: 220,
  layers: [
    {
      shapes: [
        solid(rect(-96, -104, 192, 104), BLUE),
        line(
          repeat(6, (i) => `M-95${-14 - i * 15}H95`),
          '#2b5cae',
        ),
        solid('M-110-102L-86-140H86L110-102Z', WOOD),
        line('M-98-116H98M-90-128H90M-30-140v-20M30-140v-20', '#6e3f22', 3),
        solid(rect(-80, -80, 84, 46) + arch(38, 0, 36, 74), LAMPLIGHT),
        line('M-52-80v46M-24-80v46'),
        ...rod(round(78, -56, 12), CREAM, 6),
        line('M78-72v8M78-48v8M62-56h8M86-56h8', RED, 6),
        solid('M-122 0q-6-18 0-36h28q6 18 0 36Z', WOOD),
        line('M-124-10h32M-124-26h32'),
      ],
      bulbs: 'M-108-102H109',
    },
    {
      shapes: [
        solid('M-14-200q16-24 40-14l-4 18ZM46-178L84-206Q74-178 84-152Z', RED),
        solid('M-76-176Q-16-232 56-178Q-16-126-76-176Z', ORANGE),
        line('M-34-196q10 18 0 38M-12-188q8 10 0 20M8-188q8 10 0 20M-72-174q10 6 18 2'),
        solid(round(-50, -183, 6), CREAM),
        flat(round(-51, -183, 2.6), INK),
      ],
      motion: 'bob',
    },
  ],
};

const palm = (x: number): Shapes => [
  ...rod(`M${x} 0q-6-40 0-76`, WOOD, 5),
  solid(
    `M${x}-76q-30-10-36 16q18-14 36-16q-28-18-22-32q20 8 22 32q2-24 22-32q6 14-22 32q18 2 36 16q-6-26-36-16Z`,
    GREEN,
  ),
];

export const glasshouse: Piece = {
  width: 260,
  height: 210,
  layers: [
    {
      shapes: [
        solid('M-122 0V-62Q-116-104-62-106H62Q116-104 122-62V0ZM-62 0V-112a62 62 0 0 1 124 0V0Z', '#c9f2cf'),
        ...palm(-84),
        ...palm(84),
        ...palm(0),
        line(
          'M-62 0V-112a62 62 0 0 1 124 0V0M-26 0V-112Q-26-160 0-174Q26-160 26-112V0M-62-112H62M-120-58H120M-96 0V-94M96 0V-94',
          '#ffffff',
          3,
        ),
        solid(rect(-126, -14, 252, 14), CREAM),
        flat(
          repeat(9, (i) => round(i * 28 - 112, -19, 6)),
          PINK,
        ),
        ...pennant(0, -174, PINK),
      ],
      bulbs: 'M-122-62Q-116-104-62-108a62 66 0 0 1 124 0Q116-104 122-62',
    },
  ],
};

export const fortuneTent: Piece = {
  width: 220,
  height: 230,
  layers: [
    {
      shapes: [
        solid('M-92 0L-78-104H78L92 0Z', PLUM),
        solid('M-46 0Q-10-40 0-100Q10-40 46 0Z', '#2a1140'),
        flat(star(-58, -62, 11) + star(58, -62, 11) + star(-68, -26, 7) + star(68, -26, 7), GOLD),
        solid(round(0, -30, 15), '#9ff5ff'),
        solid('M-14 0l5-16H9L14 0Z', GOLD),
        solid(`M-96-104Q-24-130 0-190Q24-130 96-104${repeat(6, () => 'a16 12 0 0 1-32 0')}Z`, '#d1408c'),
        solid('M-26-130Q0-154 26-130Q0-108-26-130Z', CREAM),
        solid(round(0, -131, 8), TEAL),
      ],
      bulbs: 'M-96-104Q-24-130 0-190Q24-130 96-104',
    },
    { shapes: [solid('M6-228a17 17 0 1 0 10 26a14 14 0 0 1-10-26Z', GOLD)], motion: 'bob' },
  ],
};

const DOME = 'M-76-76a76 76 0 0 1 152 0';

export const saucer: Piece = {
  width: 240,
  height: 250,
  layers: [
    {
      shapes: [
        ...rod('M30-124l46-44', GOLD, 16),
        solid(`${DOME}Z`, STEEL),
        solid('M-12-151Q14-120 12-76H38Q40-124 18-150Z', '#3a3358'),
        solid(rect(-84, -76, 168, 76), BLUE),
        solid(arch(0, 0, 36, 54) + round(-52, -40, 13) + round(52, -40, 13), LAMPLIGHT),
      ],
      bulbs: `${DOME}M-82-76H83`,
    },
    {
      shapes: [
        solid('M-62-212a22 24 0 0 1 44 0Z', '#b8f6ff'),
        solid(round(-40, -218, 10), GREEN),
        flat(round(-44, -220, 2) + round(-36, -220, 2), INK),
        solid(round(-40, -202, 46, 13), PINK),
      ],
      bulbs: 'M-76-202H-3',
      motion: 'shuttle',
    },
  ],
};

export const bigTop: Piece = {
  width: 270,
  height: 230,
  layers: [
    {
      shapes: [
        ...canopy([-100, 216], [-9, 236], 11, BLUE),
        solid('M-42 0Q-8-36 0-90Q8-36 42 0Z', LAMPLIGHT),
        ...canopy([-196, 0], [-100, 256], 11, RED),
        solid(star(0, -132, 20), GOLD),
        ...pennant(0, -196, GOLD),
      ],
      bulbs: 'M-128-100L0-196 128-100',
    },
  ],
};

/** The beach that the pier sets out from. */
export const shore: Piece = {
  width: 600,
  height: 440,
  layers: [
    {
      shapes: [
        flat('M-300-436Q-60-440 30-396L200-150Q300-70 250 4H-300Z', '#bfe6ff66'),
        flat('M-300-430Q-60-434 20-390L190-146Q280-70 226 4H-300Z', '#d9a878'),
        line(
          repeat(9, (i) => `M${i * 47 - 220} ${-30 - ((i * 37) % 70)}q10-5 20 0`),
          '#b9855c',
        ),
        solid(star(176, -84, 11), ORANGE),
      ],
    },
  ],
};

/** The way into a stretch. Its signboard hangs between the towers. */
export const gateway = (colour: string): Piece => ({
  width: 210,
  height: 230,
  layers: [
    {
      shapes: [
        ...rod('M-80-118Q0-196 80-118', colour, 10),
        ...[-84, 84].flatMap((x) => [
          solid(rect(x - 15, -140, 30, 140), CREAM),
          flat(
            repeat(4, (i) => `M${x - 14}${-8 - i * 32}l28-12v-14l-28 12Z`),
            colour,
          ),
          solid(`M${x - 16}-140q-16-22 16-46q32 24 16 46Z`, colour),
          solid(rect(x - 20, -144, 40, 8), GOLD),
          ...pennant(x, -186, GOLD),
        ]),
      ],
      bulbs: 'M-66-130Q0-184 66-130',
    },
  ],
});
