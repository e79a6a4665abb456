import { lapOf, rowOf } from '../../../../sim/encore';
import { clamp, lerp, TAU } from '../../../../sim/maths';
import type { View } from '../../../../runtime/art';
import { box, disc, easeBack, easeOut, ink, times } from '../../../../runtime/drawing';
import { blit, stamp, zoomed, type Ctx, type Sprite } from '../../../../runtime/sprites';
import { drawSwing, worn } from '../../view/dressing';
import { eggSprite } from '../../view/eggs';
import { keyCaps, stopSign } from '../../view/factory';
import { CREAM, GOLD, GREEN, INK, ORANGE, RED } from '../../view/palette';
import { FEVER_STEP, graceTicks, heatOf, multiplierOf, perfectTicks, topMultiplier } from '../fever';
import { machine } from '../machines';
import { CLOSING_STEP } from '../rules';
import { CALL_STEPS, hasGiant, inRush, rushStep, shiftOf } from '../shifts';
import {
  BAR_STEPS,
  BELTS,
  beltX,
  FIELD,
  inPlay,
  LINE_Y,
  mustCrack,
  REVEAL_STEPS,
  SHIFT_STEPS,
  STEP_PX,
  type Egg,
  type RushState,
} from '../state';
import { words } from '../words';
import { setPieceWords } from './captions';
import { castSprite } from './cast';
import {
  banner,
  BELTS_WIDTH,
  CONSOLE_Y,
  desk,
  docket,
  figure,
  lampGlow,
  lesson,
  RINGS,
  shutter,
  tunnel,
  TUNNEL_PX,
} from './fittings';
import { iconOf } from './icons';
import { BEAT_PX, beltsOf, emblemOf, HOOD_PX, hoodOf, stencilOf, WALL_PX, wallOf } from './rooms';
import { SET_PIECES } from './set-pieces';
import { shownStep } from './sounds';

const MIDDLE_X = FIELD.width / 2;
/** An egg is lost with its middle this far short of the shutter's teeth, when it looks half swallowed. */
const LIP_PX = 14;
const HOP_STEPS = 0.5;
const HATCH_TICKS = 22;
const SWING_CLEAR_PX = 70;
const MOST_LAMPS = 22;

const yOf = (step: number, now: number): number => LINE_Y + (now - step) * STEP_PX;

const lipAt = (state: RushState, heat: number): number =>
  Math.min(CONSOLE_Y - 24, LINE_Y + LIP_PX + (graceTicks(state, heat) * STEP_PX) / state.stepTicks);

/** A hopper lands on its own belt as the rules move it there. */
function xOf(egg: Egg, now: number): number {
  if (egg.kind !== 'hopper' || egg.fate) return beltX(egg.belt);
  const share = clamp((now - egg.step + REVEAL_STEPS) / HOP_STEPS + 0.5, 0, 1);
  return beltX(egg.from + (egg.belt - egg.from) * share);
}

function pictureOf(state: RushState, egg: Egg, now: number, pose: number): Sprite {
  const near = egg.step - now <= REVEAL_STEPS;
  const known = near || machine(state, 'x-ray') > 0;
  if (egg.kind === 'fox') return castSprite(known ? 'fox' : 'disguised', pose);
  if (egg.kind === 'good') return eggSprite(egg.fate === 'broken' ? 'yolk' : 'normal');
  if (egg.kind === 'long' || egg.kind === 'gold') return castSprite(egg.kind, pose);
  if (egg.kind === 'sleeper' && !known) return castSprite('sleeper', pose);
  if (egg.kind === 'hopper' && !near) return castSprite(egg.belt < egg.from ? 'hopsLeft' : 'hopsRight', pose);
  return eggSprite(egg.kind === 'hot' && !egg.doused ? 'veryBad' : 'bad', pose);
}

/** A long egg's ribbon, and the chain back to the link before. */
function drawTies(ctx: Ctx, state: RushState, egg: Egg, now: number): void {
  const [x, y] = [beltX(egg.belt), yOf(egg.step, now)];
  const held = state.hold?.step === egg.step;
  if (egg.kind === 'long' && (!egg.fate || held)) {
    const top = yOf(egg.step + egg.count, now);
    box(ctx, x - 20, top - 10, 40, (held ? LINE_Y : y) - top + 20, 20, {
      fill: held ? '#d9ffb0' : GREEN,
      stroke: INK,
      width: 3,
    });
  }
  if (egg.kind !== 'link' || egg.count === 1 || egg.fate) return;
  ctx.beginPath();
  ctx.moveTo(x, y);
  ctx.lineTo(beltX(egg.from), y + (STEP_PX * 2) / 3);
  ink(ctx, { stroke: INK, width: 16 });
  ink(ctx, { stroke: '#e6e9f5', width: 9, dash: [13, 6] });
}

function drawEggs(ctx: Ctx, state: RushState, eggs: readonly Egg[], now: number, pose: number): void {
  for (const egg of eggs) drawTies(ctx, state, egg, now);
  for (const egg of eggs) {
    if (egg.fate === 'swept' || egg.fate === 'hatched') continue;
    const hopBack = egg.doused && !egg.fate ? (1 - easeOut((state.tick - egg.changedAt) / 5)) * 40 : 0;
    stamp(ctx, pictureOf(state, egg, now, pose), xOf(egg, now), yOf(egg.step, now) + hopBack);
  }
}

/** A hatched chick leaps off its belt, out of the way of the next egg. */
function drawChicks(ctx: Ctx, state: RushState, eggs: readonly Egg[], view: View): void {
  for (const egg of eggs) {
    const age = (state.tick + state.stoppedTicks - egg.changedAt + view.blend) / HATCH_TICKS;
    if (egg.fate !== 'hatched' || age >= 1) continue;
    const way = egg.belt - 1 || (egg.step % 4 < 2 ? -0.5 : 0.5);
    ctx.globalAlpha = Math.min(1, 3 - 3 * age);
    const y = yOf(egg.step, egg.changedAt / state.stepTicks) + age * (age * 260 - 110);
    stamp(ctx, eggSprite('chick', view.clock / 3, worn(view.look)), beltX(egg.belt) + way * age * 80, y);
  }
  ctx.globalAlpha = 1;
}

/** An outfit's tool gives way to the next egg on its belt, which it must never hide. */
function drawSwings(ctx: Ctx, state: RushState, eggs: readonly Egg[], now: number, view: View): void {
  state.struckAt.forEach((tick, belt) => {
    if (eggs.some((egg) => !egg.fate && egg.belt === belt && Math.abs(yOf(egg.step, now) - LINE_Y) < SWING_CLEAR_PX))
      return;
    drawSwing(ctx, beltX(belt), LINE_Y, state.tick + state.stoppedTicks + view.blend - tick, view);
  });
}

const isDayDone = ({ outcome, lives }: RushState): boolean => outcome === 'won' && lives > 0;

/** The day's chicks ride down the belts, dancing. */
function drawParade(ctx: Ctx, { stoppedTicks }: RushState, { blend, calm, clock, look }: View): void {
  const downPx = calm ? 600 : 600 * easeOut((stoppedTicks + blend) / 110);
  times(12, (i) => {
    const y = 60 + downPx - Math.floor(i / 3) * 116 - (calm ? 0 : Math.abs(Math.sin(clock / 8 + i)) * 18);
    if (y > 60) stamp(ctx, eggSprite('chick', clock / 6 + i, worn(look)), beltX(i % 3), y);
  });
}

function drawLine(ctx: Ctx, state: RushState, pulse: number): void {
  const reach = (perfectTicks(state) * STEP_PX) / state.stepTicks;
  box(ctx, WALL_PX, LINE_Y - reach, BELTS_WIDTH, 2 * reach, 0, { fill: '#ffd84a38' });
  box(ctx, WALL_PX, LINE_Y - 2 - 2 * pulse, BELTS_WIDTH, 4 + 4 * pulse, 0, { fill: GOLD });
  if (machine(state, 'girder'))
    box(ctx, beltX(0), LINE_Y - 9, beltX(2) - beltX(0), 18, 4, { fill: '#cfd3e688', stroke: INK });
  for (const belt of BELTS) {
    const faulty = state.fault?.belt === belt && state.tick - state.fault.tick < 40;
    const struck = state.tick - (state.struckAt[belt] ?? 0) < 7 || state.hold?.belt === belt;
    stamp(ctx, RINGS[faulty ? 'fault' : struck ? 'struck' : 'idle'], beltX(belt), LINE_Y);
  }
}

function drawBlackout(ctx: Ctx, eggs: readonly Egg[], now: number, since: number, pose: number): void {
  ctx.globalAlpha = 0.93 * clamp(Math.min(since, SHIFT_STEPS + 2 - now) / 2, 0, 1);
  box(ctx, WALL_PX, HOOD_PX, BELTS_WIDTH, CONSOLE_Y - HOOD_PX, 0, { fill: '#07020f' });
  for (const egg of eggs) {
    if (egg.fate || egg.kind === 'good' || egg.kind === 'fox') continue;
    const [x, y] = [xOf(egg, now), yOf(egg.step, now)];
    if (egg.kind === 'gold') stamp(ctx, castSprite('gold', pose), x, y);
    else stamp(ctx, egg.kind === 'hot' && !egg.doused ? eggSprite('veryBad', pose) : castSprite('eyes', pose), x, y);
  }
  ctx.globalAlpha = 1;
}

/** The last set piece takes the gauge's place, and the multiplier moves aside. */
function drawHood(ctx: Ctx, state: RushState, pulse: number, giant: boolean): void {
  blit(ctx, hoodOf(rowOf(state)), 0, 0);
  stamp(ctx, emblemOf(rowOf(state)), 58, 54 - 5 * pulse);
  if (inRush(state) && !isDayDone(state))
    stamp(ctx, docket(Math.max(0, state.order.wanted - state.order.done)), FIELD.width - 58, 52);
  else stamp(ctx, emblemOf(rowOf(state)), FIELD.width - 58, 49 + 5 * pulse);
  // Before the start, the choice of mode lies over the gauge.
  if (state.stage === 0 && state.tick === 0) return;
  const multiplier = multiplierOf(state);
  if (giant) {
    disc(ctx, 58, 52, 44, { fill: INK });
    return zoomed(ctx, 58, 52, 0.75, () => stamp(ctx, figure(`×${multiplier}`), 0, 0));
  }
  stamp(ctx, figure(`×${multiplier}`), MIDDLE_X, 42);
  const top = multiplier === topMultiplier(state);
  times(FEVER_STEP, (i) => {
    const lit = top || i < state.fever % FEVER_STEP;
    box(ctx, 130 + i * 28, 72, 24, 12, 4, { fill: lit ? (top ? RED : ORANGE) : '#ffffff26' });
  });
}

/** The machines held stand along the walls, and each lights as it acts. */
function drawMachines(ctx: Ctx, state: RushState): void {
  Object.keys(state.offers.held)
    .slice(0, MOST_LAMPS)
    .forEach((id, i) => {
      const [x, y] = [i % 2 ? FIELD.width - WALL_PX / 2 : WALL_PX / 2, 520 - Math.floor(i / 2) * 42];
      if (state.tick - (state.workedAt[id] ?? -99) < 12) stamp(ctx, lampGlow, x, y);
      zoomed(ctx, x, y, 0.52, () => stamp(ctx, iconOf(id), 0, 0));
    });
}

const isOnBelt = ({ step }: Egg, now: number): boolean => yOf(step, now) > HOOD_PX && yOf(step, now) < CONSOLE_Y;

function wordsOf(state: RushState, now: number): string {
  const { title, hint } = words.stages[shiftOf(state).id];
  if (now >= CLOSING_STEP) return title();
  if (inRush(state)) return setPieceWords(state)?.hint() ?? words.signs.perfectCracksFill();
  if (state.stage === 0 && state.eggs.some((egg) => egg.kind === 'good' && isOnBelt(egg, now)))
    return words.signs.letBlueEggs();
  if (state.stage === 0 && multiplierOf(state) > 2) return words.signs.feverBringsShutter();
  return lapOf(state) === 0 && (state.stage === 0 || now < 8 * BAR_STEPS) ? hint() : title();
}

function drawBanner(ctx: Ctx, title: string, stepsLeft: number, y = 250): void {
  ctx.globalAlpha = clamp(stepsLeft, 0, 1);
  if (stepsLeft > 0) stamp(ctx, banner(title), MIDDLE_X, y);
  ctx.globalAlpha = 1;
}

export function draw(ctx: Ctx, state: RushState, view: View): void {
  const now = shownStep(state, view.blend);
  const pose = view.clock / 6;
  const pulse = view.calm ? 0 : (1 - ((now / 2) % 1)) ** 3;
  const { title, hint } = words.stages[shiftOf(state).id];
  const since = now - rushStep(state) + CALL_STEPS;
  const piece = since > 0 ? shiftOf(state).setPiece?.id : undefined;
  const eggs = state.eggs.filter(({ step }) => yOf(step, now) > HOOD_PX - 70);

  const first = ((yOf(0, now) - STEP_PX) % BEAT_PX) - BEAT_PX;
  for (let y = first; y < CONSOLE_Y; y += BEAT_PX) blit(ctx, beltsOf(rowOf(state)), WALL_PX, y);
  stamp(ctx, stencilOf(rowOf(state)), MIDDLE_X, 330);
  // Banners lie under the eggs, which they must never hide.
  if (!view.wordless) drawBanner(ctx, title(), BAR_STEPS - 1 - now);
  // The desk says it too, but a thumb may be over the desk.
  if (!view.wordless && state.stage > 0 && lapOf(state) === 0 && now < 2 * BAR_STEPS)
    stamp(ctx, lesson(hint()), MIDDLE_X, 330);
  if (since > 0) drawBanner(ctx, setPieceWords(state)?.title() ?? words.signs.rushOrder(), 5 - since);
  if (now >= CLOSING_STEP && !hasGiant(state) && !state.offers.question) drawBanner(ctx, words.signs.shiftDone(), 1);
  if (piece !== 'blackout') drawLine(ctx, state, pulse);
  drawEggs(ctx, state, eggs, now, pose);
  if (piece === 'blackout') {
    drawBlackout(ctx, eggs, now, since, pose);
    drawLine(ctx, state, pulse);
  }
  if (machine(state, 'tunnel')) blit(ctx, tunnel, WALL_PX, LINE_Y - 66 - TUNNEL_PX);
  const lipY = lerp(lipAt(state, 0), lipAt(state, 1), heatOf(state));
  blit(ctx, shutter(heatOf(state) >= 0.6 ? 'hot' : 'cold'), WALL_PX, lipY);
  for (const x of [0, FIELD.width - WALL_PX]) blit(ctx, wallOf(rowOf(state)), x, 0);
  drawMachines(ctx, state);
  if (view.device === 'keyboard' || view.device === 'gamepad')
    keyCaps.forEach((cap, belt) => stamp(ctx, cap, beltX(belt), CONSOLE_Y - 20));
  drawChicks(ctx, state, eggs, view);
  drawSwings(ctx, state, eggs, now, view);
  if (isDayDone(state)) drawParade(ctx, state, view);
  // The egg that ended the run comes back from under the shutter, to be seen.
  if (state.outcome === 'lost' && state.fault?.kind === 'slipped')
    stamp(ctx, eggSprite('bad', pose), beltX(state.fault.belt), lerp(lipY, LINE_Y, easeOut(state.stoppedTicks / 20)));
  drawHood(ctx, state, pulse, piece !== undefined && hasGiant(state) && now < CLOSING_STEP);
  if (piece) SET_PIECES[piece]?.(ctx, { state, since, now, pulse, pose });
  if (isDayDone(state)) drawBanner(ctx, words.result.dayDone(), state.stoppedTicks / 20, 156);
  blit(ctx, desk(view.wordless ? title() : wordsOf(state, now)), 0, CONSOLE_Y);
  box(ctx, 0, CONSOLE_Y + 3, FIELD.width * Math.min(1, now / SHIFT_STEPS), 6, 0, {
    fill: inRush(state) ? ORANGE : CREAM,
  });
  if (state.outcome === 'lost' && state.stoppedTicks > 14)
    stamp(ctx, stopSign, MIDDLE_X, 330, -0.07, 1.4 * easeBack((state.stoppedTicks - 14) / 14));
}

/** The eggs that cost a life if they are let by. */
export function traceHazards(ctx: Ctx, state: RushState, { blend }: View): void {
  const now = shownStep(state, blend);
  for (const egg of inPlay(state).filter(mustCrack)) {
    const [x, y] = [xOf(egg, now), yOf(egg.step, now)];
    if (y < HOOD_PX) continue;
    ctx.moveTo(x + 38, y);
    ctx.ellipse(x, y, 38, 50, 0, 0, TAU);
  }
}

export const scenes = (state: RushState): RushState[] =>
  [rushStep(state), CLOSING_STEP + 1].map((step) => ({ ...state, tick: step * state.stepTicks }));
