import { TAU, type Rect } from '../../../sim/maths';
import type { View } from '../../../runtime/art';
import { block, box, dice, disc, linear, shape, times, within, type Roll } from '../../../runtime/drawing';
import { bandedSprite, blit, memoize, placed, type Ctx } from '../../../runtime/sprites';
import { FIELD, WATERLINE_Y } from '../state';
import { mountain, palm } from './land';
import { CREAM, inked, line, SAND, SEPIA } from './palette';
import { hatch, parchment, weather, wobbly } from './paper';

const { width, height } = FIELD;
const HORIZON_Y = 304;
const SWELL_PX = 14;
const CLOUD = 'M-70 12C-88 10-82-10-62-6C-64-26-36-30-28-16C-24-44 20-44 22-16C34-28 58-20 54-4C76-10 84 10 66 12Z';

/** Dawn, noon and dusk, which the islands take in turn; and the storm that the monarch brings. */
const SKIES = [
  ['#a9c4b777', '#ecd9a800', '#eeb26a77'],
  ['#8fb8bd88', '#c9d8c044', '#fbf1d388'],
  ['#b394a588', '#e8a87866', '#e58a4f88'],
  ['#2f3348e0', '#5b556cb0', '#b8684a99'],
];
export const STORM = 3;

/** How far the sky runs on above the field, and the sea below it, on an upright screen. */
const BEYOND_PX = 320;

export function paintCloud(ctx: Ctx, sky: number): void {
  shape(ctx, CLOUD, { fill: sky === STORM ? '#6d6878' : CREAM, ...line(1.3, SEPIA) });
  within(ctx, CLOUD, () => hatch(ctx, -90, 1, 180, 12, 3.5, '#70492a99'));
  shape(ctx, 'M-28-16q8 8-2 13M22-16q-10 4-4 12M-62-6q8-1 9 6M-56 18h70m10 0h30M-20 23h50', line(0.9, SEPIA));
}

function paintSky(ctx: Ctx, roll: Roll, sky: number, side: number, abovePx: number): void {
  box(ctx, 0, -abovePx, width + 1, HORIZON_Y + abovePx, 0, { fill: linear(ctx, 0, 0, 0, HORIZON_Y, SKIES[sky] ?? []) });
  placed(ctx, width / 2 - side * 236, sky === 1 ? 150 : 252, () => {
    if (sky === STORM) {
      shape(ctx, 'M10-130L-16-50 2-54-20 10-4 6-18 52 22-10 4-8 28-74 10-70 34-130Z', inked('#ffeeb0', 1));
      return placed(ctx, 20, -124, () => shape(ctx, CLOUD, inked('#514c60', 1)), 1.2);
    }
    times(48, (i) =>
      placed(ctx, 0, 0, () => shape(ctx, `M40 0H${i % 2 ? 74 : 130}`, line(0.8, '#a9702c77')), 1, 1, (i * TAU) / 48),
    );
    disc(ctx, 0, 0, 33, { fill: '#f6d277', ...line(1.3, SEPIA) });
    disc(ctx, 0, 0, 28, line(0.6, SEPIA));
  });
  times(5, (i) => {
    placed(
      ctx,
      i * 150 + roll(0, 60),
      i % 2 ? roll(170, 220) : roll(80, 140),
      () => paintCloud(ctx, sky),
      roll(0.55, 1.05),
    );
  });
  times(5, () => shape(ctx, `M${roll(40, 620)} ${roll(110, 240)}q5-6 9 0q4-6 9 0`, line(1.1, SEPIA)));
}

export function paintShore(ctx: Ctx, roll: Roll): void {
  times(3, (i) =>
    placed(ctx, i * 44 - 36, -6, () => mountain(ctx, 0.8), roll(1.3, 1.9), i === 1 ? roll(2.2, 3) : roll(1.2, 1.9)),
  );
  shape(ctx, 'M-134 12Q-90-12 0-10T134 12Q0 22-134 12', inked(SAND, 1.2));
  times(16, (i) =>
    placed(ctx, i * 11 - 80, roll(-10, -2), () =>
      shape(ctx, wobbly(roll, 12, 9, 0.3), inked(i % 2 ? '#8fa25a' : '#6f8a48', 0.8)),
    ),
  );
  for (const x of [-100, -76, 70]) placed(ctx, x, 8, () => palm(ctx), roll(0.7, 1.05));
}

/** A sky's number, and what scatters the rest of a scene. */
export type Setting = { sky: number; seed: string };

const waterOf = (sky: number): string => (sky === STORM ? '#6d8c8e' : '#a9c6b4');

const sceneryWith =
  (abovePx: number) =>
  ({ sky, seed }: Setting) =>
    bandedSprite(width, height + abovePx, (ctx) => {
      const roll = dice(`${sky} ${seed}`);
      const side = roll(0, 1) < 0.5 ? -1 : 1;
      parchment(ctx, width, height + abovePx);
      ctx.translate(0, abovePx);
      paintSky(ctx, roll, sky, side, abovePx);
      box(ctx, -2, HORIZON_Y, width + 4, height, 0, {
        fill: waterOf(sky),
        ...line(1, SEPIA),
      });
      times(150, () =>
        shape(
          ctx,
          `M${roll(-10, width)} ${roll(HORIZON_Y + 3, WATERLINE_Y + 6)}h${roll(6, 28)}`,
          line(0.7, '#3f625e88'),
        ),
      );
      placed(ctx, width / 2 + side * 205, HORIZON_Y, () => paintShore(ctx, roll), side);
      for (let y = -40; y > -abovePx; y -= 50)
        placed(ctx, roll(90, 570), y, () => paintCloud(ctx, sky), roll(0.7, 1.1));
      ctx.translate(0, -abovePx);
      weather(ctx, roll, width, height + abovePx);
    });

/** The sky, the island and the far water. */
export const scenery = memoize(3, sceneryWith(0));
const tallScenery = memoize(2, sceneryWith(BEYOND_PX));

/** `left` is where in the field the canvas begins. */
export function drawScenery(ctx: Ctx, setting: Setting, { upright }: View, left: number): void {
  if (!upright) return blit(ctx, scenery(setting), 0, 0);
  blit(ctx, tallScenery(setting), -left, -BEYOND_PX);
  // The browned edge of the sheet would show through the near water as a seam.
  block(ctx, -left, WATERLINE_Y + 20, width, height + BEYOND_PX, waterOf(setting.sky));
}

export const crests = (x: number, y: number, size: number): string =>
  `M${x} ${y}${`q${size * 0.6} ${size * 0.1} ${size * 0.8} ${-size * 0.24}q${-size * 0.02} ${size * 0.26} ${size * 0.4} ${size * 0.24}`.repeat(Math.ceil(640 / size))}`;

/** The near water, from the surface to the field's foot. What lies in it shows through. */
const seaWith = (belowPx: number) =>
  bandedSprite(width + 2 * SWELL_PX, height - WATERLINE_Y + 16 + belowPx, (ctx) => {
    const roll = dice('sea');
    const surface = crests(-10, 12, 30);
    shape(ctx, `${surface}V${300 + belowPx}H-10Z`, {
      fill: linear(ctx, 0, 0, 0, 214, ['#6fa8a2b0', '#4f8b8ccc', '#2f626ce8']),
    });
    placed(ctx, 0, 3, () => shape(ctx, surface, line(4, '#f3f3dccc')));
    shape(ctx, surface, line(1.6, '#24433f'));
    times(belowPx ? 11 : 6, (row) => {
      const swell = crests(roll(-70, -10), 38 + row * (24 + row * 2), 34 + row * 7);
      placed(ctx, 0, 2, () => shape(ctx, swell, line(2, '#e9f0d83c')));
      shape(ctx, swell, line(1.1, '#1f403f77'));
    });
    times(260 + belowPx, () =>
      shape(ctx, `M${roll(0, 690)} ${roll(22, 216 + belowPx)}q6 2 ${roll(8, 20)} 0`, line(0.7, '#1f403f44')),
    );
  });

const [sea, deepSea] = [seaWith(0), seaWith(BEYOND_PX)];

export function drawSea(ctx: Ctx, { clock, calm, upright }: View, left = 0): void {
  blit(
    ctx,
    upright ? deepSea : sea,
    SWELL_PX * ((calm ? 0 : Math.sin(clock / 45)) - 1) - left,
    WATERLINE_Y - 12 + (calm ? 0 : 2 * Math.sin(clock / 31)),
  );
}

/** The same sky and sea, out to the screen's edges. */
export function drawOpenSea(ctx: Ctx, setting: Setting, view: View, left: number, screen: Rect): void {
  block(ctx, screen.x, screen.y, screen.width, screen.height, waterOf(setting.sky));
  drawScenery(ctx, setting, view, left);
  drawSea(ctx, view, left);
}
