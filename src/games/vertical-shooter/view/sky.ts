import { TAU, type Rect } from '../../../sim/maths';
import { createRandom, randomBetween, randomPick } from '../../../sim/random';
import { box, disc, faded, linear, oval, radial, shape } from '../../../runtime/drawing';
import type { Job } from '../../../runtime/jobs';
import { at, blit, centred, memoize, slicedSprite, type Ctx } from '../../../runtime/sprites';
import { FIELD } from '../state';
import { CYAN, halo, lamp, SPACE, WHITE } from './glow';
import { paintBelt, paintGalaxy, paintStation } from './landmarks';

/** Two nebula colours, the giant planet's, and the home world's air. All are dim enough for shots to stand out. */
const SECTORS = [
  ['#7a2cc4', '#1763c9', '#c9709a', CYAN],
  ['#0c8f96', '#2a45c4', '#6fb8b0', '#7dffd0'],
  ['#a82a68', '#5a2cc4', '#d08a52', '#ffb37a'],
] as const;

const STAR_COLOURS = [WHITE, '#a8c8ff', '#ffe2bd'];

export function* spaceStages(ctx: Ctx, width: number, height: number, sector: number): Job {
  const [warm, cool] = SECTORS[sector] ?? SECTORS[0];
  const random = createRandom(`${sector}`, 'sky');
  const roll = (min: number, max: number): number => randomBetween(random, min, max);
  box(ctx, 0, 0, width + 1, height + 1, 0, { fill: linear(ctx, 0, 0, 0, height, [SPACE, '#0d0e35', '#151246']) });
  // Clouds, and then stars, gather along one winding band.
  const bandY = (share: number): number => height * (0.72 - share * 0.6 + Math.sin(share * 6 + sector) * 0.08);
  for (let i = 0; i < 70; i++) {
    if (i % 14 === 13) yield;
    const share = roll(-0.05, 1.05);
    const dust = i > 52;
    ctx.globalAlpha = dust ? 0.5 : roll(0.12, 0.34);
    const colour = dust ? SPACE : Math.sin(share * 7) + roll(-0.7, 0.7) > 0 ? warm : cool;
    halo(
      ctx,
      share * width,
      bandY(share) + roll(-0.13, 0.13) * height,
      width * (dust ? roll(0.04, 0.1) : roll(0.06, 0.26)),
      colour,
    );
  }
  for (let i = 0; i < 700; i++) {
    const share = roll(0, 1);
    ctx.globalAlpha = roll(0.15, 0.65);
    const y = i % 2 ? roll(0, height) : bandY(share) + roll(-0.4, 0.4) * roll(0, 0.5) * height;
    disc(ctx, share * width, y, roll(0.35, 0.95), { fill: randomPick(random, STAR_COLOURS) });
  }
  ctx.globalAlpha = 1;
  yield;
}

export const paintSpace = (...where: Parameters<typeof spaceStages>): void => void [...spaceStages(...where)];

export function paintGiant(ctx: Ctx, x: number, y: number, radius: number, sector: number): void {
  const [, , colour] = SECTORS[sector] ?? SECTORS[0];
  const rings = (from: number): void => {
    [1.4, 1.52, 1.62, 1.82, 1.9].forEach((size, i) => {
      ctx.beginPath();
      ctx.ellipse(0, 0, radius * size, radius * size * 0.22, 0, from, from + TAU / 2);
      ctx.strokeStyle = colour + (i % 2 ? '38' : '68');
      ctx.lineWidth = radius * (i % 2 ? 0.06 : 0.025);
      ctx.stroke();
    });
  };
  at(ctx, x, y, -0.36, 1, () => {
    halo(ctx, 0, 0, radius * 1.7, colour);
    rings(TAU / 2);
    ctx.save();
    disc(ctx, 0, 0, radius, { fill: colour });
    ctx.clip();
    for (let i = 0; i < 11; i++) {
      const style = { stroke: i % 3 ? '#1a0b4040' : '#ffffff28', width: radius * (0.04 + (i % 4) * 0.025) };
      shape(ctx, `M${-radius} ${radius * (i * 0.19 - 1.1)}q${radius} ${radius * 0.4} ${radius * 2} 0`, style);
    }
    const shade = radial(ctx, -radius * 0.6, -radius * 0.7, radius * 1.8, [`${SPACE}10`, `${SPACE}90`, `${SPACE}f4`]);
    disc(ctx, 0, 0, radius + 1, { fill: shade });
    ctx.restore();
    rings(0);
  });
}

/** The world that the ship defends: its night side, with a chart's grid and the lights of its towns. */
export function paintHome(ctx: Ctx, width: number, top: number, sector: number): void {
  const [, , , air] = SECTORS[sector] ?? SECTORS[0];
  const radius = width * 2;
  const random = createRandom('home', 'sky');
  const glow = ctx.createRadialGradient(width / 2, top + radius, radius, width / 2, top + radius, radius + 90);
  ['80', '3c', '20', '12', '08', '00'].forEach((alpha, i) => glow.addColorStop((i / 5) ** 1.5, air + alpha));
  box(ctx, 0, top - 90, width + 1, 160, 0, { fill: glow });
  ctx.save();
  disc(ctx, width / 2, top + radius, radius, {
    fill: linear(ctx, 0, top, 0, top + 70, ['#14407e', '#0a143c']),
    stroke: air,
    width: 3,
  });
  ctx.clip();
  const grid = { stroke: `${air}40`, width: 1 };
  for (const depth of [6, 15, 28, 46, 70]) disc(ctx, width / 2, top + radius + depth, radius, grid);
  for (let i = -12; i <= 12; i++) shape(ctx, `M${width / 2 + i * 30} ${top}l${i * 40} 90`, grid);
  for (let town = 0; town < 22; town++) {
    const [x, y] = [randomBetween(random, 0, width), top + randomBetween(random, 14, 66)];
    for (let i = 0; i < 9; i++) {
      oval(ctx, x + randomBetween(random, -13, 13), y + randomBetween(random, -3, 3), 1, 0.6, { fill: '#ffd98ab0' });
    }
  }
  ctx.restore();
}

/** All that does not move, as one opaque picture. */
const deepSky = memoize(2, (sector: number) =>
  slicedSprite(FIELD.width, FIELD.height, function* (ctx) {
    yield* spaceStages(ctx, FIELD.width, FIELD.height, sector);
    const x = sector === 1 ? 150 : 650;
    const [warm, , rock, air] = SECTORS[sector] ?? SECTORS[0];
    const across = FIELD.width - x;
    paintGalaxy(ctx, (FIELD.width / 2 + x) / 2, 130, warm);
    paintGiant(ctx, x, 320, 70, sector);
    paintBelt(ctx, sector === 1 ? FIELD.width : 0, FIELD.width, rock);
    paintStation(ctx, across, 335, air);
    const moonX = (FIELD.width / 2 + across) / 2;
    disc(ctx, moonX, 240, 15, { fill: radial(ctx, moonX - 8, 231, 27, ['#8f94c9', '#33356e', '#12123a']) });
    paintHome(ctx, FIELD.width, HORIZON_Y, sector);
  }),
);

const HORIZON_Y = 540;

/** From far to near: the nearer a layer, the fewer, larger and faster its stars. */
const LAYERS = [
  { count: 20, pxPerTick: 0.22, star: centred(4, 4, (ctx) => disc(ctx, 0, 0, 0.9, { fill: '#b9ccff' })) },
  { count: 12, pxPerTick: 0.6, star: centred(8, 8, (ctx) => lamp(ctx, 0, 0, 1.1, '#a8c8ff')) },
  {
    count: 7,
    pxPerTick: 1.5,
    star: centred(14, 18, (ctx) => {
      halo(ctx, 0, 0, 7, '#a8c8ff');
      shape(ctx, 'M0-9Q0 0 6 0Q0 0 0 9Q0 0-6 0Q0 0 0-9Z', { fill: WHITE });
    }),
  },
];

const COMET_EVERY_TICKS = 780;
const comet = centred(130, 44, (ctx) => {
  shape(ctx, 'M56 15L-62-21-64-13 54 19Z', {
    fill: linear(ctx, -62, 0, 56, 0, ['#a8c8ff00', '#a8c8ff30', '#dbe8ffa0']),
  });
  disc(ctx, 55, 17, 2, { fill: WHITE });
});

/** A rim, or the field would melt into the stars around it. */
export function drawRim(ctx: Ctx): void {
  ctx.fillStyle = '#7b84a6';
  for (const x of [0, FIELD.width - 2.5]) ctx.fillRect(x, 0, 2.5, FIELD.height);
  for (const y of [0, FIELD.height - 2.5]) ctx.fillRect(0, y, FIELD.width, 2.5);
}

/** The home world's face, from the field's foot down to `bottom`. */
function paintFace(ctx: Ctx, bottom: number, air: string): void {
  const random = createRandom('face', 'sky');
  const roll = (min: number, max: number): number => randomBetween(random, min, max);
  const [middle, radius] = [FIELD.width / 2, FIELD.width * 2];
  const grid = { stroke: `${air}30`, width: 1.2 };
  for (let depth = 104; HORIZON_Y + depth < bottom; depth *= 1.36)
    disc(ctx, middle, HORIZON_Y + radius + depth, radius, grid);
  for (let i = -12; i <= 12; i++) shape(ctx, `M${middle + i * 70} ${HORIZON_Y + 90}l${i * 400} 900`, grid);
  for (let town = 0; town < 44; town++) {
    const [x, y] = [roll(0, FIELD.width), roll(FIELD.height + 20, bottom)];
    const size = 1 + (y - FIELD.height) / 260;
    faded(ctx, 0.3, () => halo(ctx, x, y, 20 * size, '#ffb35c'));
    for (let i = 0; i < 12; i++)
      oval(ctx, x + roll(-14, 14) * size, y + roll(-5, 5) * size, size, size * 0.6, { fill: '#ffd98ab0' });
  }
}

/** What an upright screen shows around the field: more of the same stars above, and the home world below. */
const farSky = memoize(2, (sector: number, { x, y, width, height }: Rect) => {
  const [warm, cool, , air] = SECTORS[sector] ?? SECTORS[0];
  return slicedSprite(width, height, function* (ctx) {
    const random = createRandom(`${sector}`, 'far sky');
    const roll = (min: number, max: number): number => randomBetween(random, min, max);
    ctx.translate(-x, -y);
    box(ctx, x, y, width + 1, height + 1, 0, { fill: SPACE });
    yield* spaceStages(ctx, FIELD.width, FIELD.height, sector);
    for (let i = 0; i < 16; i++) {
      const radius = roll(70, 190);
      ctx.globalAlpha = roll(0.12, 0.26);
      halo(ctx, i * 50, -radius - roll(0, 60) - (15 - i) * 8, radius, i % 3 ? cool : warm);
    }
    for (let i = 0; i < 420; i++) {
      ctx.globalAlpha = roll(0.15, 0.8);
      disc(ctx, roll(x, x + width), roll(y, 0), roll(0.5, 1.5), { fill: randomPick(random, STAR_COLOURS) });
    }
    ctx.globalAlpha = 1;
    paintHome(ctx, FIELD.width, HORIZON_Y, sector);
    paintFace(ctx, y + height, air);
    // The edge of the scanner's range, where enemies come into sight.
    shape(ctx, `M${x} -2h${width}`, { stroke: `${air}99`, width: 3, dash: [3, 13] });
  });
});

export const drawFarSky = (ctx: Ctx, sector: number, screen: Rect): void =>
  blit(ctx, farSky(sector, screen), screen.x, screen.y);

/** `leanPx` is how far the ship is from the middle; near stars slide against it. */
export function drawSky(ctx: Ctx, sector: number, clock: number, leanPx: number): void {
  blit(ctx, deepSky(sector), 0, 0);
  const flownPx = (clock % COMET_EVERY_TICKS) * 2.4 - 400;
  if (flownPx > -comet.width && flownPx < FIELD.width) blit(ctx, comet, flownPx, 60 + flownPx * 0.29);
  for (const { count, pxPerTick, star } of LAYERS) {
    for (let i = 0; i < count; i++) {
      const x = (((i + count) * (i + 7) * 97.3) % FIELD.width) - leanPx * pxPerTick * 0.05;
      const y = ((i * HORIZON_Y) / count + clock * pxPerTick) % HORIZON_Y;
      blit(ctx, star, x, y - star.height);
    }
  }
}
