import { TAU } from '../../../sim/maths';
import { box, disc, label, linear, radial, shape } from '../../../runtime/drawing';
import type { Ctx } from '../../../runtime/sprites';
import { BACKDROP } from '../../contract';
import { words } from '../words';
import { CYAN, font, GOLD, GREEN, lamp, RED, SPACE } from './glow';
import { paintGiant, paintSpace } from './sky';

const { width: WIDTH, height: HEIGHT } = BACKDROP;
const SEAM = '#1c2140';
const EDGE = { stroke: SEAM, width: 4 };
const LIGHTS = [GREEN, GOLD, CYAN, RED, GREEN];

export function screw(ctx: Ctx, x: number, y: number, radius: number): void {
  disc(ctx, x, y, radius, { fill: '#b9bcc6', stroke: SEAM, width: radius / 3 });
  shape(ctx, `M${x - radius / 2} ${y + radius / 2}l${radius} ${-radius}`, { stroke: SEAM, width: radius / 3 });
}

function plate(ctx: Ctx, x: number, y: number, width: number, height: number, name: string): void {
  box(ctx, x, y, width, height, 9, { fill: linear(ctx, 0, y, 0, y + height, ['#d6d4cc', '#a5a6ae']), ...EDGE });
  for (const left of [x + 11, x + width - 11]) for (const top of [y + 11, y + height - 11]) screw(ctx, left, top, 4);
  label(ctx, name, x + width / 2, y + height - 14, font(13), { fill: SEAM }, width - 8);
}

function dial(ctx: Ctx, x: number, y: number, name: string, share: number): void {
  plate(ctx, x - 66, y - 64, 132, 146, name);
  disc(ctx, x, y, 50, { fill: radial(ctx, x, y, 50, ['#1d3358', SPACE]), stroke: '#6c7497', width: 6 });
  const spoke = (turn: number, from: number, to: number, stroke: string): void => {
    const [dx, dy] = [Math.cos(TAU * (0.38 + turn * 0.74)), Math.sin(TAU * (0.38 + turn * 0.74))];
    shape(ctx, `M${x + dx * from} ${y + dy * from}L${x + dx * to} ${y + dy * to}`, { stroke, width: 3 });
  };
  for (let i = 0; i <= 12; i++) spoke(i / 12, i % 3 ? 37 : 31, 42, i > 9 ? RED : CYAN);
  spoke(share, -8, 35, GOLD);
  screw(ctx, x, y, 6);
}

function switches(ctx: Ctx, x: number, y: number, count: number, name: string): void {
  const left = x - count * 17;
  plate(ctx, left - 15, y - 48, count * 34 + 30, 104, name);
  for (let i = 0; i < count; i++) {
    const at = left + 17 + i * 34;
    const throwPx = (i + count) % 3 ? -13 : 13;
    disc(ctx, at, y - 26, 8, { fill: SEAM });
    if (throwPx < 0) lamp(ctx, at, y - 26, 5, LIGHTS[i % LIGHTS.length] ?? GREEN);
    disc(ctx, at, y + 10, 9, { fill: '#6c7497', ...EDGE, width: 2 });
    shape(ctx, `M${at} ${y + 10}v${throwPx}`, { stroke: SEAM, width: 8 });
    disc(ctx, at, y + 10 + throwPx, 6, { fill: i % 2 ? '#f3efe0' : '#d9480f', ...EDGE, width: 2 });
  }
}

function radar(ctx: Ctx, x: number, y: number): void {
  plate(ctx, x - 92, y - 84, 184, 188, words.cockpit.radar());
  disc(ctx, x, y, 72, { fill: radial(ctx, x, y, 72, ['#12583c', '#04201c']), stroke: '#6c7497', width: 6 });
  for (const radius of [22, 46]) disc(ctx, x, y, radius, { stroke: `${GREEN}70` });
  shape(ctx, `M${x - 68} ${y}h136m-68-68v136`, { stroke: `${GREEN}70` });
  shape(ctx, `M${x} ${y}v-68a68 68 0 0 1 54 27Z`, {
    fill: linear(ctx, x, y - 50, x + 44, y - 30, [`${GREEN}00`, `${GREEN}a0`]),
  });
  for (let i = -2; i <= 2; i++) lamp(ctx, x + i * 15, y - 30 - Math.abs(i) * 8, 2.4, GREEN);
}

/** The view from the pilot's seat. Instruments line all four sides, so that every crop of it shows some. */
export function backdrop(ctx: Ctx): void {
  paintSpace(ctx, WIDTH, HEIGHT, 0);
  paintGiant(ctx, 1170, 380, 100, 0);
  const canopy = 'M300 150H1300L1410 270V690L1320 780H280L190 690V270Z';
  ctx.fillStyle = linear(ctx, 0, 0, 0, HEIGHT, ['#2b3255', '#4d577f', '#2b3255']);
  ctx.fill(new Path2D(`M0 0H${WIDTH}V${HEIGHT}H0Z${canopy}`), 'evenodd');
  shape(ctx, 'M300 150 150 0M1300 150 1450 0M190 690 0 800M1410 690l190 110', EDGE);
  for (const [stroke, width] of [
    [SEAM, 34],
    ['#c5c4bf', 26],
    ['#d9480f', 7],
  ] as const)
    shape(ctx, canopy, { stroke, width });
  for (const x of [86, WIDTH - 86]) {
    const port = x < WIDTH / 2;
    // The corners above these are left to the display and its buttons.
    dial(ctx, x, 400, port ? words.cockpit.thrust() : words.cockpit.hull(), port ? 0.7 : 0.55);
    dial(ctx, x, 560, port ? words.cockpit.fuel() : words.cockpit.oxygen(), port ? 0.35 : 0.8);
    switches(ctx, x, 704, 3, port ? words.cockpit.guns() : words.cockpit.comms());
  }
  [
    words.cockpit.power(),
    words.cockpit.air(),
    words.cockpit.beacon(),
    words.cockpit.pumps(),
    words.cockpit.hatch(),
  ].forEach((name, i) => switches(ctx, 360 + i * 220, 62, 5, name));
  radar(ctx, WIDTH / 2, 890);
  for (const side of [-1, 1]) {
    dial(ctx, WIDTH / 2 + side * 172, 890, side < 0 ? words.cockpit.pitch() : words.cockpit.yaw(), 0.5 + side * 0.2);
    switches(ctx, WIDTH / 2 + side * 390, 896, 7, side < 0 ? words.cockpit.reactor() : words.cockpit.shields());
    dial(ctx, WIDTH / 2 + side * 690, 890, side < 0 ? words.cockpit.heat() : words.cockpit.charge(), 0.5 - side * 0.3);
  }
}
