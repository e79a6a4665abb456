import { TAU } from '../../../../sim/maths';
import { disc, ink, linear, oval, shape, times } from '../../../../runtime/drawing';
import { centred, centredSprites, memoize, stamp, type Ctx, type Sprite } from '../../../../runtime/sprites';
import { colourOf, enemySprite, paintCraft, type Design } from '../../view/craft';
import {
  circle,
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
} from '../../view/glow';
import type { GunId, Kind } from '../fleet';
import { SECTORS } from '../sectors';

const STONE = '#c9a27a';
const ION = '#5cffd6';

const DESIGNS = {
  mine: {
    colour: PINK,
    hull: 'M0-12A12 12 0 0 1 0 12',
    wings: [
      'M0-21 3-11M0 21 3 11M11-3 21 0 11 3M8-9 15-15 10-6M8 9 15 15 10 6',
      'M0-18 3-11M0 18 3 11M11-3 18 0 11 3M8-9 13-13 10-6M8 9 13 13 10 6',
    ],
    seams: '',
    lamps: [[0, 0, 4]],
  },
  lancer: {
    colour: ION,
    hull: 'M0-20 10-12 8 4 0 8',
    wings: ['M9-12 20-4 12 24 6 24 9 2Z', 'M9-12 22-7 14 24 8 24 9 2Z'],
    seams: 'M0-13H8',
    lamps: [[0, 13, 3.4]],
  },
  spinner: {
    colour: GREEN,
    hull: 'M0-15 13-8V8L0 15',
    wings: [
      'M5-26Q24-22 27-3L17-5Q15-15 5-17ZM5 26Q24 22 27 3L17 5Q15 15 5 17Z',
      'M0-26Q12-26 18-19L12-12Q6-17 0-17M0 26Q12 26 18 19L12 12Q6 17 0 17M23-13Q30 0 23 13L16 8V-8Z',
    ],
    seams: 'M0-9 8-4V4L0 9',
    lamps: [[0, 0, 4]],
  },
} satisfies Record<string, Design>;

/** A boss's frame, which shots pass over: only its turrets and its core are solid. */
const FRAMES = [
  {
    colour: RED,
    plates: 'M0-66 22-54 44-26 100-20 124 6 118 44 100 30 70 34 40 30 22 62 0 50',
    ribs: 'M0-52 30-30M46-12 96-8 112 10M48 20H66M104-18l10-26',
  },
  {
    colour: ORANGE,
    plates: 'M0-62H46L62-40H146L160-20V22L140 34H108V84L84 112 60 104 46 44 0 52',
    ribs: 'M20-62v14M36-62v14M66-26H104V20H60M70-14h24M70-2h24M70 10h24M62 100l-16 18M84 112l-8 14',
  },
  {
    colour: PINK,
    plates: 'M0-58 18-82 22-48Q96-104 170-66Q184-8 104 12Q132 70 86 100Q40 84 26 44L0 84',
    ribs: 'M30-30Q80-72 118-58M44-8Q80-20 110-22M40 22 60 38M104 12 50 4M150-70Q168-40 160-16',
  },
  {
    colour: ION,
    plates: 'M0-88 26-44 74-48 128-70 162-10 160 60 148 104 122 96 108 22 44 28 18 60 0 118',
    ribs: 'M0-66 18-42M100-34 124-50 146-6V20M104 4h22M8 62 0 92M46-30 40 16',
  },
  {
    colour: VIOLET,
    plates: 'M0-104 34-92 52-58 120-66 176-78 202-40 196 4 152 14 146 52 100 62 92 100 56 116 34 70 0 128',
    ribs: 'M0-86 26-76 40-46M60-42 138-48V-10H60ZM74-42v32M90-44v34M106-46v36M122-46v36M48 14H88M0 60 18 64 0 104',
  },
] as const;

const frameOf = (sector: number) => FRAMES[sector] ?? FRAMES[0];

export function tintOf(kind: Kind): string {
  if (kind === 'mine' || kind === 'lancer' || kind === 'spinner') return DESIGNS[kind].colour;
  if (kind === 'turret' || kind === 'core') return RED;
  return kind === 'rock' ? STONE : colourOf(kind === 'gunship' ? 'shielded' : kind);
}

const rock = centredSprites(3, 76, 76, (ctx, variant: number) => {
  ctx.rotate(variant * 2.1);
  const outline = new Path2D('M-8-29 14-26 28-9 25 13 9 28-13 25-28 9-25-15Z');
  ink(ctx, { fill: linear(ctx, -20, -28, 20, 28, ['#7a604c', '#241a26']) }, outline);
  shape(ctx, 'M-25-15-9-10-8-29M-9-10-2 8 25 13M-2 8-13 25', { stroke: `${STONE}80`, width: 1.2 });
  oval(ctx, 11, -8, 6, 4.5, { fill: '#241a26a0', stroke: `${STONE}70` });
  shape(ctx, 'M-18 4l5 4-2 6M6 17l6 2', { stroke: GOLD, width: 2 });
  glowLine(ctx, outline, STONE, 1.6);
});

const designed = centredSprites(6, 72, 72, (ctx, kind: keyof typeof DESIGNS, pose: number) =>
  paintCraft(ctx, DESIGNS[kind], pose),
);

const BARRELS: Partial<Record<GunId, string>> = {
  snipe: 'M0 33H3V14H0',
  trident: 'M0 33H2V14H0M7 14 11 29 15 28 12 12Z',
  beam: 'M6 14 5 36 10 34 15 10Z',
};

export const turret = centredSprites(6, 76, 88, (ctx, gun: GunId) => {
  const barrels = BARRELS[gun] ?? 'M0 28 14 25 24 16 14 10H0';
  const colour = gun === 'beam' ? ION : GOLD;
  paintCraft(
    ctx,
    {
      colour,
      hull: 'M0-22H10L22-10V8L10 19H0',
      wings: [barrels, barrels],
      seams: 'M0-13A12 12 0 0 1 0 11',
      lamps: [[0, -1, 4.5]],
    },
    0,
  );
});

/** A core's shutters are closed while a turret stands. */
export const core = centredSprites(2, 112, 112, (ctx, open: number) => {
  disc(ctx, 0, 0, 41, { fill: '#1c0a22' });
  halo(ctx, 0, 0, open ? 56 : 30, RED);
  lamp(ctx, 0, 0, open ? 15 : 8, RED);
  glowLine(ctx, circle(41), open ? RED : WHITE, 2.4);
  times(6, () => {
    ctx.rotate(TAU / 6);
    const shutter = open ? 'M-16-35H16L12-28H-12Z' : 'M-17-34H17L6-12H-6Z';
    shape(ctx, shutter, { fill: '#3a4068', stroke: open ? RED : '#aab4e0', width: 1.4 });
  });
});

export const frame = memoize(2, (sector: number) => {
  const { colour, plates, ribs } = frameOf(sector);
  return centred(420, 270, (ctx) => {
    const outline = mirrored(plates);
    ink(ctx, { fill: '#0d0d2a' }, outline);
    ink(
      ctx,
      {
        fill: linear(ctx, 0, -100, 0, 120, [`${colour}60`, `${colour}1c`, `${colour}38`]),
        stroke: `${colour}c0`,
        width: 2,
      },
      outline,
    );
    ink(ctx, { stroke: `${colour}80`, width: 1.4 }, mirrored(ribs));
    for (const [x, y] of SECTORS[sector]?.boss.turrets ?? []) {
      ink(ctx, { stroke: `${colour}50`, width: 7 }, mirrored(`M0 0 ${x} ${y}`));
      // The socket, which shows once its turret has been shot off.
      for (const side of [-x, x]) {
        disc(ctx, side, y, 17, { fill: SPACE, stroke: `${colour}90`, width: 2 });
        shape(ctx, `M${side - 12} ${y - 8}l9 6-3 7 9-3 6 9m-6-9 8-11`, { stroke: `${ORANGE}b0`, width: 1.6 });
      }
    }
  });
});

/** `pose` is any count. A turret and a core come as they first appear. */
export function hullOf(kind: Kind, pose: number): Sprite {
  if (kind === 'mine' || kind === 'lancer' || kind === 'spinner') return designed(kind, pose & 1);
  if (kind === 'rock') return rock(Math.floor(pose) % 3);
  if (kind === 'turret') return turret('trident');
  return kind === 'core' ? core(0) : enemySprite(kind === 'gunship' ? 'shielded' : kind, pose);
}

/** A whole boss about the origin, for pictures. */
export function drawBoss(ctx: Ctx, sector: number): void {
  stamp(ctx, frame(sector), 0, 0);
  for (const [x, y, gun] of SECTORS[sector]?.boss.turrets ?? [])
    for (const side of [-x, x]) stamp(ctx, turret(gun), side, y);
  stamp(ctx, core(0), 0, 0);
}
