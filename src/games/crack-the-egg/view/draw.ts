import { TICKS_PER_SECOND } from '../../../sim/ticks';
import type { View } from '../../../runtime/art';
import { box, easeBack, easeOut, faded } from '../../../runtime/drawing';
import { blit, stamp, zoomed, type Ctx } from '../../../runtime/sprites';
import { beltMiddle, EGG, FIELD, INSPECTION_Y, isFault, ROW_PITCH, rowTop, type Egg, type EggState } from '../state';
import { words } from '../words';
import { drawSwing, worn } from './dressing';
import { eggSprite } from './eggs';
import {
  belts,
  faultLamp,
  frost,
  hood,
  HOOD_HEIGHT,
  inspectionLine,
  keyCaps,
  passLamp,
  rejectTray,
  roller,
  stopSign,
} from './factory';
import { INK } from './palette';

const SQUASH_TICKS = 14;
const LAMP_TICKS = 40;
const TRAY_TICKS = 50;
const GAP_PX = ROW_PITCH - EGG.height;

function drawEgg(ctx: Ctx, egg: Egg, x: number, y: number, now: number, pose: number, view: View): void {
  const picture = eggSprite(egg.kind, pose, worn(view.look));
  const age = (now - egg.changedAt) / SQUASH_TICKS;
  if (egg.changedAt < 0 || age >= 1) return stamp(ctx, picture, x, y);
  const squash = Math.cos(age * 9) * (1 - age) * 0.28;
  const hop = egg.kind === 'chick' ? Math.sin(age * Math.PI) * 12 : 0;
  stamp(ctx, picture, x, y - hop, 0, 1 + squash, 1 - squash);
  // One that needs another crack stays in full view.
  if (egg.kind !== 'bad') drawSwing(ctx, x, y, now - egg.changedAt, view);
}

function drawInspection(ctx: Ctx, state: EggState, view: View): void {
  const byButtons = view.device === 'keyboard' || view.device === 'gamepad';
  faded(ctx, byButtons ? 1 : 0.4, () => blit(ctx, inspectionLine, 0, INSPECTION_Y - 11));
  if (!byButtons) return;
  keyCaps.forEach((cap, belt) => {
    const pushed = 1 - easeOut((state.tick - (state.struckAt[belt] ?? 0)) / 9);
    stamp(ctx, cap, beltMiddle(belt), INSPECTION_Y, 0, 1 + pushed * 0.5, 1 - pushed * 0.3);
  });
}

function drawExit(ctx: Ctx, state: EggState, now: number, pose: number): void {
  state.faults.forEach((fault, belt) => {
    if (!fault) return;
    const age = now - fault.tick;
    // The eggs that ended the run stay on show.
    const fatal = state.outcome && fault.tick === state.exits[belt]?.tick;
    if (age > TRAY_TICKS && !fatal) return;
    const out = easeBack(age / 10) - (fatal ? 0 : easeOut((age - TRAY_TICKS + 10) / 10));
    const top = HOOD_HEIGHT - 130 + out * 120;
    blit(
      ctx,
      rejectTray(fault.kind === 'yolk' ? words.signs.broken() : words.signs.missed()),
      beltMiddle(belt) - 48,
      top,
    );
    zoomed(ctx, beltMiddle(belt), top + 59, 0.6, () => stamp(ctx, eggSprite(fault.kind, pose), 0, 0));
  });
  blit(ctx, hood, 0, 0);
  state.exits.forEach((exit, belt) => {
    if (exit && (state.outcome || now - exit.tick < LAMP_TICKS))
      stamp(ctx, isFault(exit.kind) ? faultLamp : passLamp, beltMiddle(belt), 10);
  });
}

function drawSlowdown(ctx: Ctx, state: EggState): void {
  ctx.globalAlpha = Math.min(1, state.slowTicksLeft / 30);
  blit(ctx, frost, -11, 0);
  blit(ctx, frost, FIELD.width - 15, 0);
  const left = state.slowTicksLeft / (state.tuning.slowSeconds * TICKS_PER_SECOND);
  box(ctx, 58, HOOD_HEIGHT + 5, 184, 11, 5.5, { fill: INK });
  box(ctx, 60, HOOD_HEIGHT + 7, 180 * left, 7, 3.5, { fill: '#9dffd8' });
  ctx.globalAlpha = 1;
}

export function draw(ctx: Ctx, state: EggState, view: View): void {
  const now = state.tick + view.blend;
  const lagPx = state.tick === 0 ? 0 : state.speedPxPerTick * (1 - view.blend);
  const travelPx = state.travelPx - lagPx;
  const pose = view.clock / 6;
  // The line between two rows runs through the middle of the gap above each egg.
  const lineY = (FIELD.height - GAP_PX / 2 - travelPx) % ROW_PITCH;
  blit(ctx, belts, 0, lineY > 0 ? lineY - ROW_PITCH : lineY);

  for (const row of state.rows) {
    const y = rowTop(state, row) + lagPx + EGG.height / 2;
    if (y > FIELD.height + EGG.height / 2) break;
    row.eggs.forEach((egg, belt) => drawEgg(ctx, egg, beltMiddle(belt), y, now, pose + row.index + belt, view));
  }
  blit(ctx, roller(Math.floor(travelPx / 4) & 3), 0, FIELD.height - 26);
  drawInspection(ctx, state, view);
  if (state.slowTicksLeft > 0 && !state.outcome) drawSlowdown(ctx, state);
  drawExit(ctx, state, now, pose);
  if (state.outcome) {
    const age = now - (state.exits[0]?.tick ?? 0) - 14;
    if (age > 0) stamp(ctx, stopSign, FIELD.width / 2, FIELD.height / 2, -0.07, easeBack(age / 14));
  }
}
