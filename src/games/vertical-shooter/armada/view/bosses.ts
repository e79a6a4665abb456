import { TAU } from '../../../../sim/maths';
import { disc, ink, linear, shape, times } from '../../../../runtime/drawing';
import { centred, centredSprites, memoize, stamp, type Ctx } from '../../../../runtime/sprites';
import { flare, paintCraft } from '../../view/craft';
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
} from '../../view/glow';
import { BOSSES, type BossId } from '../bosses';
import type { GunId } from '../fleet';
import { ION } from './hulls';

/** A boss's frame, which shots pass over: only its turrets and its core are solid. */
const FRAMES: Record<BossId, { colour: string; plates: string; ribs: string }> = {
  picket: {
    colour: RED,
    plates: 'M0-66 22-54 44-26 100-20 124 6 118 44 100 30 70 34 40 30 22 62 0 50',
    ribs: 'M0-52 30-30M46-12 96-8 112 10M48 20H66M104-18l10-26',
  },
  crusher: {
    colour: ORANGE,
    plates: 'M0-62H46L62-40H146L160-20V22L140 34H108V84L84 112 60 104 46 44 0 52',
    ribs: 'M20-62v14M36-62v14M66-26H104V20H60M70-14h24M70-2h24M70 10h24M62 100l-16 18M84 112l-8 14',
  },
  emberMoth: {
    colour: PINK,
    plates: 'M0-58 18-82 22-48Q96-104 170-66Q184-8 104 12Q132 70 86 100Q40 84 26 44L0 84',
    ribs: 'M30-30Q80-72 118-58M44-8Q80-20 110-22M40 22 60 38M104 12 50 4M150-70Q168-40 160-16',
  },
  trident: {
    colour: ION,
    plates: 'M0-88 26-44 74-48 128-70 162-10 160 60 148 104 122 96 108 22 44 28 18 60 0 118',
    ribs: 'M0-66 18-42M100-34 124-50 146-6V20M104 4h22M8 62 0 92M46-30 40 16',
  },
  leviathan: {
    colour: VIOLET,
    plates: 'M0-104 34-92 52-58 120-66 176-78 202-40 196 4 152 14 146 52 100 62 92 100 56 116 34 70 0 128',
    ribs: 'M0-86 26-76 40-46M60-42 138-48V-10H60ZM74-42v32M90-44v34M106-46v36M122-46v36M48 14H88M0 60 18 64 0 104',
  },
  carousel: {
    colour: GOLD,
    plates:
      'M0-126 22-108 48-116 61-92 89-89 92-61 116-48 108-22 126 0 108 22 116 48 92 61 89 89 61 92 48 116 22 108 0 126M0 70A70 70 0 0 0 0-70',
    ribs: 'M0-70V-40M0 70V40M70 0H40M50-50 29-29M50 50 29 29M0-96A96 96 0 0 1 0 96',
  },
  hive: {
    colour: GREEN,
    plates: 'M0-112 26-97V-67L52-52 78-67 104-52V-22L130-7V23L116 32V70L84 88 52 70V52L26 67V97L0 112',
    ribs: 'M0-52 26-67M52-52V-22L78-7 104-22M78-7V16M26-97 0-82V-52M130-7 104 8V24M26 67 0 52M0 82 26 97M78-48l13 8v14l-13 8-13-8v-14Z',
  },
  serpent: {
    colour: GREEN,
    plates: 'M0-52 26-56 62-96 56-44 78-30 56-6 52 34 34 58 30 96 16 62 0 72',
    ribs: 'M28-42 48-66M46-22 62-28M18 46 36 36M0 72V100L9 114',
  },
  manta: {
    colour: CYAN,
    plates: 'M0-124 6-60Q40-56 70-30Q130-44 200-84Q168 20 96 44Q58 48 40 60L34 98 18 62 0 56',
    ribs: 'M56-16Q120-22 176-58M104 28Q140 8 160-20M44 34l14 6M48 22l14 4M50 10l14 2',
  },
  maw: {
    colour: ORANGE,
    plates: 'M0-108Q120-112 178-48Q200 10 150 84L108 126 84 112 96 84 66 78 88 52 60 40 80 18 52 6Q44-44 0-50',
    ribs: 'M0-84Q100-86 150-44M170 8Q160 44 136 68M30-96l4 22M64-92l-2 22M98-82l-8 20M96-30Q120 0 112 44',
  },
};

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

/** A core's shutters are closed while it is guarded. */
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

export const frame = memoize(2, (boss: BossId) => {
  const { colour, plates, ribs } = FRAMES[boss];
  const { turrets, trick } = BOSSES[boss];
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
    for (const [x, y] of trick.motion === 'orbit' || trick.motion === 'snake' ? [] : turrets) {
      ink(ctx, { stroke: `${colour}50`, width: 7 }, mirrored(`M0 0 ${x} ${y}`));
      // The socket, which shows once its turret has been shot off.
      for (const side of [-x, x]) {
        disc(ctx, side, y, 17, { fill: SPACE, stroke: `${colour}90`, width: 2 });
        shape(ctx, `M${side - 12} ${y - 8}l9 6-3 7 9-3 6 9m-6-9 8-11`, { stroke: `${ORANGE}b0`, width: 1.6 });
      }
    }
  });
});

/** What a turret of the Serpent rides on. */
export const segment = centred(96, 96, (ctx) => {
  const scales = mirrored('M0-44 12-31 31-31 31-12 44 0 31 12 31 31 12 31 0 44');
  ink(ctx, { fill: '#0e2a22', stroke: `${GREEN}c0`, width: 2 }, scales);
});

/** Lies over a turret that is guarded. */
export const shield = centred(84, 84, (ctx) => {
  const plate = mirrored('M0-36 31-18V18L0 36');
  ink(ctx, { fill: '#3a4068c0' }, plate);
  glowLine(ctx, plate, WHITE, 2.2);
});

/** A whole boss about the origin, for pictures. */
export function drawBoss(ctx: Ctx, boss: BossId): void {
  stamp(ctx, frame(boss), 0, 0);
  for (const [x, y, gun] of BOSSES[boss].turrets)
    for (const side of [-1, 1]) {
      if (boss === 'serpent') stamp(ctx, segment, side * x, y);
      stamp(ctx, turret(gun), side * x, x === 0 ? side * y : y);
    }
  stamp(ctx, core(0), 0, 0);
}

/** What is left of one: it lists, and burns. */
export function drawHulk(ctx: Ctx, boss: BossId, clock: number): void {
  stamp(ctx, frame(boss), 0, 0, 0.2);
  times(7, (i) => {
    const size = 1.2 + Math.sin(clock / 20 + i * 2) * 0.5;
    stamp(ctx, flare(i % 2 ? GOLD : ORANGE), i * 50 - 150, i * 10 - 50 + (i % 2) * 50, 0, size);
  });
}
