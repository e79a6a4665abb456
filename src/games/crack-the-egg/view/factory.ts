import type { Rect } from '../../../sim/maths';
import { box, disc, label, linear, oval, radial, shape } from '../../../runtime/drawing';
import { blit, memoize, sprite, sprites, type Ctx } from '../../../runtime/sprites';
import { beltMiddle, FIELD, ROW_PITCH } from '../state';
import { words } from '../words';
import { CREAM, font, GOLD, GREEN, INK, OUTLINE, PURPLE, RED } from './palette';

const BELTS = [0, 1, 2];

export function rivet(ctx: Ctx, x: number, y: number, radius = 2.2): void {
  disc(ctx, x + radius * 0.2, y + radius * 0.35, radius, { fill: '#1a052877' });
  disc(ctx, x, y, radius, { fill: radial(ctx, x - radius / 3, y - radius / 3, radius * 1.5, ['#fff6cf', '#d99a12']) });
}

export function warningStripes(ctx: Ctx, x: number, y: number, width: number, height: number): void {
  ctx.save();
  box(ctx, x, y, width, height, 0, { fill: GOLD });
  ctx.clip();
  for (let left = x - height * 2; left < x + width; left += height * 2.4) {
    shape(ctx, `M${left} ${y + height}l${height} ${-height}h${height * 1.2}l${-height} ${height}Z`, { fill: INK });
  }
  ctx.restore();
}

/** The belts, one row taller than the field, so that a single copy scrolls them. A row's line lies at each multiple of the pitch. */
export const belts = sprite(FIELD.width, FIELD.height + ROW_PITCH + 4, (ctx) => {
  const height = FIELD.height + ROW_PITCH * 2;
  box(ctx, 0, 0, FIELD.width + 1, height, 0, { fill: INK });
  for (const belt of BELTS) {
    const x = beltMiddle(belt);
    box(ctx, x - 45, 0, 90, height, 0, {
      fill: linear(ctx, x - 45, 0, x + 45, 0, ['#75569a', '#9a7fbe', '#a58bc7', '#9a7fbe', '#75569a']),
    });
    for (let top = 0; top < height; top += ROW_PITCH) {
      for (let slat = 1; slat < 8; slat++) {
        const y = top + (slat * ROW_PITCH) / 8;
        box(ctx, x - 45, y - 1, 90, 1.5, 0, { fill: '#34104a38' });
        box(ctx, x - 45, y + 0.5, 90, 1, 0, { fill: '#ffffff2c' });
      }
      oval(ctx, x, top + 70, 38, 44, { fill: '#34104a1f' });
      shape(ctx, `M${x - 15} ${top + 66}l15-13 15 13M${x - 15} ${top + 83}l15-13 15 13`, {
        stroke: '#ffffff45',
        width: 5,
      });
      box(ctx, x - 44, top - 3.5, 88, 7, 3, {
        fill: linear(ctx, 0, top - 3, 0, top + 4, ['#ffffff', '#d5c8e6', '#80689e']),
        stroke: INK,
        width: 1.2,
      });
    }
  }
  for (let x = 0; x <= FIELD.width; x += 100) {
    box(ctx, x - 4, 0, 8, height, 0, { fill: linear(ctx, x - 4, 0, x + 4, 0, ['#3f0f5a', '#7a2aa6', '#3f0f5a']) });
    for (let y = ROW_PITCH / 8; y < height; y += ROW_PITCH / 4) rivet(ctx, x, y);
  }
});

export const HOOD_HEIGHT = 26;

/** The exit, with a socket for each belt's lamp. */
export const hood = sprite(FIELD.width, HOOD_HEIGHT + 14, (ctx) => {
  box(ctx, 0, HOOD_HEIGHT, FIELD.width, 14, 0, {
    fill: linear(ctx, 0, HOOD_HEIGHT, 0, HOOD_HEIGHT + 14, ['#1a052899', '#1a052800']),
  });
  box(ctx, 0, 0, FIELD.width + 1, HOOD_HEIGHT, 0, {
    fill: linear(ctx, 0, 0, 0, HOOD_HEIGHT, ['#8a38b8', PURPLE, INK]),
  });
  warningStripes(ctx, 0, HOOD_HEIGHT - 6, FIELD.width + 1, 6);
  for (const belt of BELTS) {
    for (const side of [-36, 36]) rivet(ctx, beltMiddle(belt) + side, 10);
    box(ctx, beltMiddle(belt) - 22, 2.5, 44, 15, 7.5, { fill: '#24093a', stroke: '#b07ad0', width: 1 });
  }
});

const lamp = (colour: string, mark: string) =>
  sprite(44, 15, (ctx) => {
    box(ctx, 1, 1, 42, 13, 6.5, { fill: linear(ctx, 0, -6, 0, 14, ['#fff', colour, colour]) });
    shape(ctx, mark, { stroke: INK, width: 2.4 });
  });

export const passLamp = lamp(GREEN, 'M16 7.500l4 3.500 8-7');
export const faultLamp = lamp('#ff7a6e', 'M18 4l8 7m0-7l-8 7');

/** The roller that feeds the belts, in one of four turns. */
export const roller = sprites(4, FIELD.width, 26, (ctx, turn: number) => {
  box(ctx, 0, 0, FIELD.width, 10, 0, { fill: linear(ctx, 0, 0, 0, 10, ['#1a052800', '#1a052888']) });
  box(ctx, 0, 10, FIELD.width + 1, 17, 0, { fill: INK });
  for (const belt of BELTS) {
    const left = beltMiddle(belt) - 45;
    box(ctx, left, 11, 90, 16, 4, { fill: linear(ctx, 0, 11, 0, 27, ['#a790c4', '#ffffff', '#c3b3da', '#6c5390']) });
    for (let y = 16 - turn; y < 26; y += 4) box(ctx, left + 3, y, 84, 0.9, 0, { fill: '#34104a44' });
  }
  for (let x = 0; x <= FIELD.width; x += 100)
    box(ctx, x - 6, 9, 12, 19, 3, {
      fill: linear(ctx, 0, 9, 0, 27, ['#d99a12', '#fff0a8', '#c07f08']),
      stroke: INK,
      width: 1.2,
    });
});

export const inspectionLine = sprite(FIELD.width, 22, (ctx) => {
  ctx.setLineDash([9, 7]);
  shape(ctx, `M8 11H${FIELD.width}`, { stroke: INK, width: 5 });
  shape(ctx, `M8 11H${FIELD.width}`, { stroke: CREAM, width: 2.5 });
  ctx.setLineDash([]);
  shape(ctx, `M0 2l13 9-13 9ZM${FIELD.width} 2l-13 9 13 9Z`, { fill: GOLD, ...OUTLINE, width: 2 });
});

const ARROWS = ['M20 14H8m5-5l-5 5 5 5', 'M14 8V20m-5-5l5 5 5-5', 'M8 14H20m-5-5l5 5-5 5'];

export const keyCaps = ARROWS.map((arrow) =>
  sprite(28, 30, (ctx) => {
    box(ctx, 1.5, 4, 25, 24, 6, { fill: '#c07f08', ...OUTLINE, width: 2 });
    box(ctx, 1.5, 1.5, 25, 24, 6, { fill: GOLD, ...OUTLINE, width: 2 });
    shape(ctx, arrow, { stroke: INK, width: 2.6 });
  }),
);

/** The tray on which a faulty egg is shown at the exit. */
export const rejectTray = sprites(2, 96, 124, (ctx, caption: string) => {
  shape(ctx, 'M20 0V20M76 0V20', { stroke: INK, width: 3 });
  box(ctx, 4, 16, 88, 104, 10, { fill: CREAM, stroke: RED, width: 5 });
  box(ctx, 4, 96, 88, 24, 8, { fill: RED });
  label(ctx, caption, 48, 109, font(17), { fill: '#fff' }, 88);
});

export const stopSign = sprite(250, 96, (ctx) => {
  box(ctx, 5, 9, 240, 84, 12, { fill: '#1a052877' });
  box(ctx, 5, 3, 240, 84, 12, { fill: PURPLE, stroke: INK, width: 4 });
  warningStripes(ctx, 15, 11, 220, 9);
  warningStripes(ctx, 15, 70, 220, 9);
  label(ctx, words.signs.lineStopped(), 125, 46, font(33), { fill: GOLD, stroke: INK, width: 6 }, 216);
});

/** Frost along both edges while the belts are slowed. */
export const frost = sprite(26, FIELD.height, (ctx) => {
  box(ctx, 0, 0, 26, FIELD.height, 0, { fill: linear(ctx, 0, 0, 26, 0, ['#c9ffe900', '#c9ffe9cc', '#c9ffe900']) });
  for (let y = 10; y < FIELD.height; y += 34)
    shape(ctx, `M7 ${y}h12M13 ${y - 6}v12M9 ${y - 4}l8 8m0-8l-8 8`, { stroke: '#fff', width: 1.2 });
});

const PLATE_PX = 100;

/** The riveted casing that the belts run in, as far as an upright screen shows it. */
const casing = memoize(1, ({ x, y, width, height }: Rect) =>
  sprite(width, height, (ctx) => {
    ctx.translate(-x, -y);
    box(ctx, x, y, width + 1, height + 1, 0, { fill: linear(ctx, 0, y, 0, y + height, ['#8a38b8', PURPLE, INK]) });
    for (let top = HOOD_HEIGHT; top < y + height; top += PLATE_PX) {
      box(ctx, x, top, width + 1, 2, 0, { fill: '#1a052888' });
      for (const side of [-18, FIELD.width + 18])
        for (const drop of [12, PLATE_PX - 10]) rivet(ctx, side, top + drop, 3);
    }
    for (const top of [HOOD_HEIGHT - 6, FIELD.height + 2]) warningStripes(ctx, x, top, width + 1, 6);
    box(ctx, -3, HOOD_HEIGHT, FIELD.width + 6, FIELD.height - HOOD_HEIGHT + 2, 0, { fill: INK });
  }),
);

export const drawCasing = (ctx: Ctx, screen: Rect): void => blit(ctx, casing(screen), screen.x, screen.y);
