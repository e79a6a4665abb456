import { disc, ink, linear, oval, radial, shape } from '../../../runtime/drawing';
import { outfitsFrom, paintShapes } from '../../../runtime/outfits';
import { centred, centredSprites, type Ctx, type Sprite } from '../../../runtime/sprites';
import type { Wording } from '../../../words/language';
import type { Gift, Kind } from '../state';
import { words } from '../words';
import {
  circle,
  CYAN,
  glowLine,
  GOLD,
  GREEN,
  halo,
  lamp,
  mirrored,
  ORANGE,
  PINK,
  RED,
  SPACE,
  VIOLET,
  WHITE,
  type Design,
} from './glow';
import type { Outfit } from './outfits';

const SHIP: Design = {
  colour: CYAN,
  hull: 'M0-29 5-17 8 4 7 17 0 14',
  wings: ['M7-4 22 8 23-6 28 11 27 21 8 14Z', 'M7-4 18 8 19-6 23 11 22 21 8 14Z'],
  seams: 'M9 5 21 14M0 4v9',
  lamps: [],
};

const ENEMIES: Record<Exclude<Kind, 'boss'>, Design> = {
  scout: {
    colour: PINK,
    hull: 'M0-7 14-6 25 1 14 9 0 11',
    wings: ['M0-18Q11-17 12-6H0M9 10l5 7', 'M0-18Q11-17 12-6H0M9 10l2 8'],
    seams: 'M0-2H19',
    lamps: [
      [0, -11, 2.6],
      [0, 5, 1.6],
      [11, 3.5, 1.6],
    ],
  },
  drone: {
    colour: VIOLET,
    hull: 'M0-12 8-7 8 5 0 15',
    wings: ['M8-5 17-15 21-2 15 12 14 2 8 3Z', 'M8-5 20-10 22 4 11 17 14 4 8 3Z'],
    seams: 'M3-11 5-18M0 6 7 3',
    lamps: [[0, -2, 3]],
  },
  diver: {
    colour: ORANGE,
    hull: 'M0-11 6-5 4 9 0 22',
    wings: ['M6-4 21-19 17-2 5 10Z', 'M6-4 15-22 15-3 5 10Z'],
    seams: 'M7 3 15-9',
    lamps: [[0, 1, 2.6]],
  },
  aimer: {
    colour: RED,
    hull: 'M0-12A12 12 0 0 1 3 11.500V21H0',
    wings: ['M9-17Q30-2 13 16Q20-1 9-17Z', 'M12-17Q31 1 10 17Q21 0 12-17Z'],
    seams: 'M0-8A8 8 0 0 1 0 8',
    lamps: [[0, 0, 4]],
  },
  shielded: {
    colour: GOLD,
    hull: 'M0-19 9-11 11 2 0 13',
    wings: ['M9-9 15-17 24-5 21 8 10 4Z', 'M9-9 17-15 25-2 19 9 10 4Z'],
    seams: 'M0-18V-9M13-7 20-2M13-1 19 3',
    lamps: [[0, -1, 3.4]],
  },
  splitter: {
    colour: GREEN,
    hull: 'M2-6 11-17 22-1 11 18 2 6Z',
    wings: ['M0-4H3M0 4H3', 'M0-2H3M0 2H3'],
    seams: 'M11-16V-6M11 5V17',
    lamps: [[11, 0, 2.8]],
  },
  shard: { colour: GREEN, hull: 'M0-15 9-1 0 16', wings: ['M6-8l6-6', 'M6-8l3-8'], seams: '', lamps: [[0, 0, 2.6]] },
};

export const BOSSES: readonly (Design & { name: Wording })[] = [
  {
    name: words.signs.theManta,
    colour: RED,
    hull: 'M0-58 16-46 38-10 32 30 20 62 12 40 0 46',
    wings: ['M24-34 70-46 124-8 104 34 92 8 66 44 34 24Z', 'M24-34 70-42 124 2 100 42 90 12 66 46 34 24Z'],
    seams: 'M36-12 70-30 106-6M38 4 68-12 90 4M40 18 62 26M0-40 14-32 24-10M0 30 18 22 26 2M0-18 16 0 0 20',
    lamps: [
      [0, 0, 10],
      [68, 8, 4],
      [19, 46, 2.5],
    ],
  },
  {
    name: words.signs.theAnvil,
    colour: GOLD,
    hull: 'M0-50H34L56-28V22L26 56H0',
    wings: ['M56-20H78V-44H112V28L102 36V58H90V36L78 28V10H56Z', 'M56-20H78V-48H112V24L102 32V50H90V32L78 24V10H56Z'],
    seams: 'M0-36H30L44-22V16L20 42H0M84-30h22M84-20h22M84-10h22M0-20H20V18H0M22 0H44M10 42V56',
    lamps: [
      [0, 0, 10],
      [95, 10, 5],
      [32, -18, 2.5],
    ],
  },
  {
    name: words.signs.hiveQueen,
    colour: PINK,
    hull: 'M0-60 26-44 48-14 40 24 14 44 0 66',
    wings: [
      'M34-34Q84-74 122-40Q90-14 48-14ZM47-4Q100-10 116 26Q76 34 42 16ZM32 32 56 48 40 68 42 50 24 38Z',
      'M34-34Q88-64 124-28Q88-8 48-14ZM47-4Q100-2 110 36Q72 38 42 16ZM32 32 52 50 30 68 38 50 24 38Z',
    ],
    seams: 'M0-22 19-11V11L0 22M19-11 42-20M19 11 38 22M0-22V-56M0 22V60M50-26 100-38M54 6 96 20',
    lamps: [
      [0, 0, 10],
      [16, -34, 3.5],
      [14, 30, 3],
    ],
  },
];

export function paintCraft(ctx: Ctx, { colour, hull, wings, seams, lamps }: Design, pose: number, width = 2): void {
  const reach = width * width * 6;
  for (const [half, tints] of [
    [wings[pose ? 1 : 0], ['18', '70']],
    [hull, ['90', '20']],
  ] as const) {
    const path = mirrored(half);
    ink(ctx, { fill: SPACE }, path);
    ink(
      ctx,
      {
        fill: linear(
          ctx,
          0,
          -reach,
          0,
          reach,
          tints.map((tint) => colour + tint),
        ),
      },
      path,
    );
    glowLine(ctx, path, colour, width);
  }
  ink(ctx, { stroke: `${colour}d0`, width: width / 2 }, mirrored(seams));
  for (const [x, y, radius] of lamps) for (const side of x ? [-x, x] : [0]) lamp(ctx, side, y, radius, colour);
}

export const colourOf = (kind: Kind): string => (kind === 'boss' ? RED : ENEMIES[kind].colour);

const enemyPoses = centredSprites(16, 64, 58, (ctx, kind: Exclude<Kind, 'boss'>, pose: number) =>
  paintCraft(ctx, ENEMIES[kind], pose),
);

const bossPoses = centredSprites(6, 268, 156, (ctx, boss: number, pose: number) => {
  const design = BOSSES[boss];
  if (design) paintCraft(ctx, design, pose, 3);
});

/** `pose` is any count; its parity picks the wings. `boss` picks among the bosses. */
export const enemySprite = (kind: Kind, pose: number, boss = 0): Sprite =>
  kind === 'boss' ? bossPoses(boss, pose & 1) : enemyPoses(kind, pose & 1);

/** The ship level (0), or banking left (−1) or right (1). */
export const shipSprite = centredSprites(8, 76, 76, (ctx, bank: number, outfit: Outfit | undefined) => {
  ctx.rotate(bank * 0.13);
  paintCraft(ctx, outfit ?? SHIP, Math.abs(bank));
  if (outfit) return paintShapes(ctx, outfit.trim);
  halo(ctx, bank, -5, 13, GOLD);
  oval(ctx, bank, -5, 3.2, 7.5, { fill: linear(ctx, 0, -12, 0, 3, ['#fff', GOLD, ORANGE]) });
});

export const worn = outfitsFrom(() => import('./outfits'));

export const exhaust = centredSprites(3, 36, 72, (ctx, size: number) => {
  halo(ctx, 0, 2, 17, ORANGE);
  shape(ctx, `M-6 0Q-6 12 0 ${24 + size * 5}Q6 12 6 0Z`, {
    fill: linear(ctx, 0, 0, 0, 36, [GOLD, ORANGE, `${PINK}40`]),
  });
  shape(ctx, `M-3 0 0 ${13 + size * 3} 3 0Z`, { fill: WHITE });
});

/** The player's shots are long, thin and cool; the enemy's are round and hot. */
export const bolt = centred(20, 96, (ctx) => {
  shape(ctx, 'M-3 8 0 48 3 8Z', { fill: linear(ctx, 0, 8, 0, 48, [`${CYAN}c0`, `${CYAN}00`]) });
  glowLine(ctx, new Path2D('M0-6V14'), CYAN, 4.5);
});

export const plasma = centred(32, 32, (ctx) => {
  halo(ctx, 0, 0, 16, RED);
  disc(ctx, 0, 0, 7, { fill: radial(ctx, 0, 0, 7, ['#fff', '#fff', GOLD, RED]), stroke: '#ff2d55', width: 1.5 });
});

/** A shielded enemy's screen: an arc for each hit that it can still stop. */
export const screen = centredSprites(2, 76, 76, (ctx, arcs: number) => {
  glowLine(ctx, new Path2D(`M-20 11Q0 26 20 11${arcs > 1 ? 'M-25 15Q0 37 25 15' : ''}`), WHITE, 1.8);
});

export const bubble = centred(92, 92, (ctx) => {
  disc(ctx, 0, 0, 38, { fill: radial(ctx, 0, 0, 38, [`${GREEN}00`, `${GREEN}00`, `${GREEN}50`]) });
  glowLine(ctx, circle(38), GREEN, 1.4);
});

/** Brackets around an enemy that is about to strike, or around what struck the ship. */
export const brackets = centredSprites(2, 76, 76, (ctx, colour: string) =>
  glowLine(ctx, mirrored('M18-28H28V-18M18 28H28V18'), colour, 2),
);

const GIFT_SIGNS: Record<Gift, string> = {
  rapid: 'M0-8 6-3M0-2 6 3M0 4 6 9',
  twin: 'M5-8V8M2-4 5-9 8-4',
  spread: 'M0-9V8M3 8 9-6',
  shield: 'M0-9 7-6Q8 5 0 9',
  life: 'M0-7V7M0 0H7',
};

export const capsule = centredSprites(5, 52, 52, (ctx, gift: Gift) => {
  const colour = gift === 'life' || gift === 'shield' ? GREEN : CYAN;
  halo(ctx, 0, 0, 26, colour);
  const crystal = mirrored('M0-19 17-10V10L0 19');
  ink(ctx, { fill: linear(ctx, 0, -19, 0, 19, [WHITE, colour, colour]) }, crystal);
  glowLine(ctx, crystal, colour);
  ink(ctx, { stroke: SPACE, width: 2.6 }, mirrored(GIFT_SIGNS[gift]));
});

export const flare = centredSprites(12, 64, 64, (ctx, colour: string) => {
  halo(ctx, 0, 0, 32, colour);
  shape(ctx, 'M0-26Q2-2 30 0Q2 2 0 26Q-2 2-30 0Q-2-2 0-26Z', {
    fill: radial(ctx, 0, 0, 30, ['#fff', colour, colour]),
  });
});
