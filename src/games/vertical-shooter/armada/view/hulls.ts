import { ink, linear, oval, shape } from '../../../../runtime/drawing';
import { centredSprites, type Sprite } from '../../../../runtime/sprites';
import { colourOf, enemySprite, paintCraft } from '../../view/craft';
import type { Design } from '../../view/glow';
import { glowLine, GOLD, GREEN, ORANGE, PINK, RED, VIOLET } from '../../view/glow';
import type { Kind } from '../fleet';

const STONE = '#c9a27a';
export const ION = '#5cffd6';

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
  courier: {
    colour: GOLD,
    hull: 'M0-17H11V13L6 22H0',
    wings: ['M12-13H28V-1H12ZM12 2H28V14H12Z', 'M12-12H28V0H12ZM12 3H28V15H12Z'],
    seams: 'M0-9H11M0 7H11M20-12V14',
    lamps: [[0, 15, 2.6]],
  },
  comet: {
    colour: '#bfe3ff',
    hull: 'M0-5A13 13 0 0 1 0 21',
    wings: ['M0-34 5-14 12-26 13 4H0', 'M0-28 6-15 14-32 13 4H0'],
    seams: 'M5 5l3 4',
    lamps: [[0, 10, 3]],
  },
  jelly: {
    colour: VIOLET,
    hull: 'M0-23Q22-22 23 2L15-1 8 3 0 0',
    wings: [
      'M4 3Q10 14 4 28Q5 14 2 3ZM15 1Q22 12 16 24Q17 12 13 1Z',
      'M4 3Q0 14 8 26Q3 14 7 3ZM15 1Q14 12 24 20Q17 10 18 1Z',
    ],
    seams: 'M0-16Q13-15 15-5',
    lamps: [[7, -8, 2.4]],
  },
  wraith: {
    colour: '#d8d2f0',
    hull: 'M0-21Q15-20 15-2V20L10 13 5 22 0 14',
    wings: ['M15-8 29-16 24 2 15 6Z', 'M15-8 30-4 23 8 15 6Z'],
    seams: 'M0 3H4',
    lamps: [[6, -7, 3]],
  },
  hornet: {
    colour: ORANGE,
    hull: 'M0-20 7-14 4-6 10 4 7 16 0 28',
    wings: ['M5-8Q26-30 30-14Q22-2 7-2Z', 'M5-8Q32-18 30-2Q20 4 7-2Z'],
    seams: 'M0 3H9M0 10H8M0 17H5',
    lamps: [[3, -14, 2]],
  },
} satisfies Record<string, Design>;

const isDesigned = (kind: Kind): kind is keyof typeof DESIGNS => kind in DESIGNS;

export function tintOf(kind: Kind): string {
  if (isDesigned(kind)) return DESIGNS[kind].colour;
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

const designed = centredSprites(16, 72, 72, (ctx, kind: keyof typeof DESIGNS, pose: number) =>
  paintCraft(ctx, DESIGNS[kind], pose),
);

/** `pose` is any count. */
export function hullOf(kind: Exclude<Kind, 'turret' | 'core'>, pose: number): Sprite {
  if (isDesigned(kind)) return designed(kind, pose & 1);
  if (kind === 'rock') return rock(Math.floor(pose) % 3);
  return enemySprite(kind === 'gunship' ? 'shielded' : kind, pose);
}
