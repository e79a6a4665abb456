import { createRandom, randomUnit } from '../../../sim/random';
import type { Picture } from '../../../runtime/art';
import { box, disc, ink, label } from '../../../runtime/drawing';
import type { Ctx } from '../../../runtime/sprites';
import { words } from './words';

const SIZE = { width: 600, height: 420 };
const FLOOR_Y = 372;
const [NAVY, CREAM] = ['#14284b', '#fff4dc'];
const METALS = ['#ffc93c', '#c5ccd6', '#e3a06a'];
const CONFETTI = ['#ffc93c', '#ff6b57', '#2fc2d9', CREAM];

function drawTrophy(ctx: Ctx, x: number, y: number): void {
  const gold = { fill: '#ffc93c', stroke: NAVY, width: 3 };
  for (const side of [-1, 1]) disc(ctx, x + side * 27, y - 52, 12, { stroke: '#ffc93c', width: 5 });
  box(ctx, x - 5, y - 30, 10, 24, 2, gold);
  box(ctx, x - 20, y - 10, 40, 10, 3, gold);
  ctx.beginPath();
  ctx.roundRect(x - 26, y - 72, 52, 48, [4, 4, 26, 26]);
  ink(ctx, gold);
  box(ctx, x - 17, y - 65, 6, 22, 3, { fill: '#fff9' });
}

/** The first three on their steps, at the end of the pier by night. */
export function podiumPicture(top: readonly { name: string; points: number; place: number }[], date: string): Picture {
  return {
    ...SIZE,
    draw(ctx) {
      box(ctx, 0, 0, SIZE.width, SIZE.height, 0, { fill: '#12294a' });
      disc(ctx, 300, 330, 235, { fill: '#1b3c69' });
      box(ctx, 0, 318, SIZE.width, 60, 0, { fill: '#0f6a7d' });
      box(ctx, 0, FLOOR_Y, SIZE.width, 48, 0, { fill: '#6d4327' });
      const random = createRandom('podium', 'confetti');
      for (let i = 0; i < 70; i++)
        box(ctx, randomUnit(random) * 600, 80 + randomUnit(random) * 230, 4 + (i % 3) * 2, 8 - (i % 3) * 2, 1, {
          fill: `${CONFETTI[i % 4]}88`,
        });
      for (let i = 0; i <= 20; i++)
        disc(ctx, i * 30, 8 + 12 * Math.abs(Math.sin((i * Math.PI) / 10)), 4, { fill: '#ffe27a' });
      label(ctx, words.title(), 300, 58, '42px Shrikhand, Cyrillic, sans-serif', { fill: CREAM }, 560);
      label(ctx, words.footer({ date }), 300, 398, '800 17px Nunito, sans-serif', { fill: CREAM });
      for (const [i, { name, points, place }] of top.entries()) {
        const [x, height] = [[300, 128, 472][i] ?? 0, 190 - place * 36];
        const y = FLOOR_Y - height;
        box(ctx, x - 82, y, 164, height, 6, { fill: METALS[place - 1], stroke: NAVY, width: 3 });
        label(ctx, `${place}`, x, y + 32, '44px Shrikhand, Georgia, serif', { fill: NAVY });
        label(ctx, words.points({ count: points }), x, y + 66, '800 18px Nunito, sans-serif', { fill: NAVY });
        label(ctx, name, x, y - 20, '800 28px Nunito, sans-serif', { fill: CREAM }, 160);
        if (place === 1) drawTrophy(ctx, x, y - 44);
      }
    },
  };
}
