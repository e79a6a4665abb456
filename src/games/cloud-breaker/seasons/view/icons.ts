import { TAU } from '../../../../sim/maths';
import { box, disc, oval, shape, times } from '../../../../runtime/drawing';
import { memoize, sprite, type Ctx } from '../../../../runtime/sprites';
import { CREAM, DEEP_GREEN, GOLD, GREEN, INK, RED } from '../../view/palette';
import type { SeedId } from '../seeds';

type Paint = (ctx: Ctx) => void;

// Each plant is painted about the middle of its packet, within 25 px of it.
const inked = (fill: string) => ({ fill, stroke: INK, width: 1.5 });
const path =
  (data: string, fill: string): Paint =>
  (ctx) =>
    shape(ctx, data, inked(fill));
const stem =
  (data: string): Paint =>
  (ctx) =>
    shape(ctx, data, { stroke: DEEP_GREEN, width: 3 });
/** Discs of one size, at pairs of x and y. */
const berries =
  (radius: number, fill: string, ...places: number[]): Paint =>
  (ctx) =>
    times(places.length / 2, (i) => disc(ctx, places[i * 2] ?? 0, places[i * 2 + 1] ?? 0, radius, inked(fill)));
const petals =
  (count: number, reach: number, width: number, fill: string): Paint =>
  (ctx) =>
    times(count, (i) => {
      const radians = (i * TAU) / count;
      oval(
        ctx,
        Math.sin(radians) * reach * 0.55,
        -Math.cos(radians) * reach * 0.55,
        width,
        reach * 0.45,
        inked(fill),
        radians,
      );
    });

const PACKETS: Readonly<Record<SeedId, readonly [paper: string, ...Paint[]]>> = {
  'sweet-pea': [
    '#ffe0ec',
    path('M-23 14Q-18-18 23-16Q20 20-23 14Z', GREEN),
    berries(6, '#c4f58a', -10, 6, 1, 0, 11, -7),
  ],
  thistle: [
    '#e6f3c8',
    stem('M0 10V25'),
    path('M-8 0L-19-16-9-12-9-23-2-14 1-25 5-14 12-22 11-11 20-15 8 0Z', '#b06ae8'),
    path('M-10-2H10Q15 16 0 16T-10-2ZM-6 2L5 13M6 2L-5 13', GREEN),
  ],
  poppy: ['#fff0c4', petals(4, 24, 14, RED), berries(6, '#2c2a44', 0, 0)],
  chilli: [
    '#ffe9a8',
    stem('M10-14q0-9 8-9'),
    path('M2-14Q14-20 18-8Q16 22-22 20Q2 10 2-14Z', RED),
    path('M1-13Q12-22 19-9L10-11Z', GREEN),
  ],
  pumpkin: [
    '#d9d0f5',
    stem('M0-12q0-8 6-10'),
    path('M0-12C-32-20-30 26 0 20C30 26 32-20 0-12Z', '#ff9430'),
    path('M0-12C-13-8-13 16 0 20C13 16 13-8 0-12Z', '#ffb04f'),
  ],
  bramble: [
    '#ffd9cf',
    path('M0-10L-18-20-4-19 0-25 4-19 18-20Z', GREEN),
    berries(6, '#6a3d9a', -9, -5, 0, -7, 9, -5, -10, 5, 10, 5, -5, 13, 5, 13, 0, 3, 0, 19),
  ],
  snapdragon: [
    '#d3f0e6',
    stem('M-8 8q-6 8-2 17'),
    path('M-18 2Q-18-24 14-18L-2-2 16 8Q-14 22-18 2Z', '#f0569b'),
    berries(3.5, CREAM, -7, -10, 19, -5),
  ],
  sundew: [
    '#d6ecff',
    petals(10, 21, 1.6, RED),
    berries(10, '#a8e86a', 0, 0),
    berries(3.5, '#8ad8ff', 0, -21, 20, -6, 12, 17, -12, 17, -20, -6),
  ],
  willow: [
    '#d2f4f4',
    path('M-4 24V-6H4V24Z', '#a9805a'),
    path('M-23 16Q-26-22 0-22T23 16L17 4 13 17 8 0 0-4-8 0-13 17-17 4Z', '#8fd35e'),
  ],
  sunflower: ['#9fd8fa', petals(12, 25, 4.5, GOLD), berries(10, '#7a4a2b', 0, 0)],
  rose: [
    '#e3f5d0',
    petals(5, 23, 12, '#e8436f'),
    berries(12, '#ff7fa6', 0, 0),
    path('M-6 3A7 7 0 1 1 4 6Q-4 2 1-2', '#ffb3cd'),
  ],
  beanstalk: [
    '#cfe9ff',
    stem('M0 25Q-10 12 0 2T0-24'),
    path('M-4 14Q-24 16-22 2Q-8 0-4 14M2 0Q22 6 23-9Q8-12 2 0M3-14Q-16-8-17-22Q-2-25 3-14', '#7fd45a'),
  ],
  cactus: [
    '#ffdfa6',
    path('M-6 24V9Q-20 9-20-8q4-6 8 0q0 9 6 9V-17q6-10 12 0V-3q6 0 6-9q4-6 8 0Q20 5 6 5V24Z', '#4fb878'),
    berries(3.5, '#ff7fa6', 0, -22),
  ],
  'morning-glory': ['#ffe8d0', petals(5, 23, 14, '#5b7cf0'), petals(5, 17, 2.5, '#fff'), berries(4, GOLD, 0, 0)],
  'lily-pad': [
    '#8ad8ff',
    path('M0 6L20 15A24 16 0 1 1 24 4Z', GREEN),
    path('M-4 4Q-20 2-18-12L-9-7Q-9-16-4-21Q1-16 1-7L10-12Q12 2-4 4Z', '#ffc4d8'),
  ],
  ivy: [
    '#f5ecd0',
    stem('M0 10V25'),
    path('M0-23L9-8 23-8 15 5 18 17 0 12-18 17-15 5-23-8-9-8ZM0 12V-12M0 8L13-3M0 8L-13-3', '#4fae4c'),
  ],
  holly: [
    '#e6f0ff',
    path(
      'M0 8Q-8 12-14 8Q-14 1-22-2Q-18-9-22-18Q-13-14-6-18Q-6-10 0-6Q6-10 6-18Q13-14 22-18Q18-9 22-2Q14 1 14 8Q8 12 0 8V-6',
      '#2f8a55',
    ),
    berries(5.5, RED, -5, 10, 5, 10, 0, 18),
  ],
  foxglove: [
    '#fff6c8',
    stem('M0 25V-23'),
    path('M0-20q12-2 14 9l-8 3ZM0-13q-14-2-18 12l10 3ZM0-4q17-2 21 15l-12 4ZM0 5q-17-1-21 15l13 4Z', '#d976d0'),
  ],
  dandelion: [
    '#bfe8ff',
    stem('M0 25V-4'),
    berries(15, '#fff', 0, -7),
    stem('M0-7V-18M0-7l10-5M0-7l-10-5M0-7l8 8M0-7l-8 8'),
  ],
  clover: ['#fff3a0', stem('M0 0q2 16 10 24'), berries(10, GREEN, -9, -9, 9, -9, -9, 8, 9, 8)],
  bluebell: [
    '#f2ecff',
    stem('M-14 25Q-18-24 8-20'),
    path('M8-20q12 0 12 18l5 8-10-3-7 6-6-6-10 3 5-8Q-4-20 8-20Z', '#5f7fe8'),
  ],
  moss: ['#e2f4d0', path('M-23 20Q-20-10 0-10T23 20Z', '#9a9aa8'), berries(7, GREEN, -13, -2, -4, -9, 6, -9, 14, -1)],
  marigold: ['#c9f0e0', berries(8, '#ff9f1c', 0, -14, 13, -5, 9, 11, -9, 11, -13, -5), berries(8, GOLD, 0, 0)],
  flytrap: [
    '#ffd9d0',
    stem('M0 25V8'),
    path('M0 8Q-26 0-20-22l6 8 3-6 4 9 4-4ZM0 8Q26 0 20-22l-6 8-3-6-4 9-4-4Z', GREEN),
  ],
  oak: [
    '#ffe9b0',
    path('M-14-4Q-14 18 0 23Q14 18 14-4Z', '#d9a066'),
    path('M-18-2Q-18-18 0-18T18-2ZM-2-18v-7h4v7Z', '#8d6547'),
  ],
};

const isSeed = (id: string): id is SeedId => Object.hasOwn(PACKETS, id);

export const icon = memoize(Object.keys(PACKETS).length, (id: string) => {
  const [paper, ...parts] = PACKETS[isSeed(id) ? id : 'poppy'];
  return sprite(64, 64, (ctx) => {
    box(ctx, 2, 2, 60, 60, 12, { fill: paper, stroke: INK, width: 2 });
    ctx.translate(32, 32);
    for (const part of parts) part(ctx);
  });
});
