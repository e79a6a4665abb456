import { disc, shape, within } from '../../../../runtime/drawing';
import { round } from '../../../../runtime/outfits';
import { centredSprites, sprites, stamp, zoomed, type Ctx } from '../../../../runtime/sprites';
import { nth } from '../../lists';
import { rollMonsters } from '../../monsters';
import { CREAM, GOLD, INK, inked, LEAF, line, RED, WOOD } from '../../view/palette';
import { BREEDS, isBreed } from '../bestiary';
import type { GoodId } from '../goods';
import { drawCreature } from './creatures';
import { FLOTSAM } from './flotsam';
import { harbour, hulk } from './scenery';

const SIZE = 64;
const IRON = '#56534f';
const STEEL = '#cfd6d4';
const FLAME = '#f08a2c';

/** Each emblem is some inked shapes about the origin: a fill, then an outline. */
const EMBLEMS: Readonly<Record<GoodId | 'repair' | 'cast-off', readonly (readonly [string, string])[]>> = {
  monkey: [
    [WOOD, round(-17, 0, 6) + round(17, 0, 6)],
    [WOOD, round(0, 2, 17)],
    ['#f0cf9c', 'M0-2C-14-12-16 6-9 8C-12 20 12 20 9 8C16 6 14-12 0-2M-4 11q4 3 8 0'],
    [INK, round(-5, 2, 1.4) + round(5, 2, 1.4)],
    [RED, 'M-16-7Q0-30 16-7Q0-13-16-7'],
  ],
  'red-hot': [
    [GOLD, 'M-16 0Q-8-18 6-22L3-14 20-20 14-6 23-6Q14 14 0 17Z'],
    [RED, round(-5, 6, 13)],
  ],
  'long-nine': [
    [IRON, 'M-24 4L22-17 25-10-19 16Q-28 14-24 4'],
    [WOOD, round(-8, 13, 9) + 'M-17 13H1M-8 4V22'],
  ],
  grapeshot: [
    [IRON, [-13, 0, 13].map((x) => round(x, -11, 6)).join('') + round(-7, 1, 6) + round(7, 1, 6) + round(0, 14, 6)],
  ],
  chain: [
    [STEEL, round(-5, 5, 4) + round(0, 0, 4) + round(5, -5, 4)],
    [IRON, round(-13, 12, 9) + round(13, -12, 9)],
  ],
  swivel: [
    [WOOD, 'M-3 0H3V18H11V23H-11V18H-3Z'],
    [GOLD, 'M-22 4L-13-1-14-6 14-14 19-20 23-5 16-6-10 5-13 2Z'],
  ],
  'greek-fire': [
    ['#4fb06a', 'M-12 4Q-20-8-8-16Q-7-10-3-10Q-4-20 4-25Q4-14 11-12Q19-4 12 4Z'],
    ['#b5502e', 'M-13 2H13L10 6Q20 22 0 23Q-20 22-10 6Z'],
  ],
  harpoon: [
    [WOOD, 'M-21 17L8-12 12-8-17 21Z'],
    [STEEL, 'M21-21L16 2 12-8 8-12-2-16Z'],
  ],
  broadside: [
    [WOOD, 'M-24-2H24L17 18H-17Z'],
    [INK, round(-12, 7, 3.5) + round(0, 7, 3.5) + round(12, 7, 3.5)],
    [FLAME, 'M-12 0l-9-17 7 4 3-8 4 12ZM0 0l-4-14 4-11 4 11ZM12 0l9-17-7 4-3-8-4 12Z'],
  ],
  parrot: [
    [RED, 'M-14 24L-9 4Q-10-22 5-21Q15-19 12-4Q11 12-2 14Z'],
    ['#3a7fc0', 'M-12 15Q-12-6 2-4Q6 9-12 15'],
    [GOLD, 'M11-17Q23-15 18-3Q16-9 10-8Z'],
    [CREAM, round(5, -13, 2.6)],
  ],
  'pearl-diver': [
    ['#e9b3b0', 'M0 8L-21-6Q-18-22 0-22Q18-22 21-6ZM0 8L-10-19M0 8L10-19'],
    ['#cf8f93', 'M-21 8Q0 0 21 8Q0 32-21 8'],
    ['#fff', round(0, 4, 8)],
  ],
  lookout: [
    [GOLD, 'M-23 11L-6 0-2 7-20 16Z'],
    [WOOD, 'M-8-1L10-14 18-2-1 9Z'],
    [GOLD, 'M9-16L15-20 24-5 18-1Z'],
  ],
  carpenter: [
    [STEEL, 'M-9-11L23 10 19 17 14 13 12 16 7 10 4 13 0 8-3 10-7 5-10 7-16 2Z'],
    [WOOD, 'M-17-19L-6-11-15 4-25-5Z'],
  ],
  fiddler: [
    ['#b5622e', 'M0-10C13-10 11 0 7 3C18 10 12 24 0 24C-12 24-18 10-7 3C-11 0-13-10 0-10'],
    [INK, 'M-1.500-24H1.500V14H-1.500ZM-21 14L21-6'],
  ],
  cook: [
    ['#7fb5c0', 'M-6 2L-4-12-12-22 0-18 10-23 5-11 8 2Z'],
    [IRON, 'M-21-2H21L17 2Q22 22 0 22Q-22 22-17 2Z'],
  ],
  duellist: [
    [STEEL, 'M-19-20L-12-18 18 17 15 20ZM19-20L12-18-18 17-15 20Z'],
    [GOLD, 'M4 15L15 5 17 8 7 18ZM-4 15L-15 5-17 8-7 18Z'],
  ],
  plating: [
    ['#cf7f45', 'M0-22L19-16Q20 12 0 24Q-20 12-19-16ZM0-22V24M-18 0H18'],
    [GOLD, round(-9, -9, 2) + round(9, -9, 2) + round(-7, 7, 2) + round(7, 7, 2)],
  ],
  idol: [
    [GOLD, 'M-13-12L-17-22-6-17 0-25 6-17 17-22 13-12V10L17 22H-17L-13 10Z'],
    [LEAF, round(-6, -6, 3.6) + round(6, -6, 3.6)],
    [RED, 'M-8 4H8V12H-8ZM-3 4v8M3 4v8'],
  ],
  cooper: [
    [WOOD, 'M-17-6H17L12 22H-12Z'],
    ['#6fdcff', 'M-17-6Q0-16 17-6Q0 2-17-6ZM0-26q8 10 0 12q-8-2 0-12Z'],
  ],
  cat: [
    [FLAME, 'M-18-2V-22L-6-12H6L18-22V-2Q20 20 0 20T-18-2Z'],
    [CREAM, round(-7, 0, 3.4) + round(7, 0, 3.4) + 'M-3 8H3L0 12Z'],
  ],
  spyglass: [
    [GOLD, 'M-24 12L-4-2 2 8-20 19Z'],
    [WOOD, 'M-6-5L16-20 25-6 3 10Z'],
  ],
  surgeon: [
    [CREAM, 'M-20-12H20V18H-20ZM-8-12v-8H8v8'],
    [LEAF, 'M-4-7H4V-1H10V7H4V13H-4V7H-10V-1H-4Z'],
  ],
  mortar: [
    [IRON, 'M-14 12L-6-14 16-6 8 18Z'],
    [WOOD, 'M-20 12H18V22H-20Z'],
    [FLAME, round(10, -18, 6)],
  ],
  figurehead: [
    [WOOD, 'M-22 22Q-4 14-2-4L12 4Q8 22-22 22Z'],
    [GOLD, round(8, -10, 10) + 'M0-16L-2-6Q-6 0-16 2Q-18-14 0-16Z'],
  ],
  icebox: [['#c8f0ff', 'M-18-10L0-20 18-10V12L0 22-18 12ZM-18-10L0 0 18-10M0 0V22']],
  repair: [
    [WOOD, 'M-19 17L4-8 9-3-14 22Z'],
    [IRON, 'M-6-14L3-22 22-3 14 5Z'],
  ],
  'cast-off': [
    [CREAM, 'M0-24Q20-10 17 6H0ZM-3-16Q-16-4-18 6H-3Z'],
    [WOOD, 'M-21 10H21L13 21H-14Z'],
  ],
};

const isEmblem = (id: string): id is keyof typeof EMBLEMS => Object.hasOwn(EMBLEMS, id);

function paintEmblem(ctx: Ctx, id: keyof typeof EMBLEMS): void {
  for (const [fill, outline] of EMBLEMS[id]) shape(ctx, outline, inked(fill));
}

function paintStop(ctx: Ctx, kind: string): void {
  if (isBreed(kind)) {
    const { beast, looks } = BREEDS[kind];
    const monster = beast ?? { ...nth(rollMonsters(kind, 1, false), 0), ...looks };
    const pose = { clock: 0, gape: 0.6, gaze: { x: 0, y: 40 } };
    zoomed(ctx, 0, 5, 0.31, () => drawCreature(ctx, kind, monster, pose));
  } else if (kind === 'wreck') zoomed(ctx, 0, -2, 0.2, () => stamp(ctx, hulk, 0, 0));
  else if (kind === 'port') zoomed(ctx, -26, 0, 0.22, () => stamp(ctx, harbour, 0, 0));
  else zoomed(ctx, 0, 0, 0.48, () => stamp(ctx, FLOTSAM.spout, 0, 0));
}

/** An offer's roundel. `to-` and any kind of stop gives that stop's, as the chart shows it. */
export const roundel = centredSprites(40, SIZE, SIZE, (ctx, id: string) => {
  disc(ctx, 0, 0, 30, { fill: isEmblem(id) ? '#f4e3b4' : id === 'to-storm' ? '#5b556c' : '#bcd8cc' });
  if (isEmblem(id)) paintEmblem(ctx, id);
  else within(ctx, round(0, 0, 30), () => paintStop(ctx, id.slice('to-'.length)));
  disc(ctx, 0, 0, 30, line(2.4));
});

/** An emblem alone, small enough to ride on the ship. */
export const trinket = sprites(25, 34, 34, (ctx, id: GoodId) => zoomed(ctx, 17, 17, 0.62, () => paintEmblem(ctx, id)));
