import type { Rect } from '../../../../sim/maths';
import type { View } from '../../../../runtime/art';
import { box, dice, disc, linear, oval, radial, scatter, shape, times } from '../../../../runtime/drawing';
import { blit, centred, memoize, placed, sprite, stamp, type Ctx } from '../../../../runtime/sprites';
import { CYAN, halo, mirrored, SPACE, WHITE } from '../../view/glow';
import { paintBelt, paintGalaxy, paintStation } from '../../view/landmarks';
import { paintGiant } from '../../view/sky';
import { sectorOf } from '../sectors';
import { FIELD, type ArmadaState } from '../state';

const { width: WIDTH, height: HEIGHT } = FIELD;
/** A sky is painted in bands, so that no one paint is long. */
const BANDS = 4;

function paintHomeOrbit(ctx: Ctx): void {
  const roll = dice('home');
  paintStation(ctx, 110, 400, CYAN);
  paintGalaxy(ctx, 370, 190, '#4a2cc4');
  halo(ctx, 400, 560, 250, '#1f7ad0');
  ctx.save();
  disc(ctx, 400, 560, 160, { fill: '#174a8c', stroke: `${CYAN}50`, width: 3 });
  ctx.clip();
  shape(
    ctx,
    'M262 500q14-50 62-58t40 22 26 34-30 30-14 46-44-16-40-58ZM410 420q50-10 80 30v70q-40 6-44-34t-36-66ZM370 620q30-40 76-22t30 60-66 26-40-64Z',
    { fill: '#1f6a62' },
  );
  times(22, () => oval(ctx, roll(250, 480), roll(410, 700), roll(18, 56), roll(2, 6), { fill: '#cfe4ff24' }, -0.4));
  disc(ctx, 400, 560, 161, { fill: radial(ctx, 310, 450, 280, [`${SPACE}10`, `${SPACE}90`, `${SPACE}f0`]) });
  times(50, () => disc(ctx, roll(385, 465), roll(612, 672), roll(0.5, 1.1), { fill: '#ffd98a70' }));
  ctx.restore();
}

function paintSun(ctx: Ctx): void {
  halo(ctx, 110, 400, 300, '#a8401c');
  for (const radius of [104, 128, 166]) disc(ctx, 110, 400, radius, { stroke: '#ff944014', width: radius / 12 });
  disc(ctx, 110, 400, 84, { fill: radial(ctx, 110, 400, 84, ['#b8602a', '#9a4020', '#6e2418']) });
  disc(ctx, 160, 432, 44, { fill: '#1a0c1c', stroke: '#ff944060', width: 1.5 });
}

function paintReef(ctx: Ctx): void {
  const roll = dice('reef');
  times(26, (i) => {
    const [x, y, size] = [i % 2 ? roll(-10, 50) : WIDTH - roll(-10, 50), 130 + i * 22, roll(0.5, 1.3)];
    const paint = (): void => {
      shape(ctx, 'M0 20-14-20 0-84 15-26Z', { fill: linear(ctx, 0, 20, 0, -84, ['#0a1c3000', '#12505c', '#2b8c8a']) });
      shape(ctx, 'M0 20V-84L15-26Z', { fill: '#06122470' });
    };
    placed(ctx, x, y, paint, size, size, (i % 2 ? 1 : -1) * roll(0.5, 1.4));
  });
  paintGalaxy(ctx, 260, 330, '#1f8f86');
}

function paintFleet(ctx: Ctx): void {
  const roll = dice('fleet');
  halo(ctx, 240, 300, 230, '#5a2cc4');
  disc(ctx, 240, 300, 112, { fill: '#140e38' });
  times(30, (i) => {
    const size = 0.16 + (i / 30) ** 3 * 0.8;
    const paint = (): void => {
      ctx.fillStyle = linear(ctx, -30, 0, 30, 0, ['#2c2458', '#130f30']);
      ctx.fill(mirrored('M0-46H14L18-30 32-36 30 0 14 14 0 70'));
      times(5, (k) => box(ctx, -1.5, k * 14 - 30, 3, 5, 0, { fill: '#b08cff70' }));
    };
    placed(ctx, 30 + ((i * 163) % 420), 130 + i * 17 + roll(-20, 20), paint, size);
  });
}

/** Each sector's two nebula colours and its landmarks. All are dim, and none has the glowing outline of a ship. */
const SKIES: readonly (readonly [string, string, (ctx: Ctx) => void])[] = [
  ['#1763c9', '#4a2cc4', paintHomeOrbit],
  [
    '#6a5a3a',
    '#2a45a4',
    (ctx) => {
      paintGiant(ctx, 330, 300, 84, 2);
      box(ctx, 0, 0, WIDTH, HEIGHT, 0, { fill: `${SPACE}50` });
      for (const y of [60, 210]) placed(ctx, 0, y, () => paintBelt(ctx, y > 100 ? 0 : WIDTH, WIDTH, '#9a8060'));
    },
  ],
  ['#8a2a48', '#8a4a1c', paintSun],
  ['#0c8f86', '#1a55a4', paintReef],
  ['#6a1c94', '#2a1c94', paintFleet],
];

/** Paints the part of a sky from `top` to `bottom`. Both ends of the whole fade to plain space. */
function paintSky(ctx: Ctx, sector: number, top: number, bottom: number): void {
  const [warm = SPACE, cool = SPACE, landmarks] = SKIES[sector] ?? [];
  const roll = dice(sector, 'armada sky');
  box(ctx, 0, 0, WIDTH + 1, HEIGHT + 1, 0, { fill: SPACE });
  times(18, (i) => {
    const [y, radius] = [170 + i * 27, roll(90, 170)];
    const x = 240 + Math.sin(i * 0.45 + sector * 2) * 150 + roll(-60, 60);
    ctx.globalAlpha = roll(0.2, 0.42);
    if (y + radius > top && y - radius < bottom) halo(ctx, x, y, radius, i % 3 ? warm : cool);
  });
  ctx.globalAlpha = 1;
  paintStars(ctx, { x: 0, y: 0, ...FIELD });
  landmarks?.(ctx);
  box(ctx, 0, HEIGHT - 60, WIDTH + 1, 61, 0, { fill: linear(ctx, 0, HEIGHT - 60, 0, HEIGHT, [`${SPACE}00`, SPACE]) });
}

function paintStars(ctx: Ctx, { x, y, width, height }: Rect): void {
  const roll = dice('stars');
  times(220, (i) =>
    disc(ctx, x + roll(0, width), y + roll(0, height), roll(0.4, 1), { fill: WHITE + (i % 4 ? '50' : 'a0') }),
  );
}

const band = memoize(BANDS * 2, (sector: number, index: number) => {
  const top = (index * HEIGHT) / BANDS;
  // A pixel of overlap, or a seam would show at some scales.
  return sprite(WIDTH, HEIGHT / BANDS + 1, (ctx) => {
    ctx.translate(0, -top);
    paintSky(ctx, sector, top, top + HEIGHT / BANDS);
  });
});

const streak = memoize(3, (layer: number) => {
  const half = 3 + layer * 7;
  return centred(2, half * 2, (ctx) =>
    box(ctx, -0.7, -half, 1.4, half * 2, 1, { fill: linear(ctx, 0, -half, 0, half, ['#a8c8ff00', '#a8c8ff90']) }),
  );
});

/** `flownPx` moves the near stars. */
export function drawSky(ctx: Ctx, sector: number, flownPx: number): void {
  times(BANDS, (i) => blit(ctx, band(sector, i), 0, (i * HEIGHT) / BANDS));
  times(27, (i) =>
    stamp(
      ctx,
      streak(i % 3),
      scatter(i + 1) * WIDTH,
      (scatter(i + 50) * HEIGHT + flownPx * (1 + (i % 3) * 1.4)) % HEIGHT,
    ),
  );
}

const outerSpace = memoize(1, (screen: Rect) =>
  sprite(screen.width, screen.height, (ctx) => {
    ctx.translate(-screen.x, -screen.y);
    box(ctx, screen.x, screen.y, screen.width + 1, screen.height + 1, 0, { fill: SPACE });
    paintStars(ctx, screen);
    shape(ctx, `M0 -2H${WIDTH}M0 ${HEIGHT + 2}H${WIDTH}`, { stroke: `${CYAN}60`, width: 2, dash: [2, 10] });
  }),
);

export const drawBeyond = (ctx: Ctx, _state: ArmadaState, _view: View, screen: Rect): void =>
  blit(ctx, outerSpace(screen), screen.x, screen.y);

/** The stars rush by as the ship jumps to the next stage. */
export function drawSkyOf(ctx: Ctx, state: ArmadaState, view: View): void {
  const { clearTicks } = state;
  drawSky(ctx, sectorOf(state).index, view.calm ? 0 : view.clock * 1.1 + clearTicks * clearTicks * 0.07);
}
