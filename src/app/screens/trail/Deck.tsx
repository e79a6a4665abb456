import type { Point } from '../../../sim/maths';
import { MAX_STARS } from '../../../sim/stars';
import { scatter } from '../../../runtime/drawing';
import { round } from '../../../runtime/outfits';
import { DECK } from './layout';
import { Paths, units } from './Scenery';
import { CREAM, flat, GOLD, INK, LAMPLIGHT, line, rect, repeat, rod, solid } from './scenery/parts';

const TOP = DECK.back - 40;
const BOTTOM = DECK.waterline + 70;
const PLANK = 20;
const BAY = 100;

const curve = (from: Point, to: Point): string => {
  const middle = (from.x + to.x) / 2;
  return `M${from.x} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${to.x} ${to.y}`;
};

interface Props {
  width: number;
  colour: string;
  planks: string;
  /** Where the path calls, and the stars won there. */
  calls: readonly (Point & { stars: number })[];
  /** The path ends at its last call. */
  isHead?: boolean;
}

/** A length of the pier itself, with the path along it. Under each stop hangs a bulb for each of its stars. */
export function Deck({ width, colour, planks, calls, isHead = false }: Props) {
  const { back, middle, front, waterline } = DECK;
  const [bays, boards] = [Math.round(width / BAY), Math.floor(width / PLANK)];
  const bay = width / bays;
  const way = [
    { x: 0, y: middle, stars: 0 },
    ...calls,
    ...(isHead ? [] : [{ x: width, y: middle, stars: calls.at(-1)?.stars ?? 0 }]),
  ];
  const legs = (walked: boolean): string =>
    way.map((to, i) => (i > 0 && to.stars > 0 === walked ? curve(way[i - 1] ?? to, to) : '')).join('');
  const bulbs = calls.flatMap(({ x, stars }) =>
    Array.from({ length: MAX_STARS }, (_, i) => ({
      x: x + (i - 1) * 24,
      y: front + (i === 1 ? 33 : 28),
      lit: i < stars,
    })),
  );
  const bulbsOf = (lit: boolean, radius: number): string =>
    bulbs.map((bulb) => (bulb.lit === lit ? round(bulb.x, bulb.y, radius) : '')).join('');
  const ripples = ({ x, lit }: (typeof bulbs)[number]): string =>
    lit
      ? repeat(4, (i) => `M${x - 12 + scatter(x + i) * 12} ${waterline + 12 + i * 14 + scatter(x) * 8}h${16 - i * 3}`)
      : '';
  const board = (i: number, shade: number): string =>
    Math.floor(scatter(i + width) * 5) === shade ? rect(i * PLANK, back, PLANK, front - back) : '';
  return (
    <svg className="deck" viewBox={`0 ${TOP} ${width} ${BOTTOM - TOP}`} style={units({ y: TOP, h: BOTTOM - TOP })}>
      <Paths
        shapes={[
          flat(rect(0, front, width, waterline - front), '#0b143055'),
          line(
            repeat(bays, (i) => `M${i * bay} ${front + 14}l${bay} 52m0-52l${-bay} 52`),
            '#2c3f68',
            3,
          ),
          solid(
            repeat(bays, (i) => rect((i + 0.5) * bay - 7, front, 14, waterline - front)),
            '#31486f',
          ),
          line(
            repeat(bays, (i) => `M${(i + 0.5) * bay - 18} ${waterline}q18 8 36 0`),
            '#bfe6ff99',
            2.5,
          ),
          line(bulbs.map(ripples).join(''), '#ffd98a99', 2.5),
          line(
            repeat(boards, (i) => `M${i * PLANK + 10} ${back}v-30`),
            '#d9c6c0',
            2,
          ),
          line(`M0 ${back - 30}H${width}`, '#f3e2d0', 5),
          line(`M0 ${back - 20}H${width}`, '#d9c6c0', 2),
          flat(rect(-1, back, width + 1, front - back), planks),
          flat(
            repeat(boards, (i) => board(i, 0)),
            '#ffffff10',
          ),
          flat(
            repeat(boards, (i) => board(i, 1)),
            '#00000014',
          ),
          line(
            repeat(boards, (i) => `M${i * PLANK} ${back}V${front}m0 ${-30 - scatter(i) * 170}h${PLANK}`),
            '#1b163838',
            1.5,
          ),
          flat(rect(-1, back, width + 1, front - back), '#1b163840'),
          flat(rect(0, back, width, 22), '#1b163830'),
          flat(rect(0, front, width, 16), CREAM),
          line(`M0 ${front}H${width}M0 ${front + 16}H${width}`),
          flat(
            repeat(boards, (i) => `M${i * PLANK + 3} ${front + 1}h14l-7 13Z`),
            colour,
          ),
          line(calls.map(({ x }) => `M${x - 40} ${front + 16}q40 24 80 0`).join(''), INK, 1.5),
          flat(bulbsOf(true, 15), '#ffd98a26'),
          flat(bulbsOf(true, 10), '#ffd98a4d'),
          flat(bulbsOf(true, 5.5), LAMPLIGHT),
          solid(bulbsOf(false, 4.5), '#56618c'),
        ]}
      />
      <g className="way">
        <Paths
          shapes={[
            line(legs(true) + legs(false), '#1b163866', 32),
            line(legs(false), '#f3e2d055', 24),
            line(legs(true), GOLD, 28),
            line(legs(true), colour, 20),
          ]}
        />
      </g>
      {isHead && (
        <Paths
          shapes={[
            ...rod(`M${width} ${back}V${front}M${width} ${back - 30}V${front - 30}`, CREAM, 4),
            solid(
              repeat(5, (i) => round(width, back - 30 + i * 59, 7)),
              colour,
            ),
          ]}
        />
      )}
      <path className="steps" d={legs(true) + legs(false)} />
    </svg>
  );
}
