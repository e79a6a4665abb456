import { round, type Shapes } from '../../../runtime/outfits';
import { Paths } from './Scenery';
import { CREAM, flat, GOLD, INK, line, ORANGE, RED, rod, solid } from './scenery/parts';

/** Each game's hero, on a square of 64 about its middle. The pier has its own, so that it loads no game. */
const MARKS: Readonly<Record<string, Shapes>> = {
  'crack-the-egg': [
    solid('M-3-19q-5-9 2-6q5-6 5 5Z' + round(0, -5, 15, 16), '#ffe14d'),
    flat(round(-6, -9, 2.2) + round(6, -9, 2.2), INK),
    flat('M-4-4h8L0 1Z', '#f5701f'),
    solid('M-19 1l7 6 6-6 6 7 6-7 6 6 7-6Q19 23 0 23T-19 1Z', '#ffffff'),
  ],
  aha: [
    line('M-22-8h-4M22-8h4M-17-22l-3-3M17-22l3-3', '#1f8a3b', 3),
    solid('M-7 12h14v8q-7 7-14 0Z', '#c9cbd6'),
    solid('M-7 12C-8 5-16 2-16-8C-16-28 16-28 16-8C16 2 8 5 7 12Z', '#fff36b'),
    line('M-3 12L-6-6q3-5 4 0q2 4 4 0q2-5 4 0L3 12', '#b0620f', 1.6),
  ],
  uncharted: [
    line('M0 8v-33'),
    flat('M0-26l12 3L0-19Z', RED),
    solid('M-12-17H11Q18-7 11 3H-12Q-7-7-12-17Z', '#ffffff'),
    solid('M-23 2h9v5H14L24 2Q20 19 12 20H-14Q-22 14-23 2Z', '#a5622c'),
    line('M-22 21q5-5 11 0t11 0 11 0 11 0', '#2c7c86', 4),
  ],
  'cloud-breaker': [
    solid('M-14 4a9 9 0 0 1-1-18a13 13 0 0 1 25-3a10.500 10.500 0 0 1 4 21Z', '#ffffff'),
    flat(round(-6, -8, 1.8) + round(5, -8, 1.8), INK),
    line('M-3-3q2.500 2 5 0', INK, 1.4),
    solid('M-19 17H19Q8 28-6 26T-19 17Z', '#5cc94d'),
    solid(round(0, 11, 5), RED),
  ],
  flappy: [
    solid('M-10 0L-26-7-21 2-25 9-8 7ZM0-12q-6-3-6-10q9 1 11 10Z', RED),
    solid('M14-4l12 4-11 4Z', ORANGE),
    solid(round(2, 1, 15), '#1ba7c4'),
    flat('M16 3A14 14 0 0 1-6 12.500Q2 2 16 3Z', '#ff9d4d'),
    solid(round(9, -4, 5), CREAM),
    flat(round(10, -4, 2.2), INK),
    solid('M2 4Q0-8-16-14Q-16 6 2 4Z', '#1b5e94'),
  ],
  'vertical-shooter': [
    flat('M-5 12L0 28 5 12Z', ORANGE),
    [
      'M0-25 5-13 7-3 18 6 19-6 23 8 22 17 7 12 0 14-7 12-22 17-23 8-19-6-18 6-7-3-5-13Z',
      { fill: '#14607d', stroke: '#6ff0ff', width: 2.2 },
    ],
    flat(round(0, -3, 3, 7), GOLD),
  ],
  'electric-rod': [
    ...rod('M-22 10Q-20-22-6-16T6-4 23-12', GOLD, 3),
    ...rod('M0 2l8 9', '#e6eefa', 2),
    ...rod('M9 12l7 8', CREAM, 6),
    flat('M-4-14l3 8 9-3-5 7 7 5-9 0-1 9-4-8-8 4 4-8-7-5 9-1Z', '#8fe0ff'),
    flat(round(-2, 0, 4), '#ffffff'),
  ],
};

export const GameMark = ({ game }: { game: string }) => (
  <svg className="game-mark" viewBox="-32 -32 64 64" aria-hidden>
    <Paths shapes={MARKS[game] ?? []} />
  </svg>
);
