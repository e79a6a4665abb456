import { disc, radial, shape } from '../../../runtime/drawing';
import { discSprite, sparkleSprite } from '../../../runtime/particle-sprites';
import { stillBurst, type Burst } from '../../../runtime/particles';
import { abreast, floatsIn, type Reaction, type Reactions } from '../../../runtime/reactions';
import { sprite } from '../../../runtime/sprites';
import type { EggCue } from '../rules';
import { words } from '../words';
import { CREAM, font, GOLD, INK, ORANGE, RED } from './palette';

const shard = (fill: string) =>
  sprite(16, 16, (ctx) => shape(ctx, 'M2 11L5 2 9 6 14 3 12 13Z', { fill, stroke: INK, width: 1.5 }));
const drop = (fill: string) => discSprite(10, 4, { fill, stroke: INK, width: 1 });
const feather = sprite(20, 10, (ctx) =>
  shape(ctx, 'M1 5Q10-3 19 5Q10 12 1 5M1 5H14', { fill: '#fff2a0', stroke: '#d99a12', width: 1 }),
);
const puff = sprite(44, 44, (ctx) =>
  disc(ctx, 22, 22, 22, { fill: radial(ctx, 22, 22, 22, ['#ffffffdd', '#f3eaff99', '#f3eaff00']) }),
);
const ring = discSprite(76, 35, { stroke: CREAM, width: 4 });

const thrown = {
  speedPxPerTick: [2.5, 6],
  angle: [-3.4, 0.3],
  gravityPxPerTick2: 0.3,
  lifeTicks: [22, 34],
  spreadPx: 12,
} as const;
export const SHELL: Burst = { ...thrown, sprites: [shard('#ffe14d'), shard(CREAM)], count: 8, spin: 0.3 };
export const SPLAT: Burst = { ...thrown, sprites: [shard('#62bdf7'), drop('#ffb21c'), drop('#fff')], count: 14 };
export const EMBERS: Burst = {
  ...thrown,
  sprites: [sparkleSprite(ORANGE), sparkleSprite(GOLD)],
  count: 7,
  size: 'shrink',
};
const FEATHERS: Burst = {
  sprites: [feather],
  count: 3,
  speedPxPerTick: [2, 4],
  drag: 0.9,
  gravityPxPerTick2: 0.06,
  spin: 0.1,
  lifeTicks: [30, 44],
};
export const STEAM: Burst = {
  sprites: [puff],
  count: 5,
  speedPxPerTick: [1.5, 3.5],
  angle: [-2.6, -0.5],
  drag: 0.95,
  lifeTicks: [18, 28],
  spreadPx: 18,
  size: 'grow',
};
export const GLITTER: Burst = {
  sprites: [sparkleSprite('#fff'), sparkleSprite(GOLD)],
  count: 16,
  speedPxPerTick: [2, 6],
  drag: 0.92,
  lifeTicks: [24, 40],
  size: 'shrink',
};
const STRIKE = stillBurst(ring, 10, 'grow');

export const say = floatsIn(font, INK);

export const FAULT: Reaction = { flash: { ticks: 22, tint: `${RED}88` }, sound: 'buzzer', blow: 'hit' };
export const BRAKE: Reaction = { shakePx: 9, sound: 'brake', blow: 'last' };

const tapSound = (sound: string): Reaction => ({ sound, option: 'tapSounds' });

const gift = (sound: 'life' | 'slow', fill: string, y: number): Reaction => ({
  bursts: [GLITTER],
  float: say(words.floats[sound](), 28, fill, { y: y - 10 }),
  sound,
});

const rise = (text: string, sound: string, value: number): Reaction[] => [
  { float: say(text, 44, GOLD) },
  { bursts: [GLITTER], sound, pitch: 1 + value * 0.06 },
];

export const reactions: Reactions<EggCue> = {
  strike: { bursts: [STRIKE] },
  doused: ({ y }) => [{ bursts: [{ ...STEAM, y: y - 20 }] }, { bursts: [{ ...EMBERS, y: y - 10 }] }, tapSound('douse')],
  hatched: ({ y }) => [{ bursts: [{ ...SHELL, y: y - 10 }, FEATHERS] }, tapSound('hatch')],
  splat: ({ y }) => ({
    bursts: [SPLAT],
    float: say(words.floats.oops(), 26, '#ff9c94', { y: y - 30 }),
    shakePx: 4,
    sound: 'splat',
  }),
  life: ({ y }) => gift('life', '#ffb0cf', y),
  slow: ({ y }) => gift('slow', '#9dffd8', y),
  passed: ({ y, value }) => ({ float: say(`+${value}`, value > 1 ? 22 : 18, value > 1 ? GOLD : CREAM, { y: y + 66 }) }),
  fault: ({ value }) => ({ ...FAULT, shakePx: value ? 6 : 3 }),
  faster: ({ value }) => rise(words.floats.faster(), 'whistle', value),
  multiplier: ({ value }) => rise(words.floats.streak({ value }), 'streak', value),
  over: { ...BRAKE, bursts: abreast({ ...STEAM, y: 580 }, 150, [-100, 0, 100]) },
};
