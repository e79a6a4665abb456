import { box, disc, label, linear, oval, shape } from '../../../runtime/drawing';
import { stamp, zoomed, type Ctx } from '../../../runtime/sprites';
import { BACKDROP } from '../../contract';
import type { Kind } from '../state';
import { words } from '../words';
import { eggSprite } from './eggs';
import { rivet, warningStripes } from './factory';
import { CREAM, GOLD, INK, PURPLE } from './palette';

const { width: WIDTH, height: HEIGHT } = BACKDROP;
const FLOOR_Y = 850;
const EDGE = { stroke: '#6b4489', width: 4 };

export function gear(ctx: Ctx, x: number, y: number, radius: number, fill: string): void {
  const teeth = Math.round(radius / 9) + 5;
  ctx.beginPath();
  for (let i = 0; i < teeth * 4; i++) {
    const reach = i % 4 < 2 ? radius : radius * 0.82;
    const angle = (i / (teeth * 4)) * Math.PI * 2;
    ctx.lineTo(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach);
  }
  ctx.closePath();
  ctx.fillStyle = fill;
  ctx.fill();
  disc(ctx, x, y, radius * 0.52, { stroke: '#ffffff66', width: radius * 0.12 });
  disc(ctx, x, y, radius * 0.18, { fill: '#54167555' });
}

function tallWindow(ctx: Ctx, x: number): void {
  const frame = `M${x} 470V250a85 85 0 0 1 170 0V470Z`;
  shape(ctx, `M${x} 470h170l170 380h-250Z`, { fill: '#fffbe038' });
  shape(ctx, frame, { fill: linear(ctx, 0, 160, 0, 470, ['#9fdcff', '#e6f7ff', '#fff6cf']) });
  for (const [dx, y, r] of [
    [48, 372, 24],
    [80, 360, 32],
    [116, 374, 22],
  ] as const)
    disc(ctx, x + dx, y, r, { fill: '#fff' });
  shape(ctx, `${frame}M${x + 85} 165V470M${x} 270h170M${x} 370h170`, { stroke: '#8d63ad', width: 9 });
  box(ctx, x - 16, 466, 202, 16, 5, { fill: '#8d63ad' });
}

function pipe(ctx: Ctx, path: string, colour: string): void {
  shape(ctx, path, { stroke: EDGE.stroke, width: 42 });
  shape(ctx, path, { stroke: colour, width: 34 });
  ctx.translate(-5, -6);
  shape(ctx, path, { stroke: '#ffffff66', width: 7 });
  ctx.translate(5, 6);
}

function gauge(ctx: Ctx, x: number, y: number): void {
  disc(ctx, x, y, 38, { fill: GOLD, ...EDGE });
  disc(ctx, x, y, 28, { fill: CREAM, ...EDGE, width: 2 });
  shape(ctx, `M${x + 8} ${y - 19}a21 21 0 0 1 13 19`, { stroke: '#e8736f', width: 6 });
  shape(ctx, `M${x} ${y}l12-15`, { stroke: INK, width: 4 });
}

function conveyor(ctx: Ctx, kinds: readonly Kind[]): void {
  for (let x = 90; x < WIDTH; x += 284) box(ctx, x, 790, 26, 110, 0, { fill: '#8d63ad', ...EDGE });
  kinds.forEach((kind, i) => zoomed(ctx, 50 + i * 100, 712, 0.85, () => stamp(ctx, eggSprite(kind, i), 0, 0)));
  box(ctx, -10, 752, WIDTH + 20, 50, 0, { fill: PURPLE, ...EDGE });
  for (let x = 25; x < WIDTH; x += 50) {
    disc(ctx, x, 777, 18, { fill: linear(ctx, 0, 759, 0, 795, ['#fff', '#a790c4']) });
    rivet(ctx, x, 777, 5);
  }
}

function crate(ctx: Ctx, x: number, y: number): void {
  for (let i = 0; i < 4; i++) oval(ctx, x + 27 + i * 35, y + 2, 16, 23, { fill: '#7cc6f7', ...EDGE, width: 3 });
  box(ctx, x, y, 160, 92, 6, { fill: '#efc27d', ...EDGE });
  shape(ctx, `M${x} ${y + 20}h160M${x} ${y + 72}h160`, { ...EDGE, width: 2 });
  label(ctx, words.signs.gradeA(), x + 80, y + 48, '900 26px sans-serif', { fill: '#8a5a24' }, 130);
}

export function backdrop(ctx: Ctx): void {
  box(ctx, 0, 0, WIDTH, HEIGHT, 0, { fill: linear(ctx, 0, 0, 0, FLOOR_Y, ['#e0c4f0', '#f6e6f3', '#fbeed8']) });
  for (let row = 0; row * 50 < FLOOR_Y; row++) {
    for (let x = (row % 2) * -50; x < WIDTH; x += 100)
      box(ctx, x + 2, row * 50 + 2, 96, 46, 5, { fill: (x + row * 150) % 350 ? '#ffffff2e' : '#b88ad622' });
  }
  box(ctx, 0, 600, WIDTH, FLOOR_Y - 600, 0, { fill: '#b88ad655' });
  gear(ctx, 40, 560, 130, '#c7a4de');
  gear(ctx, 215, 640, 76, '#f3cf6a');
  gear(ctx, 1560, 590, 110, '#f3cf6a');
  gear(ctx, 1400, 655, 72, '#c7a4de');
  for (const x of [270, 715, 1160]) tallWindow(ctx, x);
  pipe(ctx, 'M-20 70H1620', '#b48ad2');
  pipe(ctx, 'M150 70V300q0 50-50 50H-20', GOLD);
  pipe(ctx, 'M1460 70V380q0 50 50 50H1620', GOLD);
  for (let x = 150; x < WIDTH; x += 262) box(ctx, x - 28, 42, 56, 56, 10, { fill: '#8d63ad', ...EDGE });
  gauge(ctx, 150, 220);
  gauge(ctx, 1460, 260);
  box(ctx, 0, FLOOR_Y, WIDTH, HEIGHT - FLOOR_Y, 0, {
    fill: linear(ctx, 0, FLOOR_Y, 0, HEIGHT, ['#a57fc4', '#7e559f']),
  });
  for (let x = -800; x < WIDTH + 800; x += 130)
    shape(ctx, `M${x} ${FLOOR_Y}L${x + (x - 800) * 0.35} ${HEIGHT}`, { stroke: '#ffffff22', width: 3 });
  warningStripes(ctx, 0, FLOOR_Y - 12, WIDTH, 22);
  conveyor(
    ctx,
    Array.from({ length: 16 }, (_, i) => (i === 3 || i === 13 ? 'chick' : i === 11 ? 'bad' : 'normal')),
  );
  crate(ctx, 60, 880);
  crate(ctx, 240, 896);
  crate(ctx, 1350, 886);
}
