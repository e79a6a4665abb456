import { clamp } from '../../../sim/maths';
import { box, disc, easeOut, faded, label, oval, times } from '../../../runtime/drawing';
import { memoize, sprite, sprites, stamp, type Ctx } from '../../../runtime/sprites';
import { type Monster } from '../monsters';
import { SHUDDER_TICKS, SINK_TICKS, WATERLINE_Y } from '../state';
import { words } from '../words';
import { fullName } from './names';
import { CREAM, INK, inked, line, RED, textFont, titleFont } from './palette';
import { twinRule } from './paper';

const KEEL_TICKS = 34;
export const KEELED_TICK = SHUDDER_TICKS + KEEL_TICKS;
const SINK_FROM_TICK = 50;
const SINK_PX = 290;
const CAPTION_FROM_TICK = 84;
const POP_TICKS = 7;
const RING_FRAMES = 30;

/** How a beaten monster lies, `ticks` into its end: it shudders, keels over and goes down. */
export function sinkingPose(monster: Monster, ticks: number): { x: number; y: number; radians: number } {
  const sunk = clamp((ticks - SINK_FROM_TICK) / (SINK_TICKS - 20 - SINK_FROM_TICK), 0, 1);
  const side = (monster.quirk >> 1) % 2 ? 1 : -1;
  return {
    x: ticks < SHUDDER_TICKS ? Math.sin(ticks * 1.9) * 7 : 0,
    y: SINK_PX * sunk ** 1.5,
    radians: side * 0.6 * easeOut((ticks - SHUDDER_TICKS) / KEEL_TICKS),
  };
}

const ring = memoize(RING_FRAMES, (frame: number) => {
  const share = frame / RING_FRAMES;
  const [wide, tall] = [60 + share * 150, 6 + share * 20];
  return sprite(2 * wide + 4, 2 * tall + 4, (ctx) => {
    ctx.globalAlpha = 1 - share;
    oval(ctx, wide + 2, tall + 2, wide, tall, line(3, CREAM));
  });
});

/** Rings that spread on the surface, one every `gapTicks`. */
export function drawRings(ctx: Ctx, x: number, ticks: number, count: number, gapTicks: number): void {
  times(count, (i) => {
    const frame = Math.floor((ticks - i * gapTicks) / 2);
    if (frame >= 0 && frame < RING_FRAMES) stamp(ctx, ring(frame), x, WATERLINE_Y + 6);
  });
}

const bubble = memoize(4, (radius: number) =>
  sprite(2 * radius + 4, 2 * radius + 4, (ctx) => {
    disc(ctx, radius + 2, radius + 2, radius, { fill: '#fbf1d344', ...line(1.4, CREAM) });
    disc(ctx, radius * 0.65 + 2, radius * 0.65 + 2, radius / 4, { fill: '#fff' });
  }),
);

const pop = memoize(20, (radius: number) =>
  sprite(2 * radius + 4, 2 * radius + 4, (ctx) => {
    disc(ctx, radius + 2, radius + 2, radius, { ...line(2.4, '#fff'), dash: [2, 5] });
  }),
);

/** Each rises from its own depth at its own time, and pops at the surface. */
export function drawBubbles(ctx: Ctx, x: number, ticks: number, count: number): void {
  times(count, (i) => {
    const age = ticks - i * 4;
    const riseTicks = 24 + ((i * 7) % 26);
    const left = x + Math.sin(i * 12.9) * 78 + Math.sin(age / 6 + i) * 4;
    const radius = 3 + (i % 4) * 2;
    if (age < 0 || age > riseTicks + POP_TICKS) return;
    if (age < riseTicks) return stamp(ctx, bubble(radius), left, WATERLINE_Y + (riseTicks - age) * 2.8);
    stamp(ctx, pop(Math.round(radius + (age - riseTicks) * 1.5)), left, WATERLINE_Y - 4);
  });
}

const caption = sprites(2, 384, 128, (ctx, name: string) => {
  box(ctx, 1, 1, 382, 126, 4, inked(CREAM));
  twinRule(ctx, 384, 128, 7, 4);
  label(ctx, words.signs.beaten(), 195, 56, titleFont(66), { fill: INK }, 320);
  label(ctx, words.signs.beaten(), 192, 53, titleFont(66), { fill: RED }, 320);
  label(ctx, name, 192, 98, textFont(18), { fill: INK }, 340);
});

export function drawCaption(ctx: Ctx, monster: Monster, ticks: number, x: number): void {
  const share = easeOut((ticks - CAPTION_FROM_TICK) / 40);
  if (share === 0) return;
  faded(ctx, share, () => stamp(ctx, caption(fullName(monster)), x, 196 - 40 * share));
}
