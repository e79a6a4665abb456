import { TAU } from '../../../sim/maths';
import { block, disc, linear, oval, radial, shape } from '../../../runtime/drawing';
import { outfitsFrom, paintShapes } from '../../../runtime/outfits';
import {
  centred,
  centredSprites,
  memoize,
  placed,
  sprite,
  sprites,
  stamp,
  zoomed,
  type Ctx,
} from '../../../runtime/sprites';
import { portrait } from '../../legend';
import type { SeedKind } from '../state';
import { face, type Expression } from './faces';
import type { Outfit } from './outfits';
import { CREAM, DEEP_GREEN, GOLD, INK, OUTLINE, RED, WATER } from './palette';

export const worn = outfitsFrom(() => import('./outfits'));

/** A ladybird, rolled up. */
export const ball = centredSprites(4, 26, 26, (ctx, outfit?: Outfit) => {
  disc(ctx, 0, 0, 12.5, { fill: '#fff' });
  if (outfit) return paintShapes(ctx, outfit.ball);
  disc(ctx, 0, 0, 10, { fill: radial(ctx, -3, -2, 13, ['#ff8a70', '#ff4a3d', RED]), ...OUTLINE, width: 1.6 });
  shape(ctx, 'M-7-7A10 10 0 0 1 7-7Q0-3-7-7M0-4V10', { fill: INK, stroke: INK, width: 0.8 });
  for (const side of [-1, 1]) {
    disc(ctx, side * 5.3, 0, 1.7, { fill: INK });
    disc(ctx, side * 3.6, 5.5, 1.2, { fill: INK });
    disc(ctx, side * 3, -7.2, 1.3, { fill: '#fff' });
  }
});

export const raindrop = sprite(36, 48, (ctx) => {
  shape(ctx, 'M18 2C22 13 33 20 33 31a15 15 0 0 1-30 0C3 20 14 13 18 2Z', {
    fill: linear(ctx, 8, 6, 24, 46, ['#e0f7ff', '#8ad8ff', WATER]),
    ...OUTLINE,
  });
  shape(ctx, 'M15 15Q10 20 9 23', { stroke: '#fff', width: 2.5 });
  face(ctx, 'beaming', 18, 32, 0.45);
});

const LEAF_COLOURS = {
  green: ['#8ade4f', '#3fa843', '#237a38'],
  sticky: ['#ffe98a', '#b9cc45', '#5f9a35'],
  singed: ['#c7a064', '#8a6238', '#4e3a2c'],
};
export type LeafLook = keyof typeof LEAF_COLOURS;

/** How far the leaf's upper face lies above the middle of its sprite. */
export const LEAF_RISE_PX = 10;

function paintLeaf(ctx: Ctx, half: number, look: LeafLook): void {
  const stalk = `M${6 - half} 8Q${-half - 5} 9 ${-half - 8} 2`;
  shape(ctx, stalk, { stroke: DEEP_GREEN, width: 6 });
  shape(ctx, stalk, { stroke: '#8fd35e', width: 2.5 });
  const blade = `M${-half} 8Q${-half} 0 ${-half * 0.6} 0H${half * 0.5}Q${half * 0.85} 2 ${half + 5}-2C${half * 0.8} 16 ${half * 0.3} 23 ${-half * 0.2} 22S${-half} 18 ${-half} 8Z`;
  shape(ctx, blade, { fill: linear(ctx, 0, 0, 0, 22, LEAF_COLOURS[look]), stroke: DEEP_GREEN, width: 2.5 });
  const vein = { stroke: '#f0ffc8bb', width: 1.3 };
  for (let x = -half * 0.75; x < half * 0.45; x += 14)
    shape(ctx, `M${x + 10} 3L${x} 10l9 ${x > half * 0.2 ? 5 : 8}`, vein);
  shape(ctx, `M${2 - half} 8Q0 14 ${half - 3} 3`, { ...vein, width: 2.2 });
}

function paintBat(ctx: Ctx, { bat }: Outfit, half: number, look: LeafLook): void {
  placed(ctx, 0, 0, () => paintShapes(ctx, bat), half / 50, 1);
  if (look !== 'singed') return;
  ctx.globalCompositeOperation = 'source-atop';
  block(ctx, -half - 14, -LEAF_RISE_PX, 2 * half + 28, 40, '#5e452ec0');
}

export const leafSprite = memoize(48, (width: number, look: LeafLook, outfit?: Outfit) => {
  const half = width / 2;
  return sprite(half * 2 + 28, 40, (ctx) => {
    ctx.translate(half + 14, 20 - LEAF_RISE_PX);
    if (outfit) paintBat(ctx, outfit, half, look);
    else paintLeaf(ctx, half, look);
    if (look !== 'sticky') return;
    for (let x = 8 - half; x < half - 18; x += 17) {
      shape(ctx, `M${x}-1h17q-4 2-5 ${7 + (x & 3) * 2}q-3 5-6 0Q${x + 5} 2 ${x}-1`, {
        fill: '#ffb627',
        stroke: '#a8620c',
      });
    }
  });
});

export const hero = portrait(1, (ctx, { look, clock }) => {
  stamp(ctx, leafSprite(80, 'green', worn(look)), 0, 22);
  zoomed(ctx, 0, -12 - Math.abs(Math.sin(clock / 16)) * 14, 1.8, () => stamp(ctx, ball(worn(look)), 0, 0));
});

const SEED_ART: Record<SeedKind, { fill: string; sign: string }> = {
  wide: { fill: '#a8e86a', sign: 'M-7 0H7M-4-4L-8 0-4 4M4-4L8 0 4 4' },
  twin: { fill: '#ffa99c', sign: 'M-4.500-3a3 3 0 1 0 .1 0M4.500-3a3 3 0 1 0 .1 0' },
  sticky: { fill: '#ffc94a', sign: 'M0-7Q10 6 0 6T0-7' },
};

export const seedSprite = sprites(3, 34, 44, (ctx, kind: SeedKind) => {
  ctx.translate(17, 26);
  shape(ctx, 'M0-14Q-2-24-11-22Q-10-14 0-14Q2-26 12-24Q11-14 0-14', {
    fill: '#6fd054',
    stroke: DEEP_GREEN,
    width: 1.5,
  });
  shape(ctx, 'M0-16C9-12 14-5 14 2a14 14 0 0 1-28 0C-14-5-9-12 0-16Z', { fill: SEED_ART[kind].fill, ...OUTLINE });
  ctx.translate(0, 2);
  shape(ctx, SEED_ART[kind].sign, { ...OUTLINE, width: 2.2 });
});

export const sunRays = centred(200, 200, (ctx) => {
  for (let i = 0; i < 16; i++) {
    const ray = i % 2 ? 'M-9-54Q-7-70 0-80Q7-70 9-54' : 'M-12-54C-16-72 2-76 0-97C14-80 8-70 12-54';
    shape(ctx, ray, { fill: i % 2 ? '#ffe680' : '#ffb62e', stroke: '#e5861c', width: 2 });
    ctx.rotate(TAU / 16);
  }
});

export const sunFace = sprites(5, 124, 124, (ctx, expression: Expression) => {
  const fill = radial(ctx, 50, 46, 78, ['#fffbd0', '#ffe463', '#ffbd33']);
  disc(ctx, 62, 62, 58, { fill, stroke: '#e5861c', width: 3 });
  shape(ctx, 'M22 42Q30 22 50 16', { stroke: '#ffffffaa', width: 5 });
  face(ctx, expression, 62, 58, 1.55);
});

const PETALS = ['#ff7fa6', '#ffffff', '#ffb02e', '#b68cf5', '#ff6b5e', '#7cc8ff', '#ffe14d'];
export const PLANT_POSES = 7;

function bloom(ctx: Ctx, index: number, alive: boolean): void {
  const count = [6, 10, 12, 5, 7][index % 5] ?? 6;
  for (let i = 0; i < count; i++) {
    if (alive || i % 3) {
      const style = { fill: alive ? PETALS[index] : '#bfa583', stroke: alive ? INK : '#5d4630', width: 1.4 };
      oval(ctx, 0, alive ? -13 : -10, (alive ? 42 : 28) / count, alive ? 8 : 6, style);
    }
    ctx.rotate(TAU / count);
  }
  disc(ctx, 0, 0, 10.5, { fill: alive ? (index === 2 ? CREAM : GOLD) : '#d9c49c', ...OUTLINE, width: 1.4 });
  face(ctx, alive ? 'happy' : 'sad', 0, -0.5, 0.34);
}

/** Pose `PLANT_POSES` is wilted. Its foot is 4 px above the sprite's bottom edge. */
export const plantSprite = sprites(56, 72, 84, (ctx, index: number, pose: number) => {
  const alive = pose < PLANT_POSES;
  const lean = (pose - 3) * 1.3;
  ctx.translate(36, 80);
  oval(ctx, 0, -1, 17, 5, { fill: '#4a2c1a' });
  const stem = alive ? `M0-2Q0-28 ${lean}-50` : 'M0-2C-6-30-2-52 14-34';
  const edge = alive ? DEEP_GREEN : '#5d4630';
  const fill = alive ? '#7fd45a' : '#a8905a';
  shape(ctx, stem, { stroke: edge, width: 6.5 });
  shape(ctx, stem, { stroke: fill, width: 3.5 });
  const leaves = alive
    ? `M0-8Q-22-8 ${lean - 24}-27Q-4-27 0-8Q22-6 ${lean + 24}-24Q5-25 0-8`
    : 'M-2-16Q-18-20-21-2Q-8-4-2-16M0-9Q12-12 17 0Q5 0 0-9';
  shape(ctx, leaves, { fill, stroke: edge, width: 1.6 });
  ctx.translate(alive ? lean : 17, alive ? -54 : -25);
  ctx.rotate(alive ? lean * 0.035 : 0.7);
  bloom(ctx, index, alive);
});
