import { TAU } from '../../../sim/maths';
import { box, disc, ink, linear, oval, scatter, shape } from '../../../runtime/drawing';
import { stamp, zoomed, type Ctx } from '../../../runtime/sprites';
import { BACKDROP } from '../../contract';
import { words } from '../words';
import { boss, dial, glow, grain, lamp, plaque, star } from './fittings';
import { bolt } from './live';
import { BRASS, CREAM, GOLD, INK, STEEL } from './palette';

const { width: WIDTH, height: HEIGHT } = BACKDROP;
const COUNTER_Y = 850;
const coilGlow = glow(260, '#54c4ff');

function bigWheel(ctx: Ctx, x: number, y: number, radius: number): void {
  const iron = { stroke: '#4a3f78', width: 4 };
  shape(ctx, `M${x - 130} ${COUNTER_Y}L${x} ${y}l130 ${COUNTER_Y - y}`, { ...iron, width: 12 });
  for (const share of [1, 0.88, 0.4]) disc(ctx, x, y, radius * share, iron);
  for (let i = 0; i < 16; i++) {
    const [across, down] = [Math.cos((i * TAU) / 16) * radius, Math.sin((i * TAU) / 16) * radius];
    shape(ctx, `M${x} ${y}l${across} ${down}`, { ...iron, width: 2 });
    box(ctx, x + across - 16, y + down + 4, 32, 26, 9, { fill: i % 2 ? '#8a3a52' : '#3a6088' });
    for (const share of [0.4, 0.64, 0.88]) stamp(ctx, lamp, x + across * share, y + down * share);
  }
}

function tent(ctx: Ctx, x: number, y: number, size: number): void {
  for (let i = -4; i < 4; i++) {
    const stripe = `M${x} ${y}Q${x + i * size * 0.4} ${y + size * 2} ${x + i * size} ${y + size * 3}V${COUNTER_Y}h${size}V${y + size * 3}Q${x + (i + 1) * size * 0.4} ${y + size * 2} ${x} ${y}`;
    shape(ctx, stripe, { fill: i % 2 ? '#6e2a44' : '#9a7f8c' });
  }
  const [eaves, door] = [y + size * 3, size * 1.3];
  box(ctx, x - size * 4, eaves, size * 8, COUNTER_Y - eaves, 0, {
    fill: linear(ctx, 0, eaves, 0, COUNTER_Y, ['#1c1030a0', '#1c103010']),
  });
  shape(
    ctx,
    `M${x} ${eaves + 10}Q${x - door * 0.2} ${COUNTER_Y - 50} ${x - door} ${COUNTER_Y}h${door * 2}Q${x + door * 0.2} ${COUNTER_Y - 50} ${x} ${eaves + 10}`,
    {
      fill: linear(ctx, 0, eaves, 0, COUNTER_Y, ['#ffb45c', '#ffe9b8']),
      stroke: '#3a1626',
      width: 3,
    },
  );
  for (let i = -4; i < 4; i++)
    shape(ctx, `M${x + i * size} ${eaves - 1}a${size / 2} ${size * 0.4} 0 0 0 ${size} 0`, {
      fill: i % 2 ? '#8a3450' : '#b99aa2',
    });
  shape(ctx, `M${x} ${y}v-36l30 9-30 9`, { fill: GOLD, stroke: '#4a3f78', width: 2 });
  for (let i = -4; i <= 4; i++) stamp(ctx, lamp, x + i * size, y + size * 3);
}

/** A sparking coil, standing with its foot at the origin. */
export function coil(ctx: Ctx): void {
  const round = (half: number, colours: readonly string[]) => ({
    fill: linear(ctx, -half, 0, half, 0, colours),
    stroke: INK,
  });
  stamp(ctx, coilGlow, 0, -215);
  box(ctx, -52, -26, 104, 26, 6, round(52, BRASS));
  box(ctx, -5, -200, 10, 40, 0, round(5, STEEL));
  for (let y = -34; y > -176; y -= 7) box(ctx, -26, y, 52, 8, 4, round(26, ['#ffd9b0', '#d9803c', '#5a2c10']));
  for (let i = 0; i < 6; i++) {
    const end = { x: Math.cos(i * 0.72 - 3.4) * 100, y: -215 + Math.sin(i * 0.72 - 3.4) * (70 + scatter(i) * 40) };
    bolt(ctx, { a: { x: 0, y: -215 }, b: end }, i, 1.6, 8);
  }
  oval(ctx, 0, -184, 44, 10, round(44, BRASS));
  boss(ctx, 0, -218, 26, STEEL);
}

export function nightFair(ctx: Ctx): void {
  box(ctx, 0, 0, WIDTH, HEIGHT, 0, { fill: linear(ctx, 0, 0, 0, COUNTER_Y, ['#0a1030', '#1c1c4c', '#5a2c54']) });
  for (let i = 0; i < 90; i++) {
    star(ctx, scatter(i) * WIDTH, scatter(i + 0.5) * 620, 2 + scatter(i + 0.7) * 4, 4);
    ink(ctx, { fill: '#fbeccb99' });
  }
  bigWheel(ctx, 300, 470, 250);
  tent(ctx, WIDTH / 2, 600, 44);
  tent(ctx, 1330, 440, 66);
  for (let x = 0; x < WIDTH; x += 400) {
    shape(ctx, `M${x} 150q200 150 400 0`, { stroke: INK, width: 3 });
    for (let t = 0.05; t < 1; t += 0.1)
      zoomed(ctx, x + t * 400, 156 + 300 * t * (1 - t), 1.8, () => stamp(ctx, lamp, 0, 0));
  }
  for (let x = 0; x < WIDTH; x += 100) {
    const cloth = x % 200 ? ['#8a7658', CREAM] : ['#4d0e0c', '#c2332a'];
    shape(ctx, `M${x} 10v90a50 42 0 0 0 100 0V10`, { fill: '#0006' });
    shape(ctx, `M${x} 0v86a50 42 0 0 0 100 0V0`, { fill: linear(ctx, 0, 0, 0, 120, cloth) });
    shape(ctx, `M${x} 86a50 42 0 0 0 100 0`, { stroke: GOLD, width: 5 });
  }
  grain(ctx, 0, COUNTER_Y, WIDTH, HEIGHT - COUNTER_Y, 50);
  box(ctx, -2, COUNTER_Y - 6, WIDTH + 4, 16, 0, { fill: linear(ctx, 0, COUNTER_Y - 6, 0, COUNTER_Y + 10, BRASS) });
}

export function backdrop(ctx: Ctx): void {
  nightFair(ctx);
  for (const x of [110, WIDTH - 110]) zoomed(ctx, x, COUNTER_Y - 6, 0.95, () => coil(ctx));
  for (const x of [70, 340, 570, 1030, 1260, 1530]) dial(ctx, x, 928, 42);
  plaque(ctx, words.signs.pennyGo(), WIDTH / 2, 928, 270, 60);
}
