import type { View } from '../../../../runtime/art';
import { box, dice, disc, linear, oval, radial, shape, times, within, type Roll } from '../../../../runtime/drawing';
import { blit, placed, sprite, sprites, type Ctx } from '../../../../runtime/sprites';
import { nth } from '../../lists';
import { CREAM, GOLD, inked, line, RED, SEPIA, WOOD } from '../../view/palette';
import { hatch } from '../../view/paper';
import { crests, paintCloud, paintShore, STORM } from '../../view/seascape';
import { FIELD, WATERLINE_Y } from '../state';

const { width, height } = FIELD;
const HORIZON_Y = 330;
const SWELL_PX = 12;

function paintSpice(ctx: Ctx, roll: Roll): void {
  disc(ctx, 92, 226, 90, { fill: radial(ctx, 92, 226, 90, ['#fff3b0', '#fff3b000']) });
  disc(ctx, 92, 226, 32, { fill: '#f6d277', ...line(1.3, SEPIA) });
  placed(ctx, 385, HORIZON_Y, () => paintShore(ctx, roll), 0.9);
  placed(ctx, 50, HORIZON_Y, () => paintShore(ctx, roll), -0.45);
}

function paintIce(ctx: Ctx, roll: Roll): void {
  ['#7df0b855', '#b79af044', '#7de0f044'].forEach((tint, band) =>
    times(80, (i) => {
      const y = 150 + band * 34 + 26 * Math.sin(i / 9 + band * 2);
      shape(ctx, `M${i * 6} ${y}v${-roll(30, 64)}`, line(5, tint));
    }),
  );
  times(40, () => disc(ctx, roll(10, 470), roll(14, 200), roll(0.6, 1.5), { fill: CREAM }));
  for (const [x, scale] of [
    [150, 0.5],
    [48, 1.2],
    [340, 0.6],
    [428, 1.5],
  ] as const) {
    const berg = (): void => {
      shape(ctx, 'M-52 6L-40-30-26-36-10-78 8-58 20-62 34-24 44-20 54 6Z', inked('#f2f8f6', 1.2));
      shape(ctx, 'M-10-78L8-58 20-62 34-24 44-20 54 6H8L-4-26 2-44Z', { fill: '#6e9fc077' });
    };
    placed(ctx, x, HORIZON_Y, berg, scale);
  }
}

function paintEmbers(ctx: Ctx, roll: Roll): void {
  for (const [x, scale] of [
    [400, 1.25],
    [64, 0.8],
  ] as const) {
    const volcano = (): void => {
      disc(ctx, 0, -104, 80, { fill: radial(ctx, 0, -104, 80, ['#ffd865cc', '#ff7a2e00']) });
      times(7, (i) => disc(ctx, roll(-12, 12) - i * 5, -122 - i * 15, 12 + i * 3, { fill: '#33222699' }));
      shape(ctx, 'M-110 5Q-40-30-18-104L-6-99 6-105 18-102Q40-34 110 5Z', inked('#45302e'));
      shape(ctx, 'M-8-98q-4 26-16 40t-14 44M6-100q8 24 2 42t16 52M14-92q14 40 34 62', line(3.4, '#ff9a3c'));
    };
    placed(ctx, x, HORIZON_Y, volcano, scale);
  }
  times(50, () => disc(ctx, roll(10, 470), roll(30, 310), roll(0.7, 1.8), { fill: '#ffc45c' }));
}

function paintTempest(ctx: Ctx, roll: Roll): void {
  for (const x of [70, 410])
    shape(ctx, `M${x} 150l-22 76 16-4-20 58 14-4-10 48 38-62-16 2 22-60-16 4 20-58Z`, inked('#ffeeb0', 1));
  times(9, (i) => placed(ctx, i * 60, roll(120, 175), () => paintCloud(ctx, STORM), roll(0.9, 1.3)));
}

function paintMangroves(ctx: Ctx, roll: Roll): void {
  for (const [x, scale] of [
    [150, 0.5],
    [330, 0.6],
    [40, 1.3],
    [440, 1.4],
  ] as const) {
    const tree = (): void => {
      times(6, (i) => shape(ctx, `M0-56Q${(i - 2.5) * 20}-56 ${(i - 2.5) * 22} 6`, line(4, '#4a3824')));
      shape(ctx, 'M0-50V-130', line(9, '#4a3824'));
      times(7, () => oval(ctx, roll(-46, 46), roll(-160, -118), 34, 20, inked('#4f7f3c', 1)));
      times(5, () => shape(ctx, `M${roll(-60, 60)} -112v${roll(20, 56)}`, line(2, '#6f9f4c')));
    };
    placed(ctx, x, HORIZON_Y, tree, scale);
  }
}

function paintGhostFleet(ctx: Ctx, roll: Roll): void {
  disc(ctx, 250, 170, 56, { fill: '#eef1dc' });
  for (const [x, scale, turn] of [
    [170, 0.5, 0.2],
    [60, 1.1, -0.25],
    [410, 1.25, 0.18],
  ] as const) {
    const ship = (): void => {
      shape(ctx, 'M-60-34H64L44 8H-44ZM-22-34V-150h4V-34ZM26-34V-120h4V-34Z', { fill: '#39424c' });
      shape(ctx, 'M-52-136H12L4-96-8-110-20-84-34-106-46-90ZM4-108H54L46-72 34-86 22-66 10-84Z', { fill: '#66727a' });
    };
    placed(ctx, x, HORIZON_Y, ship, scale, scale, turn);
  }
  times(14, () => oval(ctx, roll(0, 480), roll(270, 360), roll(50, 110), 12, { fill: '#e4ebe655' }));
}

function paintRuins(ctx: Ctx, roll: Roll): void {
  const stone = inked('#e6dcc4', 1.2);
  for (const x of [14, 52, 90, 128, 350, 388, 426, 462]) {
    const topY = x < 140 ? 190 : roll(170, 290);
    box(ctx, x - 10, topY, 20, HORIZON_Y + 6 - topY, 0, stone);
    shape(ctx, `M${x - 4} ${topY}V${HORIZON_Y}M${x + 4} ${topY}V${HORIZON_Y}`, line(0.7, SEPIA));
  }
  shape(ctx, 'M-6 190H146V174L70 130-6 174Z', stone);
  shape(ctx, 'M190 334A54 60 0 0 1 298 334Z', inked('#c9a850', 1.2));
}

/** The seas, in the order of their table, and then a storm in any of them. */
const WEATHERS = [
  { sky: ['#8fc0c4', '#d5e0c4', '#f6dca4'], water: ['#7fbdb0', '#4f9896', '#2f6a74'], paint: paintSpice },
  { sky: ['#1f2f52', '#44688c', '#c4dcdc'], water: ['#7fa8bd', '#4a7594', '#27425f'], paint: paintIce },
  { sky: ['#38202e', '#94403a', '#f0a050'], water: ['#8f6660', '#5a4254', '#2e2438'], paint: paintEmbers },
  { sky: ['#6f9f7c', '#c4d49c', '#ecdc94'], water: ['#8fa870', '#5f7f54', '#34523c'], paint: paintMangroves },
  { sky: ['#3c4650', '#7c8a90', '#c4ccc4'], water: ['#94a4a0', '#5c7074', '#303e46'], paint: paintGhostFleet },
  { sky: ['#3a2c6c', '#a0609c', '#f4b48c'], water: ['#6fb0c0', '#3c6f9c', '#222f60'], paint: paintRuins },
  { sky: ['#2f3348', '#5b556c', '#9a9488'], water: ['#62807f', '#3f5f66', '#263c48'], paint: paintTempest },
];
export const TEMPEST = WEATHERS.length - 1;

const sky = sprites(4, width, WATERLINE_Y + 16, (ctx, weather: number, light: string | undefined) => {
  const { sky: tints, water, paint } = nth(WEATHERS, weather);
  const roll = dice(weather, 'sky');
  box(ctx, 0, 0, width + 1, HORIZON_Y, 0, { fill: linear(ctx, 0, 0, 0, HORIZON_Y, tints) });
  box(ctx, -2, HORIZON_Y, width + 4, 120, 0, { fill: nth(water, 0), ...line(1, SEPIA) });
  times(130, () => shape(ctx, `M${roll(4, 450)} ${roll(334, 424)}h${roll(6, 26)}`, line(0.8, '#1f403f66')));
  paint(ctx, roll);
  if (weather === 0) times(3, (i) => placed(ctx, 100 + i * 145, roll(140, 200), () => paintCloud(ctx, 0), 0.75));
  if (!light) return;
  const clear = `${light.slice(0, 7)}00`;
  box(ctx, 0, 0, width + 1, WATERLINE_Y, 0, {
    fill: linear(ctx, 0, 0, 0, WATERLINE_Y, [clear, light, light, light, clear]),
  });
});

const sea = sprites(4, width + 2 * SWELL_PX, height - WATERLINE_Y + 18, (ctx, weather: number) => {
  const roll = dice(weather, 'sea');
  const surface = crests(-10, 12, 30);
  shape(ctx, `${surface}V420H-10Z`, { fill: linear(ctx, 0, 0, 0, 380, nth(WEATHERS, weather).water) });
  shape(ctx, surface, line(3, '#f3f3dccc'));
  times(8, (row) => {
    const swell = crests(roll(-70, -10), 38 + row * (28 + row * 2.4), 34 + row * 7);
    placed(ctx, 0, 2, () => shape(ctx, swell, line(2, '#e9f0d83c')));
    shape(ctx, swell, line(1.1, '#14282c77'));
  });
  times(240, () => shape(ctx, `M${roll(0, 490)} ${roll(22, 370)}q6 2 ${roll(8, 20)} 0`, line(0.7, '#14282c44')));
  if (weather === 1)
    times(9, () => shape(ctx, `M${roll(20, 430)} ${roll(30, 340)}l12-7 24 1 9 6-14 6-22-1Z`, inked('#dcebee88', 0.5)));
});

/** The colours at the field's top and foot. */
export function edgesOf(weather: number): [string, string] {
  const { sky: tints, water } = nth(WEATHERS, weather);
  return [nth(tints, 0), nth(water, -1)];
}

export const drawSky = (ctx: Ctx, weather: number, light?: string): void => blit(ctx, sky(weather, light), 0, 0);

/** Hides whatever is under the waterline. */
export const drawWater = (ctx: Ctx, weather: number, { clock, calm }: View): void =>
  blit(ctx, sea(weather), SWELL_PX * ((calm ? 0 : Math.sin(clock / 45)) - 1), WATERLINE_Y - 12);

export const hulk = sprite(340, 250, (ctx) =>
  placed(
    ctx,
    170,
    226,
    () => {
      const hull = 'M-150-84H-70L-62-56H10L22-34 34-58 48-30 60-52H120L150-70Q136 10 90 40H-120Q-150-10-150-84Z';
      shape(ctx, 'M-30-56V-200M70-52V-120l8 8M-84-176H26', line(8));
      shape(ctx, 'M-30-56V-200M70-52V-120l8 8M-84-176H26', line(5, WOOD));
      shape(ctx, 'M-78-172H20L24-120 8-134-2-96-20-128-40-104-52-138-74-112Z', inked('#d9cba4'));
      shape(ctx, 'M-30-196Q-90-120-140-86M-30-196Q40-130 70-118', line(1, SEPIA));
      shape(ctx, hull, inked('#6b4a30', 2.4));
      within(ctx, hull, () => {
        times(6, (i) => shape(ctx, `M-160 ${i * 16 - 54}q160 24 320 0`, line(1)));
        hatch(ctx, -150, -14, 300, 56, 4, '#35200f99');
      });
      times(5, (i) => oval(ctx, i * 50 - 110, -26, 8, 8, { fill: '#1d130b', ...line(2, '#8a8a4a') }));
    },
    1,
    1,
    -0.16,
  ),
);

export const harbour = sprite(width, 270, (ctx) => {
  const roll = dice('harbour');
  shape(ctx, 'M6 262Q60 110 220 116T474 262Z', inked('#8fa25a'));
  shape(ctx, 'M384 236L394 60H422L432 236Z', inked(CREAM, 2));
  shape(ctx, 'M392 96H424L426 124H390ZM388 160H428L430 190H387ZM388 36L408 14 428 36Z', inked(RED));
  box(ctx, 394, 36, 28, 24, 2, inked('#ffe08a'));
  times(13, (i) => {
    const back = i < 5;
    const [x, foot, tall] = [back ? 110 + i * 50 : 34 + (i - 5) * 43, back ? 176 : 238, roll(38, 62)];
    box(ctx, x, foot - tall, 40, tall, 0, inked(nth([CREAM, '#e8c48a', '#cfe0d4', '#eab8a0'], i)));
    shape(ctx, `M${x - 4} ${foot - tall}l24-22 24 22Z`, inked(i % 3 ? '#b5502e' : '#56677a'));
    for (const left of [7, 25]) box(ctx, x + left, foot - tall + 9, 8, 11, 1, inked(GOLD, 1));
    box(ctx, x + 14, foot - 16, 12, 16, 2, inked(SEPIA, 1));
  });
  times(12, (i) => box(ctx, 22 + i * 39, 240, 9, 30, 0, inked('#5a3417')));
  box(ctx, 12, 234, 456, 12, 2, inked('#b57a3e'));
});
