import type { View } from '../../../runtime/art';
import { block, box, disc, label, shape, times } from '../../../runtime/drawing';
import { blit, sprite, sprites, stamp, zoomed, type Ctx } from '../../../runtime/sprites';
import type { Wording } from '../../../words/language';
import { HURRY_BUTTON, islandAhead, monsterOf, type Style, type Voyage } from '../state';
import { words } from '../words';
import type { Framing } from './framing';
import { fullName, islandName } from './names';
import { CREAM, GOLD, INK, inked, line, RED, textFont, titleFont } from './palette';
import { ribbon } from './paper';

const BAR = { x: 68, width: 244 };

const ADVICE: Record<Style, Wording> = {
  brawler: words.signs.hitBeforeStrikes,
  thrower: words.signs.throwsRocksSteer,
  diver: words.signs.divesHoldFire,
  guard: words.signs.hasShellHit,
  fury: words.signs.itsLastFury,
};

const TROUGH = '#dcc691';

/** With every notch of health in place. */
const plate = sprites(4, 326, 46, (ctx, fullHealth: number) => {
  box(ctx, 1, 1, 324, 44, 4, inked(CREAM));
  label(ctx, words.signs.health(), 35, 14, textFont(12), { fill: INK }, 60);
  label(ctx, words.signs.strike(), 35, 33, textFont(12), { fill: RED }, 60);
  for (const y of [8, 26]) box(ctx, BAR.x - 1, y - 1, BAR.width + 2, 14, 2, inked(TROUGH, 1.2));
  const notch = BAR.width / fullHealth;
  times(fullHealth, (i) => box(ctx, BAR.x + i * notch + 0.7, 9.5, notch - 1.4, 9, 1, { fill: '#3c7048' }));
});

const fuse = sprite(18, 18, (ctx) => shape(ctx, 'M9 1l2 5 6-2-3 5 3 5-6-2-2 5-2-5-6 2 3-5-3-5 6 2Z', inked(GOLD, 1)));

export const heart = sprites(2, 28, 26, (ctx, fill: string) => {
  shape(ctx, 'M14 24C-10 8 6-6 14 7C22-6 38 8 14 24', inked(fill));
  shape(ctx, fill === RED ? 'M6 9q1-4 4-2' : 'M14 7l-3 5 5 4-2 8', line(1.5, fill === RED ? CREAM : INK));
});

const hurry = sprite(104, 42, (ctx) => {
  box(ctx, 1, 1, 102, 40, 5, inked(CREAM, 2));
  label(ctx, words.signs.hurry(), 38, 22, titleFont(23), { fill: INK }, 64);
  shape(ctx, 'M70 13l11 8-11 8ZM82 13l11 8-11 8Z', { fill: RED });
});

const sight = sprite(52, 52, (ctx) => {
  for (const pen of [line(5.5, CREAM), line(2.4, RED)]) {
    disc(ctx, 26, 26, 15, pen);
    shape(ctx, 'M26 4v13M26 35v13M4 26h13M35 26h13', pen);
  }
});

export const drawSight = (ctx: Ctx, x: number, y: number): void => stamp(ctx, sight, x, y);

/** Where the near water is narrower it is smaller, so as to stay within the place that it is pressed in. */
export const drawHurry = (ctx: Ctx, { nearScale }: Framing): void =>
  zoomed(ctx, (HURRY_BUTTON.x + 8) * nearScale, HURRY_BUTTON.y + 16, Math.min(1, nearScale * 1.15), () =>
    blit(ctx, hurry, 0, 0),
  );

export function drawHearts(ctx: Ctx, { hearts, tuning }: Voyage, x: number, y: number): void {
  times(tuning.hearts, (i) =>
    stamp(ctx, heart(i < hearts ? RED : '#cdb98a'), x + (i - (tuning.hearts - 1) / 2) * 25, y),
  );
}

/** The monster's health, as a notch a hit, and its strike bar. */
export function drawBars(ctx: Ctx, x: number, y: number, health: number, fullHealth: number, bar: number): void {
  blit(ctx, plate(fullHealth), x, y);
  const leftPx = (BAR.width * health) / fullHealth;
  block(ctx, x + BAR.x + leftPx, y + 8.3, BAR.width - leftPx, 11.4, TROUGH);
  block(ctx, x + BAR.x, y + 26.5, BAR.width * bar, 11, bar > 0.7 ? RED : '#c9782a');
  stamp(ctx, fuse, x + BAR.x + BAR.width * bar, y + 32);
}

export function drawGauges(ctx: Ctx, state: Voyage, { blend, upright, wordless }: View, { width }: Framing): void {
  const middle = width / 2;
  const { fight, phase } = state;
  const place = islandName(islandAhead(state));
  if (phase === 'sink' && !wordless) return stamp(ctx, ribbon(place, 26), middle, 34);
  if (!upright) stamp(ctx, ribbon(place, 16), 88, 86);
  const filling = phase === 'surface' ? Math.min(1, (state.phaseTicks + blend) / 30) : 1;
  drawBars(ctx, middle - 163, 60, Math.ceil(fight.health * filling), fight.fullHealth, fight.bar);
  stamp(ctx, ribbon(fullName(monsterOf(state)), 26), middle, 34);
  const advises = phase !== 'wreck' && (state.level === 0 || fight.style !== 'brawler') && fight.styleTicks < 90;
  if (advises && !wordless) stamp(ctx, ribbon(ADVICE[fight.style](), 19), middle, 126);
}
