import { disc, linear, oval, radial, shape } from '../../../../runtime/drawing';
import { at, centred, memoize, sprites, stamp, type Ctx, type Sprite } from '../../../../runtime/sprites';
import { eggSprite, glossyShell, peeper, POSES, shadow, sparkles } from '../../view/eggs';
import { CREAM, GOLD, INK, OUTLINE, RED } from '../../view/palette';
import { STEEL } from './emblems';

// Everything here is painted about the middle of an egg, as the original's eggs are.

const FUR = { fill: '#ee6a1f', ...OUTLINE };

function tail(ctx: Ctx, pose: number): void {
  at(ctx, 0, 0, (pose % 2) * 0.1 - 0.05, 1, () => {
    shape(ctx, 'M14 30C62 30 68-20 48-62C22-46 34-16 10-4Z', FUR);
    shape(ctx, 'M48-62C38-56 33-47 31-38l9 5 5-8 6 8 6-5Q54-50 48-62Z', { fill: '#fff', ...OUTLINE });
  });
}

function foxFace(ctx: Ctx): void {
  shape(ctx, 'M-36-8L-34-54-10-32H10L34-54 36-8 46 8 0 42-46 8Z', FUR);
  shape(ctx, 'M-29-42l12 12-12 8ZM29-42l-12 12 12 8Z', { fill: INK });
  shape(ctx, 'M-46 8Q-14 2 0 28Q14 2 46 8L0 42Z', { fill: '#fff', ...OUTLINE });
  shape(ctx, 'M-27-12l19 9q-14 8-19-9ZM27-12L8-3q14 8 19-9Z', { fill: '#fff6b0', ...OUTLINE });
  for (const x of [-16, 16]) disc(ctx, x, -4, 2.5, { fill: INK });
  oval(ctx, 0, 32, 7, 6, { fill: INK });
}

function hopper(ctx: Ctx, pose: number, way: number): void {
  shape(ctx, 'M0 40l-18 5 36 5-36 6 18 4', { stroke: INK, width: 8 });
  shape(ctx, 'M0 40l-18 5 36 5-36 6 18 4', { stroke: STEEL, width: 4 });
  stamp(ctx, eggSprite('bad', pose), 0, -10);
  ctx.scale(way, 1);
  shape(ctx, 'M14-26h22v-14l26 24-26 24V-6H14Z', { fill: '#fff', ...OUTLINE, width: 3.5 });
}

const PAINTERS = {
  long(ctx, pose) {
    shadow(ctx);
    glossyShell(ctx, ['#eaffd0', '#7fe85a', '#33b548', '#177a3a'], '#0a4a2044');
    peeper(ctx, pose, false);
    shape(ctx, 'M-12 24h24M-8 33h16', { stroke: '#fff', width: 5 });
  },
  disguised(ctx, pose) {
    tail(ctx, pose);
    stamp(ctx, eggSprite('bad', pose), 0, 0);
  },
  fox(ctx, pose) {
    shadow(ctx);
    tail(ctx, pose);
    foxFace(ctx);
  },
  sleeper(ctx, pose) {
    stamp(ctx, eggSprite('normal'), 0, 0);
    shape(ctx, 'M-27-22Q-20-62 14-58Q40-54 44-26L26-38 27-22Q0-32-27-22Z', { fill: GOLD, ...OUTLINE });
    disc(ctx, 44, -22 + (pose % 2), 7, { fill: '#fff', ...OUTLINE });
    shape(ctx, 'M-20 2q7 8 14 0M6 2q7 8 14 0', { stroke: INK, width: 3 });
    oval(ctx, 0, 21, 4, 3 + pose, { fill: INK });
  },
  hopsLeft: (ctx, pose) => hopper(ctx, pose, -1),
  hopsRight: (ctx, pose) => hopper(ctx, pose, 1),
  gold(ctx, pose) {
    disc(ctx, 0, 0, 60, { fill: radial(ctx, 0, 0, 60, ['#ffffffff', '#fff3b0cc', '#fff3b000']) });
    sparkles(ctx, pose);
    ctx.scale(0.76, 0.76);
    glossyShell(ctx, ['#fff6c8', '#f0a818', '#b8690a', '#6e3a05'], '#ffffff88');
    shape(ctx, 'M-33-2Q0 10 33-2L35 16Q0 30-35 16Z', { fill: '#7a2aa6', ...OUTLINE });
    shape(ctx, 'M0-6l16 18L0 32-16 12Z', { fill: linear(ctx, -10, 0, 10, 30, ['#fff', '#ff5f8f', RED]), ...OUTLINE });
  },
  /** All that shows of a bad egg in the dark. */
  eyes(ctx, pose) {
    for (const side of [-1, 1]) {
      oval(ctx, side * 15, 0, 13, 16, { fill: '#fff9d0' });
      disc(ctx, side * 15 + (pose % 2) * 4 - 2, 4, 6, { fill: INK });
    }
  },
} satisfies Record<string, (ctx: Ctx, pose: number) => void>;

const painted = memoize(32, (name: keyof typeof PAINTERS, pose: number): Sprite => {
  return centred(130, 132, (ctx) => PAINTERS[name](ctx, pose));
});

export const castSprite = (name: keyof typeof PAINTERS, pose = 0): Sprite =>
  painted(name, Math.floor(Math.abs(pose)) % POSES);

const CRACKS = [
  'M2-46l-6 12 8 8-5 9',
  'M34 4l-12 3-4 10-9-2',
  'M-34 14l11-5 6 9 8-6',
  'M-1-17l-12 5-3 10M-1-17l12 4 4 9',
  'M-9 12l7 10-4 9 6 15M9 15L-2 22',
];
export const GIANT_CRACKS = CRACKS.length;

export const giantEgg = sprites(2, 150, 184, (ctx, cracks: number) => {
  ctx.transform(1.85, 0, 0, 1.85, 75, 92);
  glossyShell(ctx, ['#ffffff', CREAM, '#e6c3f0', '#9a58c4'], '#54167577');
  shape(ctx, CRACKS.slice(0, cracks).join(''), { stroke: INK, width: 4 });
  shape(ctx, CRACKS.slice(0, cracks).join(''), { stroke: GOLD, width: 1.4 });
  if (cracks >= GIANT_CRACKS - 1) peeper(ctx, 0, false);
});
