import { TAU } from '../../../../sim/maths';
import { box, disc, ink, oval, shape, times } from '../../../../runtime/drawing';
import type { Ctx } from '../../../../runtime/sprites';
import { star } from '../../view/fittings';
import { CREAM, GOLD, INK, RED, SPARK } from '../../view/palette';
import type { RideId } from '../rides';

/** How one ride's board is painted. */
interface Paintwork {
  ground: string;
  second: string;
  /** The floor of the wire, which is always dark enough for sparks to show. */
  floor: string;
  /** Adds one 80 px tile of the board's pattern to the path's data. */
  tile: (x: number, y: number) => string;
  /** The ride's emblem, within 36 px of the origin. */
  emblem: (ctx: Ctx) => void;
}

export const TILE_PX = 80;

const cut = (ctx: Ctx, data: string, fill: string): void => shape(ctx, data, { fill, stroke: INK, width: 1.6 });

export const PAINTWORK: Readonly<Record<RideId, Paintwork>> = {
  helter: {
    ground: '#8f231d',
    second: '#b8573d',
    floor: '#101c38',
    tile: (x, y) => `M${x} ${y + 40}l40-40h40l-80 80Zm40 40l40-40v40Z`,
    emblem(ctx) {
      cut(ctx, 'M-17 32L-9-16H9L17 32Z', CREAM);
      for (const y of [-12, 4, 20])
        cut(ctx, `M${-15 - y / 5} ${y + 8}l${30 + y / 2.5}-10v7l${-30 - y / 2.5} 10Z`, '#2f6fc0');
      cut(ctx, 'M-14-16L0-30 14-16Z', GOLD);
      cut(ctx, 'M0-30v-8l10 3-10 3', SPARK);
    },
  },
  dodgems: {
    ground: '#15606b',
    second: '#23808a',
    floor: '#0c1626',
    tile: (x, y) => `M${x} ${y}h40v80h40v-40h-80Z`,
    emblem(ctx) {
      shape(ctx, 'M-18 6V-28l12-4', { stroke: CREAM, width: 2 });
      star(ctx, -5, -31, 7, 4);
      ink(ctx, { fill: GOLD });
      disc(ctx, -4, -6, 7, { fill: '#ffd9b0', stroke: INK, width: 1.6 });
      cut(ctx, 'M-26 16V-2q4-6 10 0v6H4q20-8 24 12Z', '#f0a030');
      box(ctx, -30, 14, 62, 9, 4, { fill: INK, stroke: CREAM });
    },
  },
  windmills: {
    ground: '#3b6a2a',
    second: '#548636',
    floor: '#111d30',
    tile: (x, y) => `M${x + 40} ${y + 40}v-40l20 20Zh40l-20 20Zv40l-20-20Zh-40l20-20Z`,
    emblem(ctx) {
      shape(ctx, 'M0-6V34', { stroke: CREAM, width: 4 });
      ctx.translate(0, -6);
      for (const fill of [RED, CREAM, GOLD, SPARK]) {
        cut(ctx, 'M0 0V-28L15-13Z', fill);
        ctx.rotate(TAU / 4);
      }
      disc(ctx, 0, 0, 4, { fill: GOLD, stroke: INK });
    },
  },
  teacups: {
    ground: '#a8466e',
    second: '#c66b8c',
    floor: '#1d1233',
    tile: (x, y) => [20, 60].map((at) => `M${x + at - 12} ${y + at}a12 12 0 1 0 24 0a12 12 0 1 0-24 0`).join(''),
    emblem(ctx) {
      shape(ctx, 'M17-6q20-8 14 8t-18 12M-19 4q-10 0-12-14', { stroke: CREAM, width: 5 });
      oval(ctx, 0, 5, 22, 19, { fill: CREAM, stroke: INK, width: 1.6 });
      cut(ctx, 'M-12-12q12-14 24 0Z', SPARK);
      disc(ctx, 0, -21, 3.5, { fill: GOLD, stroke: INK });
      times(5, (i) =>
        disc(ctx, Math.sin((i * TAU) / 5) * 6, 6 + Math.cos((i * TAU) / 5) * 6, 3.6, { fill: '#2f6fc0' }),
      );
    },
  },
  ghosts: {
    ground: '#2c2447',
    second: '#40365f',
    floor: '#0a1a16',
    tile: (x, y) => `M${x + 2} ${y + 2}h76v36h-76Zm-2 40h38v36h-38Zm42 0h38v36h-38Z`,
    emblem(ctx) {
      cut(ctx, 'M-20 28V2l-9-12 10 2q2-22 19-22t19 22l10-2-9 12v26l-8-7-6 8-6-8-6 8-6-8Z', '#dcf7e4');
      for (const x of [-7, 7]) oval(ctx, x, -11, 3.4, 5, { fill: INK });
      oval(ctx, 0, 4, 5, 7, { fill: INK });
    },
  },
  boats: {
    ground: '#1f5596',
    second: '#3c7cba',
    floor: '#0b1428',
    tile: (x, y) => [12, 52].map((at) => `M${x} ${y + at}q20-16 40 0t40 0v16q-20 16-40 0t-40 0Z`).join(''),
    emblem(ctx) {
      shape(ctx, 'M0-20V28M-12-10h24M-24 8q4 20 24 20T24 8', { stroke: INK, width: 9 });
      shape(ctx, 'M0-20V28M-12-10h24M-24 8q4 20 24 20T24 8', { stroke: GOLD, width: 6 });
      disc(ctx, 0, -26, 6, { stroke: GOLD, width: 4 });
      cut(ctx, 'M-31 13l5-13 10 10ZM31 13l-5-13-10 10Z', GOLD);
    },
  },
  mirrors: {
    ground: '#5d6486',
    second: '#8791b3',
    floor: '#170f2e',
    tile: (x, y) => `M${x + 20} ${y}l20 40-20 40-20-40Zm40 0l20 40-20 40-20-40Z`,
    emblem(ctx) {
      cut(ctx, 'M-10-26L0-36 10-26ZM-14 35l14-12 14 12Z', GOLD);
      oval(ctx, 0, 0, 21, 29, { fill: GOLD, stroke: INK, width: 1.6 });
      oval(ctx, 0, 0, 16, 24, { fill: '#cfeaff', stroke: INK });
      shape(ctx, 'M-9 2L6-14M-6 11L10-6', { stroke: '#fff', width: 3.5 });
    },
  },
  tower: {
    ground: '#33200f',
    second: '#6b4520',
    floor: '#1a0c24',
    tile: (x, y) => `M${x} ${y}h80v6h-6l-30 34 36 40h-9l-31-35-31 35h-9l36-40-30-34h-6Zm15 6l25 29 25-29Z`,
    emblem(ctx) {
      cut(ctx, 'M4-4L-10 16H-1L-6 36 15 8H4L11-4Z', GOLD);
      cut(ctx, 'M-20 0a11 11 0 0 1-1-21 15 15 0 0 1 27-5 12 12 0 0 1 17 8 9 9 0 0 1-2 18Z', '#9aa6c4');
    },
  },
  gallopers: {
    ground: '#8a5a14',
    second: '#b07d26',
    floor: '#1b1030',
    tile: (x, y) => `M${x} ${y}h40v60a20 20 0 0 1-40 0Z`,
    emblem(ctx) {
      shape(ctx, 'M-2-36V36', { stroke: GOLD, width: 3 });
      cut(ctx, 'M-20-4q-12-4-12 14 6-8 12-8Z', RED);
      cut(
        ctx,
        'M-21-4Q-6-9 6-6L12-26l4 4 14 9-3 6-8-3-1 14 12 4-3 12-4-1 1-7-12 0q-12 3-22-1l-6 6-9 8-3-3 8-10Z',
        CREAM,
      );
      cut(ctx, 'M-10-7h14v8q-7 6-14 0ZM12-26L3-8l-3-4 6-13Z', RED);
    },
  },
  caterpillar: {
    ground: '#1d5a3a',
    second: '#2c7549',
    floor: '#14122c',
    tile: (x, y) => `M${x + 4} ${y + 76}q-4-72 72-72 4 72-72 72Z`,
    emblem(ctx) {
      times(5, (i) =>
        disc(ctx, i * 11 - 25, 12 - Math.sin(i * 1.3) * 9, 10, {
          fill: i % 2 ? GOLD : '#9be05a',
          stroke: INK,
          width: 1.6,
        }),
      );
      shape(ctx, 'M17-8l-5-16M25-8l5-16', { stroke: CREAM, width: 2 });
      disc(ctx, 21, 1, 13, { fill: RED, stroke: INK, width: 1.6 });
      shape(ctx, 'M17-4v3M26-4v3M16 6q5 5 11 0', { stroke: CREAM, width: 2.4 });
    },
  },
  skyWheel: {
    ground: '#2a3f7e',
    second: '#3e58a0',
    floor: '#0a0f24',
    tile: (x, y) =>
      `M${x + 20} ${y + 6}q0 14 14 14-14 0-14 14 0-14-14-14 14 0 14-14Zm40 46q0 8 8 8-8 0-8 8 0-8-8-8 8 0 8-8Z`,
    emblem(ctx) {
      shape(ctx, 'M0-34v12M-18-10V8M18-10V8', { stroke: CREAM, width: 2.5 });
      cut(ctx, 'M-25-9Q0-36 25-9Z', RED);
      for (const x of [-7, 8]) disc(ctx, x, 2, 6, { fill: '#ffd9b0', stroke: INK, width: 1.6 });
      cut(ctx, 'M-24 7H24Q22 29 0 29T-24 7Z', GOLD);
    },
  },
  cakewalk: {
    ground: '#6a3a7e',
    second: '#8a55a0',
    floor: '#0d1826',
    tile: (x, y) => `M${x} ${y + 30}l40-30 40 30v30l-40-30-40 30Z`,
    emblem(ctx) {
      cut(ctx, 'M-28 30V8h56v22ZM-19 8V-10h38V8Z', '#e0a060');
      cut(ctx, 'M-28 8h56v6q-7 9-14 0-7 9-14 0-7 9-14 0-7 9-14 0ZM-19-11h38v6q-6 8-13 0-6 8-12 0-7 8-13 0Z', CREAM);
      disc(ctx, 0, -19, 8, { fill: RED, stroke: INK, width: 1.6 });
    },
  },
  dropTower: {
    ground: '#3a4450',
    second: '#56636f',
    floor: '#160d20',
    tile: (x, y) => `M${x + 4} ${y}h6v80h-6Zm66 0h6v80h-6Zm-60 16h60v6h-60Zm0 40h60v6h-60Z`,
    emblem(ctx) {
      cut(ctx, 'M-30-6Q-28-34 0-34T30-6q-8-7-15 0-8-7-15 0-8-7-15 0-7-7-15 0Z', '#f0a030');
      shape(ctx, 'M-30-6L0 18 30-6M-15-6L0 18 15-6M0 22v8l-6 6m6-6l6 6', { stroke: CREAM, width: 1.8 });
      disc(ctx, 0, 18, 6, { fill: '#ffd9b0', stroke: INK, width: 1.6 });
    },
  },
  pirates: {
    ground: '#4a2c1c',
    second: '#654028',
    floor: '#08182a',
    tile: (x, y) => `M${x} ${y + 2}h58v22h-58Zm62 0h18v22h-18Zm-62 26h18v24h-18Zm22 0h58v24h-58Zm-22 28h80v22h-80Z`,
    emblem(ctx) {
      shape(ctx, 'M-26 12L26 32M26 12L-26 32', { stroke: CREAM, width: 6 });
      cut(ctx, 'M-10 16V8Q-20 2-19-12h38Q20 2 10 8v8Z', CREAM);
      cut(ctx, 'M-32-11Q-18-14-14-26 0-38 14-26 18-14 32-11Z', RED);
      for (const x of [-8, 8]) disc(ctx, x, -2, 5, { fill: INK });
    },
  },
  dipper: {
    ground: '#5a1430',
    second: '#84304a',
    floor: '#0b1224',
    tile: (x, y) => `M${x} ${y + 80}V${y}h80v80h-8V${y + 44}a32 32 0 0 0-64 0v36Z`,
    emblem(ctx) {
      shape(ctx, 'M-34 6Q0 10 32 34M-24 8v26M-6 12v22M12 21v13', { stroke: CREAM, width: 3 });
      ctx.rotate(0.35);
      shape(ctx, 'M-18-14l-5-16M-8-14l3-16M2-14l-2-16M12-14l5-16', { stroke: '#ffd9b0', width: 3 });
      for (const x of [-13, 7]) disc(ctx, x, -18, 6, { fill: '#ffd9b0', stroke: INK, width: 1.6 });
      cut(ctx, 'M-25-12H14Q28-8 28 6H-25Z', SPARK);
    },
  },
};
