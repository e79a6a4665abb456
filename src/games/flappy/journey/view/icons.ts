import { disc, shape } from '../../../../runtime/drawing';
import { memoize, sprite } from '../../../../runtime/sprites';
import { CORAL, CREAM, INK, MUSTARD, round } from '../../view/paper';
import type { FeatherId } from '../feathers';

type Piece = readonly [outline: string, fill: string];

/** A bird's head in profile, on a disc of `sky`. The head is a circle about (28, 30). */
interface Portrait {
  sky: string;
  head: string;
  beak: Piece;
  behind?: readonly Piece[];
  marks: readonly Piece[];
}

const BUST = 'M14 30a14 14 0 1 1 27 6q-2 12 5 30H6q10-18 8-36Z';
const BIB = 'M41 36q-2 12 5 30H24q-2-22 17-30Z';
const CAP = 'M14 30a14 14 0 0 1 27-6q-14-2-27 6Z';
const MASK = 'M15 27l26-3 1 8-27 3Z';
const CHEEK = round(26, 35, 6);
const SHORT = 'M40 26l12 5-12 4Z';
const DAGGER = 'M40 25l22 6-22 4Z';
const HOOK = 'M39 24q20-1 20 14l-6-4-14 1Z';
const FLAT = 'M39 26q8 6 19 5q2 7-19 6Z';
const SPIKES = 'M16 26L4 18l13-1-6-11 13 6 3-10 8 16Z';
const DARK = '#2c2a44';

const PORTRAITS: Readonly<Record<FeatherId, Portrait>> = {
  albatross: {
    sky: '#5aa9dd',
    head: '#fff',
    beak: [HOOK, '#ffb59e'],
    behind: [['M20 52L-2 30l2 26Z', DARK]],
    marks: [],
  },
  kingfisher: {
    sky: '#c8ecee',
    head: '#1487c9',
    beak: [DAGGER, DARK],
    marks: [
      [BIB, '#ff8a33'],
      [CHEEK, CREAM],
    ],
  },
  hummingbird: { sky: '#ffd9e6', head: '#2fb57c', beak: ['M40 28l23-4-23 8Z', DARK], marks: [[BIB, '#e5307a']] },
  swift: {
    sky: '#ffb347',
    head: '#54445a',
    beak: ['M40 27l7 4-7 3Z', DARK],
    behind: [['M20 54Q-4 40 6 6q4 26 18 32Z', '#54445a']],
    marks: [[round(37, 39, 4), CREAM]],
  },
  wren: {
    sky: '#bfe3a0',
    head: '#a8703f',
    beak: [SHORT, DARK],
    behind: [['M14 56L2 26l9-2 8 24Z', '#7d4f2c']],
    marks: [
      [BIB, '#e9c995'],
      ['M20 23l18-2v3l-18 2Z', CREAM],
    ],
  },
  magpie: {
    sky: '#8fe0d4',
    head: DARK,
    beak: [SHORT, '#777'],
    marks: [
      ['M11 50q16-8 32 2l3 14H6Z', '#fff'],
      [round(53, 38, 4), MUSTARD],
    ],
  },
  owl: {
    sky: '#3b3a80',
    head: '#b98552',
    beak: ['M0 0', DARK],
    behind: [['M15 26L12 8l14 10h4L43 8l-2 18Z', '#b98552']],
    marks: [
      [round(22, 29, 7) + round(34, 29, 7), CREAM],
      [round(22, 28, 3), INK],
      ['M25 34h6l-3 8Z', MUSTARD],
    ],
  },
  swallow: {
    sky: '#ffe9b0',
    head: '#23468f',
    beak: [SHORT, DARK],
    marks: [
      [BIB, CREAM],
      [round(36, 38, 6), '#d8452f'],
    ],
  },
  peacock: {
    sky: '#2f9e78',
    head: '#1f55d1',
    beak: [SHORT, CREAM],
    behind: [[`M26 18L15 9M27 18V6M29 18L39 8${round(14, 10, 4)}${round(27, 6, 4)}${round(40, 9, 4)}`, MUSTARD]],
    marks: [['M26 32h13v3H26Z', CREAM]],
  },
  raven: { sky: MUSTARD, head: DARK, beak: ['M38 22q16 0 22 11l-22 3Z', '#55536e'], marks: [] },
  starling: {
    sky: '#d9c2f2',
    head: '#45306e',
    beak: [SHORT, MUSTARD],
    marks: [
      [round(20, 38, 1.5) + round(30, 44, 1.5) + round(20, 51, 1.5) + round(35, 54, 1.5) + round(22, 25, 1.5), CREAM],
    ],
  },
  woodpecker: {
    sky: '#a8d08a',
    head: CREAM,
    beak: [DAGGER, '#777'],
    behind: [['M18 28L3 12l26 4Z', '#e02f2f']],
    marks: [
      [CAP, '#e02f2f'],
      ['M14 36l24 2-14 6-4 22H6Z', DARK],
    ],
  },
  duck: {
    sky: '#a9dcf5',
    head: '#1c8a55',
    beak: [FLAT, MUSTARD],
    marks: [
      ['M12 47h29l5 19H6Z', '#8a5336'],
      ['M13 45h28v4H12Z', '#fff'],
    ],
  },
  goose: {
    sky: '#f7c59a',
    head: DARK,
    beak: [FLAT, '#ff8a33'],
    marks: [['M22 28q6 10 16 12l-4 6q-14-2-12-18Z', '#fff']],
  },
  hen: {
    sky: '#fff0b3',
    head: '#d9853b',
    beak: [SHORT, MUSTARD],
    behind: [[round(19, 16, 5) + round(27, 12, 6) + round(35, 15, 5), '#e02f2f']],
    marks: [[round(40, 40, 4.5), '#e02f2f']],
  },
  cuckoo: {
    sky: '#f5a9b8',
    head: '#7f8ba6',
    beak: [SHORT, MUSTARD],
    marks: [
      [BIB, CREAM],
      ['M28 47h13v2H28ZM25 53h17v2H25ZM24 59h20v2H24Z', DARK],
    ],
  },
  stork: { sky: '#9fb4f0', head: '#fff', beak: ['M39 26l24 14-24-5Z', CORAL], marks: [['M11 50q10 0 16 16H6Z', DARK]] },
  phoenix: {
    sky: '#5a1f4d',
    head: '#f2542d',
    beak: ['M39 24q14 0 13 13l-5-4-8 1Z', MUSTARD],
    behind: [[SPIKES, MUSTARD]],
    marks: [
      [BIB, MUSTARD],
      [MASK, '#ff9140'],
    ],
  },
  pelican: { sky: '#6dc0c8', head: '#fff', beak: ['M39 25l24 6Q58 54 38 42Z', '#ffb347'], marks: [] },
  parrot: {
    sky: '#ffe066',
    head: '#e02f2f',
    beak: ['M38 20q18 0 14 22l-6-8-8 4Z', CREAM],
    marks: [
      [CHEEK, '#fff'],
      ['M11 50q10 0 16 16H6Z', '#1f55d1'],
    ],
  },
  dove: { sky: '#b79fd8', head: '#fff', beak: [SHORT, CORAL], marks: [['M48 32q12 0 12 14q-12-2-12-14Z', '#2f8468']] },
  robin: { sky: '#cde6f2', head: '#8a6a4c', beak: [SHORT, DARK], marks: [[BIB + round(36, 34, 7), '#f2642d']] },
  roc: {
    sky: '#d0562c',
    head: '#e8cf96',
    beak: [HOOK, DARK],
    behind: [[SPIKES, '#573022']],
    marks: [['M26 21l16 4v3l-16-3Z', DARK]],
  },
  goldfinch: {
    sky: '#2fa39b',
    head: '#ffd23f',
    beak: [SHORT, CREAM],
    marks: [
      [CAP, DARK],
      [round(37, 31, 5), '#e02f2f'],
    ],
  },
  lyrebird: {
    sky: '#f4e2ee',
    head: '#6b5a6e',
    beak: [SHORT, DARK],
    behind: [['M14 58Q-6 30 12 6q-8 24 8 44ZM18 50Q8 20 30 4Q16 22 24 46Z', MUSTARD]],
    marks: [],
  },
};

const isFeather = (id: string): id is FeatherId => Object.hasOwn(PORTRAITS, id);

export const icon = memoize(Object.keys(PORTRAITS).length, (id: string) => {
  const { sky, head, beak, behind = [], marks } = PORTRAITS[isFeather(id) ? id : 'wren'];
  return sprite(64, 64, (ctx) => {
    ctx.save();
    disc(ctx, 32, 32, 31, { fill: sky });
    ctx.clip();
    for (const [outline, fill] of [...behind, beak, [BUST, head] as const])
      shape(ctx, outline, { fill, stroke: INK, width: 1.3 });
    for (const [outline, fill] of marks) shape(ctx, outline, { fill });
    disc(ctx, 34, 28, 3, { fill: INK, stroke: CREAM, width: 1.3 });
    ctx.restore();
    disc(ctx, 32, 32, 30.5, { stroke: INK, width: 2 });
  });
});
