import { shape } from '../../../runtime/drawing';
import { discSprite } from '../../../runtime/particle-sprites';
import { stillBurst, type Burst } from '../../../runtime/particles';
import { floatsIn, type Reaction, type Reactions } from '../../../runtime/reactions';
import { sprite } from '../../../runtime/sprites';
import { HIT_TICKS, WATERLINE_Y, type VoyageCue } from '../state';
import { words } from '../words';
import { CREAM, GOLD, INK, inked, line, SEPIA, titleFont, WOOD } from './palette';
import { coin } from './treasure';

const drop = discSprite(10, 3.6, { fill: '#e4f1e4', ...line(1, '#24433f') });
const blot = discSprite(9, 3.4, { fill: INK });
const spark = sprite(10, 10, (ctx) => shape(ctx, 'M5 0L7 5 5 10 3 5Z', inked(GOLD, 0.6)));
const plank = sprite(24, 8, (ctx) => shape(ctx, 'M1 2H22L19 4 23 6H2Z', inked(WOOD, 1)));
const puff = sprite(34, 30, (ctx) =>
  shape(ctx, 'M9 24C-1 22 1 10 8 10C8 0 24 0 25 9C35 10 34 23 26 23Q18 31 9 24', { fill: CREAM, ...line(1, SEPIA) }),
);
const bang = sprite(60, 60, (ctx) =>
  shape(ctx, 'M30 2L35 20 52 10 42 26 58 33 41 37 47 55 32 43 20 57 20 39 2 37 18 28 8 12 25 19Z', inked('#ffd865')),
);
const doubloon = sprite(14, 12, (ctx) => coin(ctx, 7, 6));

const tossed = { speedPxPerTick: [3, 8], angle: [-2.7, -0.45], gravityPxPerTick2: 0.34, lifeTicks: [22, 38] } as const;
export const SPRAY: Burst = { ...tossed, sprites: [drop], count: 22, spreadPx: 34 };
export const SPLINTERS: Burst = { ...tossed, sprites: [plank], count: 9, spin: 0.3, spreadPx: 18 };
export const BLOTS: Burst = { ...tossed, sprites: [blot, spark], count: 6, lifeTicks: [12, 22] };
export const SPARKS: Burst = { sprites: [spark], count: 6, speedPxPerTick: [3, 6], lifeTicks: [8, 14] };
export const COINS: Burst = {
  ...tossed,
  sprites: [doubloon],
  count: 60,
  speedPxPerTick: [4, 12],
  gravityPxPerTick2: 0.2,
  lifeTicks: [60, 110],
};
export const SMOKE: Burst = {
  sprites: [puff],
  count: 1,
  speedPxPerTick: [1.5, 3],
  angle: [-1.3, -0.5],
  drag: 0.92,
  lifeTicks: [18, 26],
  size: 'grow',
};
export const BANG = stillBurst(bang, 10, 'pop');

export const say = floatsIn(titleFont, INK);

const roar = (pitch: number): Reaction => ({
  bursts: [{ ...SPRAY, y: WATERLINE_Y }],
  shakePx: 4,
  sound: 'roar',
  pitch,
});

export const reactions: Reactions<VoyageCue> = {
  docked: { sound: 'bell' },
  roar: ({ value }) => roar(1.15 - value * 0.06),
  stage: { ...roar(0.72), blow: 'hit' },
  fire: { bursts: [SMOKE] },
  hit: ({ value }) => ({ bursts: [BANG, BLOTS], flash: { ticks: HIT_TICKS }, sound: 'hit', pitch: 0.9 + value * 0.35 }),
  miss: { sound: 'splash' },
  clang: ({ y }) => ({ bursts: [SPARKS], float: say(words.floats.clang(), 22, CREAM, { y: y - 16 }), sound: 'clang' }),
  throw: { sound: 'whoosh' },
  dodged: ({ y }) => [
    { float: say(words.floats.dodged(), 28, CREAM, { y: y - 60 }) },
    { bursts: [SPRAY], sound: 'splash', pitch: 0.65 },
  ],
  dive: { bursts: [SPRAY], sound: 'splash', pitch: 0.5 },
  crash: ({ y }) => [
    { bursts: [SPLINTERS, { ...SPRAY, y: y + 20 }], sound: 'crash' },
    { shakePx: 11, flash: { ticks: 24, tint: '#8f1d1299' }, blow: 'hit' },
  ],
  beaten: ({ y, value }) => ({
    float: say(`+${value}`, 38, '#ffd865', { y: y - 110 }),
    shakePx: 5,
    sound: 'groan',
    blow: 'last',
  }),
  bubbles: { sound: 'bubbles' },
  wreck: { sound: 'bubbles' },
  treasure: ({ y }) => ({ bursts: [{ ...COINS, y: y + 60 }] }),
};
