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

// The great ride at the end of each stretch, which its showpiece sets going.

const SLIDE = 'M-44-222Q0-192 50-186M-56-150Q0-120 62-114M-68-78Q10-30 104-12';

export const helterSkelter: Piece = {
  width: 230,
  height: 330,
  layers: [
    {
      shapes: [
        ...rod('M50-186L-56-150M62-114L-68-78', '#b3822a', 12),
        solid('M-62 0L-32-226H32L62 0Z', CREAM),
        flat('M-61-1L-31-225H-19L-37-1ZM-12-1L-6-225H6L12-1ZM37-1L19-225H31L61-1Z', RED),
        solid(arch(-22, 0, 30, 42), LAMPLIGHT),
        ...rod(SLIDE, GOLD, 16),
        solid(rect(-30, -262, 60, 36), BLUE),
        solid(arch(-14, -234, 16, 22) + arch(14, -234, 16, 22), LAMPLIGHT),
        solid(rect(-42, -232, 84, 10), CREAM),
        ...canopy([-300, 0], [-264, 88], 7, RED),
        ...pennant(0, -300, GOLD),
      ],
      bulbs: SLIDE,
    },
  ],
};

const horse = (x: number, y: number, colour: string): Shapes => [
  solid(`M${x - 20} ${y - 6}q-14-4-12 16q8-2 12-10ZM${x + 8} ${y - 10}q-2-22 14-20l-4 12Z`, GOLD),
  solid(`M${x - 21} ${y - 2}q0-8 10-8h18l9-18 14 10-3 6-8-2-1 14 10 5-2 12-5-1 1-7-11-1h-22l-12 14-5-3 7-12Z`, CREAM),
  solid(`M${x - 9} ${y - 10}h14v7a7 7 0 0 1-14 0Z`, colour),
  flat(round(x + 19, y - 20, 1.5), INK),
];

export const carousel: Piece = {
  width: 290,
  height: 290,
  layers: [
    {
      shapes: [
        flat(rect(-122, -160, 244, 140), '#ffd98a55'),
        solid(rect(-30, -160, 60, 140), PLUM),
        solid(arch(0, -50, 30, 80), LAMPLIGHT),
        ...rod('M-90-160V-20M-32-160V-20M32-160V-20M90-160V-20', GOLD, 2),
        ...rod('M-126-160V-20M126-160V-20', CREAM, 5),
        solid(rect(-134, -24, 268, 14), GOLD),
        solid(rect(-142, -11, 284, 11), PLUM),
        ...canopy([-254, 0], [-182, 264], 11, PINK),
        solid(`M-138-184H138v26${repeat(8, () => 'a17.250 13 0 0 1-34.500 0')}Z`, TEAL),
        flat(
          repeat(8, (i) => star(i * 34.5 - 120.7, -165, 9)),
          GOLD,
        ),
        ...pennant(0, -254, TEAL),
      ],
      bulbs: 'M-136-184H137M-118-192L0-254 118-192M-130-17H131',
    },
    { shapes: [...horse(-90, -70, RED), ...horse(32, -70, BLUE)], motion: 'bob' },
    { shapes: [...horse(-32, -76, GREEN), ...horse(90, -76, PINK)], motion: 'dip' },
  ],
};

export const swingBoat: Piece = {
  width: 300,
  height: 310,
  layers: [
    {
      shapes: [...rod('M-108 0L0-262 108 0M-62-112H62', TEAL, 9), solid(rect(-126, -14, 252, 14), WOOD)],
      bulbs: 'M-102-16L0-262 102-16',
    },
    {
      shapes: [
        ...rod('M-60-96L0-262 60-96M0-262V-90', CREAM, 3),
        solid('M-30-196H30Q42-160 30-128H-30Q-20-160-30-196Z', '#3a3358'),
        flat('M-8-166a13 13 0 1 1 26 0l-6 6v8H-2v-8Z', CREAM),
        flat(round(0, -168, 3.5) + round(10, -168, 3.5), INK),
        solid(
          repeat(5, (i) => round(i * 24 - 48, -94, 8)),
          '#ffc9a0',
        ),
        solid('M-108-126h36l6 30Q0-78 70-96L114-130Q100-40 0-38T-108-126Z', WOOD),
        line('M-92-88Q0-44 94-90', RED, 11),
        solid(
          repeat(3, (i) => round(i * 34 - 34, -67, 5)),
          LAMPLIGHT,
        ),
        solid(star(0, -264, 26), GOLD),
      ],
      bulbs: 'M-104-122Q-94-44 0-42T108-122',
      motion: 'swing',
      pivot: 262,
    },
  ],
};

export const balloon: Piece = {
  width: 220,
  height: 300,
  layers: [
    {
      shapes: [
        line('M0-10V-90', CREAM),
        solid('M-84 0q-10-36 22-34q12-20 34-2H28q22-18 34 2q32-2 22 34Z', GREEN),
        flat(round(-64, -18, 5) + round(-44, -28, 5) + round(46, -26, 5) + round(68, -16, 5), PINK),
        solid(rect(-38, -18, 76, 18), CREAM),
      ],
      bulbs: 'M-33-9H34',
    },
    {
      shapes: [
        line('M-24-100L-17-62M24-100L17-62M0-100V-62', CREAM),
        solid('M-8-92Q0-62 8-92Z', ORANGE),
        solid('M-24-100C-140-190-84-286 0-286S140-190 24-100Z', RED),
        flat('M-15-101C-88-190-52-285 0-285S88-190 15-101Z', GOLD),
        flat('M-6-101C-32-190-20-285 0-285S32-190 6-101Z', TEAL),
        line(`M-84-196${repeat(6, () => 'q14 20 28 0')}`, CREAM, 4),
        solid(round(-8, -68, 7) + round(9, -66, 6), '#ffc9a0'),
        solid('M-22-64H22L18-34H-18Z', WOOD),
        line('M-19-54H19M-18-44H18', '#e2ad72'),
      ],
      bulbs: 'M-82-220Q0-196 82-220',
      motion: 'rise',
    },
  ],
};

export const ghostTrain: Piece = {
  width: 290,
  height: 320,
  layers: [
    {
      shapes: [
        solid('M-134 0l8-176h54V0ZM134 0l-4-150H76V0Z', '#5b4a96'),
        solid('M-138-174L-108-262-60-174ZM66-148L112-230 142-148Z', '#2f9c86'),
        solid('M-84 0L-76-196H80L86 0Z', '#7663bd'),
        solid('M-92-192L-40-236 6-306 36-238 96-192Z', '#2f9c86'),
        solid(arch(-102, -110, 20, 36) + arch(106, -90, 20, 36) + round(2, -226, 13), LAMPLIGHT),
        solid('M-58-168L-14-146Q-22-120-44-126T-58-168ZM62-168L18-146Q26-120 48-126T62-168Z', '#c8ff7a'),
        flat(round(-34, -141, 6) + round(38, -141, 6), INK),
        solid(arch(2, 0, 120, 106), '#2a1140'),
        solid('M-48-80l14 22 7-38 15 30 14-40 14 40 15-30 7 38 14-22Q2-130-48-80Z', CREAM),
        solid('M-26-8v-24h12l6 10h26l10-16 6 30Z', RED),
        solid(round(-14, -7, 7) + round(22, -7, 7), STEEL),
      ],
      bulbs: 'M-66-4V-46a68 68 0 0 1 136 0V-4M-90-192H96',
    },
    {
      shapes: [
        solid(
          'M52-236q-2-50 28-50t28 40q10-8 14 0-6 10-14 12l-2 14-10-8-9 10-9-10-10 9-2-14q-16 0-22-12 6-4 8 9Z',
          '#ffffff',
        ),
        flat(round(71, -264, 3.5, 5) + round(88, -264, 3.5, 5) + round(80, -247, 5, 7), INK),
      ],
      motion: 'bob',
    },
  ],
};

export const rocketTower: Piece = {
  width: 220,
  height: 340,
  layers: [
    {
      shapes: [
        line(`M-18 0${repeat(7, () => 'l36-20-36-20')}`, STEEL, 3),
        ...rod('M-20 0V-284M20 0V-284', BLUE, 5),
        solid(round(0, -302, 28), ORANGE),
        line('M-24-314Q0-304 26-312', GOLD, 5),
        ...rod('M-28-300C-84-270 84-290 29-311', PINK, 3),
        solid('M-100 0q-4-30 24-28q8-26 36-12q40-20 80 0q28-14 36 12q28-2 24 28Z', CREAM),
        flat(star(-66, -14, 8) + star(66, -14, 8), PLUM),
      ],
      bulbs: 'M-20-44V-274M20-44V-274',
    },
    {
      shapes: [
        solid('M-18-64Q-22-34 0-10Q22-34 18-64Z', ORANGE),
        flat('M-9-64Q-10-44 0-30Q10-44 9-64Z', LAMPLIGHT),
        solid('M-28-112Q-60-96-54-52Q-42-70-22-70ZM28-112Q60-96 54-52Q42-70 22-70Z', RED),
        solid('M0-210Q54-150 24-62H-24Q-54-150 0-210Z', CREAM),
        solid('M0-210Q20-188 27-164Q0-172-27-164Q-20-188 0-210ZM-28-78H28L24-62H-24Z', RED),
        solid(round(0, -132, 18), GOLD),
        solid(round(0, -132, 12), '#7fdcff'),
      ],
      motion: 'rise',
    },
  ],
};

const [HUB, SPOKES] = [186, 12];
function onWheel(i: number, radius: number): [number, number] {
  const angle = (i * 2 * Math.PI) / SPOKES;
  return [Math.round(Math.cos(angle) * radius), Math.round(Math.sin(angle) * radius) - HUB];
}
const spokes = repeat(SPOKES, (i) => `M0-${HUB}L${onWheel(i, 128).join(' ')}`);

export const bigWheel: Piece = {
  width: 300,
  height: 336,
  layers: [
    {
      shapes: [
        line(spokes, STEEL, 3),
        ...rod(round(0, -HUB, 128), CREAM, 4),
        line(round(0, -HUB, 84), PINK, 4),
        ...[RED, GOLD, TEAL, PLUM].map((colour, first) =>
          solid(
            repeat(SPOKES / 4, (i) => round(...onWheel(first + i * 4, 128), 18)),
            colour,
          ),
        ),
        solid(
          repeat(SPOKES, (i) => round(...onWheel(i, 128), 9)),
          LAMPLIGHT,
        ),
      ],
      bulbs: spokes,
      motion: 'spin',
      pivot: HUB,
    },
    {
      shapes: [
        ...rod(`M-72 0L0-${HUB} 72 0`, RED, 9),
        solid(round(0, -HUB, 25), CREAM),
        solid(star(0, -HUB, 20), GOLD),
        solid(rect(-96, -16, 192, 16), BLUE),
      ],
      bulbs: 'M-90-8H91',
    },
  ],
};

/** At the pier's head. */
export const lighthouse: Piece = {
  width: 300,
  height: 330,
  layers: [
    { shapes: [flat('M0-258L-190-300V-216ZM0-258L190-300V-216Z', '#fff3c840')], motion: 'sweep', pivot: 258 },
    {
      shapes: [
        solid('M-48 0L-28-228H28L48 0Z', CREAM),
        solid('M-44-46l4-46H40l4 46ZM-36-138l4-46H32l4 46Z', RED),
        solid(arch(0, 0, 26, 38), TEAL),
        solid(arch(0, -104, 13, 22) + arch(0, -194, 12, 20), LAMPLIGHT),
        solid(rect(-22, -278, 44, 42), LAMPLIGHT),
        line(`M-8-278v42M8-278v42M-40-252H40${repeat(6, (i) => `M${i * 16 - 40}-252v18`)}`),
        solid(rect(-42, -236, 84, 10), TEAL),
        solid('M-30-278Q-24-306 0-308T30-278Z', RED),
        solid(star(0, -318, 13), GOLD),
      ],
      bulbs: 'M-140-4Q-70-80-42-230M140-4Q70-80 42-230',
    },
  ],
};
