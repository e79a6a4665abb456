import { round, type Shapes } from '../../../../runtime/outfits';

// The pier's scenery is drawn about the middle of its foot, with up negative. A stop is 72 across.

export const INK = '#1b1638';
export const CREAM = '#fff4dc';
export const RED = '#e8493a';
export const GOLD = '#ffc93c';
export const PINK = '#ff8fb8';
export const TEAL = '#2fb5b0';
export const BLUE = '#3f7fe0';
export const GREEN = '#58bd5c';
export const PLUM = '#8a52c9';
export const ORANGE = '#ff9438';
export const WOOD = '#a9683a';
export const STEEL = '#c5d0e6';
export const LAMPLIGHT = '#ffe9a3';

/** Each is a CSS animation of that name. */
export type Motion = 'spin' | 'swing' | 'bob' | 'dip' | 'rise' | 'shuttle' | 'sweep' | 'bloom';

export interface Layer {
  shapes: Shapes;
  /** Path data, along which bulbs are strung. */
  bulbs?: string;
  /** Path data for pools of light, which show only when it is lit. */
  halos?: readonly string[];
  motion?: Motion;
  /** How far above the foot it turns. */
  pivot?: number;
}

export interface Piece {
  width: number;
  height: number;
  layers: readonly Layer[];
}

type Shape = Shapes[number];

export const solid = (path: string, fill: string): Shape => [path, { fill, stroke: INK, width: 2 }];
export const flat = (path: string, fill: string): Shape => [path, { fill }];
export const line = (path: string, stroke = INK, width = 2): Shape => [path, { stroke, width }];
/** A line with an outline, such as a pole or a girder. */
export const rod = (path: string, colour: string, width: number): Shapes => [
  line(path, INK, width + 4),
  line(path, colour, width),
];

export const repeat = (count: number, each: (i: number) => string): string =>
  Array.from({ length: count }, (_, i) => each(i)).join('');

export const rect = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;

/** A round-topped door or window, from the middle of its sill. */
export const arch = (x: number, y: number, width: number, height: number): string =>
  `M${x - width / 2} ${y}v${width / 2 - height}a${width / 2} ${width / 2} 0 0 1 ${width} 0v${height - width / 2}Z`;

export function star(x: number, y: number, radius: number): string {
  const corner = (i: number): string => {
    const [angle, reach] = [(i * Math.PI) / 5, i % 2 ? radius * 0.5 : radius];
    return `${i ? 'L' : 'M'}${(x + Math.sin(angle) * reach).toFixed(1)} ${(y - Math.cos(angle) * reach).toFixed(1)}`;
  };
  return `${repeat(10, corner)}Z`;
}

export const pennant = (x: number, y: number, colour: string): Shapes => [
  line(`M${x} ${y}v-26`),
  solid(`M${x} ${y - 26}q12 0 22 7q-12 1-22 7Z`, colour),
];

/** Striped canvas with a scalloped hem. Each of `top` and `hem` is a height and a width. */
export function canopy(
  top: readonly [number, number],
  hem: readonly [number, number],
  count: number,
  colour: string,
): Shapes {
  const [[topY, topWidth], [hemY, hemWidth]] = [top, hem];
  const [above, below] = [topWidth / count, hemWidth / count];
  const stripe = (i: number): string =>
    `M${i * above - topWidth / 2} ${topY}L${i * below - hemWidth / 2} ${hemY}a${below / 2} ${below / 2.4} 0 0 0 ${below} 0L${(i + 1) * above - topWidth / 2} ${topY}Z`;
  return [
    line(repeat(count, stripe), INK, 4),
    flat(repeat(count, stripe), CREAM),
    flat(
      repeat(count, (i) => (i % 2 ? '' : stripe(i))),
      colour,
    ),
  ];
}

/** A kiosk, with what it sells on its roof: `sign` is drawn about a point 132 above the foot. */
export const stall = (colour: string, sign: Shapes): Piece => ({
  width: 124,
  height: 170,
  layers: [
    {
      shapes: [
        solid(rect(-46, -84, 92, 84), '#ffd27a'),
        line('M-44-52H44', WOOD, 3),
        flat(
          repeat(3, (i) => round(i * 28 - 28, -60, 6)),
          colour,
        ),
        flat(
          repeat(2, (i) => rect(i * 28 - 19, -66, 10, 13)),
          CREAM,
        ),
        ...rod('M-46-84V0M46-84V0', CREAM, 3),
        solid(rect(-49, -34, 98, 34), colour),
        line(
          repeat(3, (i) => rect(i * 30 - 41, -26, 22, 19)),
          CREAM,
        ),
        solid(rect(-54, -39, 108, 7), CREAM),
        ...canopy([-108, 84], [-82, 116], 7, colour),
      ],
      bulbs: 'M-42-108H43',
    },
    { shapes: sign, motion: 'bob' },
  ],
});

export const lampPost: Piece = {
  width: 60,
  height: 150,
  layers: [
    {
      shapes: [
        ...rod('M0 0V-118M0-96q-18 4-18-12M0-96q18 4 18-12', '#2f6f78', 3),
        solid('M-8 0l3-22H5L8 0Z', '#2f6f78'),
        solid(round(-18, -114, 8) + round(18, -114, 8) + round(0, -130, 11), LAMPLIGHT),
      ],
      halos: [round(0, -122, 46), round(0, -122, 36), round(-18, -114, 13) + round(18, -114, 13) + round(0, -130, 17)],
    },
  ],
};
