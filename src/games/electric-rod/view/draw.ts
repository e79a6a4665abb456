import { between, clamp, distance, TAU, type Point, type Size } from '../../../sim/maths';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import type { View } from '../../../runtime/art';
import { box, disc, easeBack, easeOut, faded, ink, label, shape } from '../../../runtime/drawing';
import { blit, sprite, sprites, stamp, type Ctx } from '../../../runtime/sprites';
import { pointOf } from '../course';
import { designOf, DESIGNS } from '../courses';
import { REACH_PX } from '../handling';
import { makeMaze } from '../maze';
import { HURRY_SECONDS, REST_TICKS } from '../rules';
import { beatAt, isGauntlet, type RodState, type Zap } from '../state';
import { nearestWall } from '../walls';
import { words } from '../words';
import { boardOf, LAMPS } from './board';
import { courseTitle } from './captions';
import { bell, glow, lamp, plaque, star } from './fittings';
import { bolt, crackle, drawHazard, drawRod } from './live';
import { CREAM, font, GOLD, INK, RED, SPARK } from './palette';
import { onBench, sizeOf, toView } from './turning';

/** Sparks reach the rod across a gap this wide. */
const SPARK_GAP_PX = 13;
const ZAP_TICKS = 26;

const bellGlow = glow(96, '#ffd36b');
const zapGlow = glow(150, '#bfeaff');
const sign = sprites(6, 380, 86, (ctx, text: string) => plaque(ctx, text, 190, 41, 372, 78));
const tag = sprites(16, 150, 32, (ctx, text: string) => plaque(ctx, text, 75, 15, 146, 28));

const scorch = sprite(40, 40, (ctx) => {
  star(ctx, 20, 20, 17, 9);
  ink(ctx, { fill: '#000a' });
  shape(ctx, 'M15 15l10 10m0-10l-10 10', { stroke: '#ff8a5c', width: 2.5 });
});

const pennant = sprite(22, 44, (ctx) => shape(ctx, 'M11 22V3l10 5-10 5', { fill: GOLD, stroke: CREAM, width: 1.5 }));

export const pointingHand = sprite(30, 36, (ctx) =>
  shape(ctx, 'M7 19V4a3 3 0 0 1 6 0v9l11 3q3 1 3 5l-3 12H11L2 22q1-5 5-1Z', { fill: '#fff', stroke: INK, width: 2 }),
);

/** The wall that the rod is near, and how near: 0 as sparks first reach it, 1 at a touch. */
export function dangerOf({ course, tuning }: RodState, at: Point): { wall: Point; nearness: number } | null {
  const wall = nearestWall(course, at, tuning.rodRadius + SPARK_GAP_PX);
  return wall && { wall, nearness: clamp(1 - (distance(wall, at) - tuning.rodRadius) / SPARK_GAP_PX, 0, 1) };
}

export function dressOf({ mode, ownCourse, mazes, restTicks }: RodState): { title: string; number: number } {
  const design = designOf(mode);
  if (ownCourse) return { title: words.signs.homeMade(), number: 0 };
  if (design) return { title: courseTitle(DESIGNS.indexOf(design)), number: DESIGNS.indexOf(design) };
  const number = restTicks > REST_TICKS / 2 ? mazes : mazes + 1;
  return { title: words.stage({ number }), number };
}

export const boardFor = (state: RodState, upright = false, wordless = false) =>
  boardOf(state.course, { ...dressOf(state), ...(wordless && { title: '' }), upright });

export function drawLamps(ctx: Ctx, view: View, ticksAStep: number): void {
  const step = view.calm ? 0 : Math.floor(view.clock / ticksAStep);
  LAMPS.forEach((place, i) => {
    const { x, y } = toView(place, view.upright);
    if ((i + step * 2) % 3 === 0) stamp(ctx, lamp, x, y);
  });
}

function drawBell(ctx: Ctx, state: RodState, now: number, view: View): void {
  const { x, y } = toView(pointOf(state.course.goal), view.upright);
  const rung = state.outcome === 'won' || state.restTicks > REST_TICKS / 2;
  const swing = rung ? Math.sin((now - state.endedAt) / 2.2) * 0.5 * (1 - easeOut((now - state.endedAt) / 110)) : 0;
  faded(ctx, rung || view.calm ? 1 : 0.7 + 0.3 * Math.sin(view.clock / 16), () => stamp(ctx, bellGlow, x, y));
  stamp(ctx, bell, x, y, swing, 1 + Math.abs(swing));
}

export function drawZap(ctx: Ctx, zap: Omit<Zap, 'by'>, age: number, view: View): void {
  stamp(ctx, scorch, zap.x, zap.y);
  if (age > ZAP_TICKS) return;
  ctx.globalAlpha = view.flash;
  stamp(ctx, zapGlow, zap.x, zap.y);
  ctx.globalAlpha = 1 - age / ZAP_TICKS;
  for (let i = 0; i < 7; i++) {
    const [angle, reach] = [(i * TAU) / 7 + zap.tick, (i % 2 ? 44 : 70) * easeOut((age + 2) / 8)];
    const end = { x: zap.x + Math.cos(angle) * reach, y: zap.y + Math.sin(angle) * reach };
    bolt(ctx, { a: zap, b: end }, crackle(view) + i * 9, 1.6, 6);
  }
  ctx.globalAlpha = 1;
}

/** Shows where a rod lies, and how to take it up. */
function drawWaiting(ctx: Ctx, state: RodState, view: View): void {
  const rod = toView(state.rod, view.upright);
  const pulse = view.calm ? 0.4 : (view.clock % 50) / 50;
  faded(ctx, 1 - pulse, () => disc(ctx, rod.x, rod.y, 14 + pulse * REACH_PX, { stroke: '#fff', width: 3 }));
  if (view.wordless) return;
  const how = {
    mouse: words.signs.clickRod(),
    touch: words.signs.touchDrag(),
    keyboard: words.signs.steerGo(),
    gamepad: words.signs.steerGo(),
  };
  stamp(ctx, tag(how[view.device]), clamp(rod.x, 80, sizeOf(view.upright).width - 80), rod.y + (rod.y < 70 ? 56 : -50));
}

const clockFace = sprites(2, 304, 22, (ctx, seconds: number) => {
  box(ctx, 2, 1, 300, 20, 8, { fill: INK, stroke: GOLD, width: 2 });
  label(ctx, `${seconds}`, 28, 12, font(17), { fill: CREAM });
});

function drawClock(ctx: Ctx, { ticksLeft }: RodState, { width }: Size): void {
  const left = width / 2 - 152;
  const seconds = Math.ceil(ticksLeft / TICKS_PER_SECOND);
  const hurry = seconds <= HURRY_SECONDS;
  blit(ctx, clockFace(seconds), left, 0);
  box(ctx, left + 52, 6, 244 * Math.min(1, ticksLeft / (60 * TICKS_PER_SECOND)), 10, 4, {
    fill: hurry ? '#ff7a5c' : SPARK,
  });
}

/** Between mazes a curtain closes and opens. */
function drawCurtain(ctx: Ctx, restTicks: number, size: Size): void {
  const reach = (size.width / 2) * Math.min(1, 1.25 * (1 - Math.abs((2 * restTicks) / REST_TICKS - 1)));
  for (let fold = 0; fold * 40 < reach; fold++) {
    for (const x of [reach - fold * 40 - 40, size.width - reach + fold * 40]) {
      box(ctx, x, 0, 41, size.height, 0, { fill: fold % 2 ? '#7d1a16' : RED });
      box(ctx, x, size.height - 26, 41, 12, 0, { fill: GOLD });
    }
  }
}

function drawVerdict(ctx: Ctx, state: RodState, age: number, { upright, wordless }: View): void {
  if (age < 0 || wordless) return;
  const size = sizeOf(upright);
  const loss = state.ticksLeft === 0 ? words.signs.timesUp() : words.signs.zapped();
  const text = state.outcome === 'lost' ? loss : words.signs.dingDing();
  // It keeps clear of the place where the run ended.
  const y = size.height / 2 + (Math.abs(toView(state.rod, upright).y - size.height / 2) < 90 ? -170 : 0);
  stamp(ctx, sign(text), size.width / 2, y, 0, age < 14 ? easeBack(age / 14) : 1);
}

const blendedPlace = ({ rod }: RodState, view: View): Point => between(rod.last, rod, view.blend);

export function draw(ctx: Ctx, state: RodState, view: View): void {
  const { rod, course, tuning, lastZap, outcome } = state;
  const now = Math.max(0, state.tick - 1 + view.blend);
  const size = sizeOf(view.upright);
  const shown = (place: Point): Point => toView(place, view.upright);
  const [at, tip, wake] = [shown(blendedPlace(state, view)), shown(rod), shown(rod.wake)];
  blit(ctx, boardFor(state, view.upright, view.wordless), 0, 0);
  if (outcome !== 'lost') drawLamps(ctx, view, outcome ? 8 : 22);
  const checkpoint = state.checkpoint && shown(state.checkpoint);
  if (checkpoint) stamp(ctx, pennant, checkpoint.x, checkpoint.y);
  drawBell(ctx, state, now, view);
  // After a loss the hazards stop, so that the one that struck is seen touching the rod.
  const beat = beatAt(tuning, outcome === 'lost' ? state.endedAt : now);
  onBench(ctx, view.upright, () => course.hazards.forEach((hazard) => drawHazard(ctx, hazard, beat, view)));
  ctx.lineCap = ctx.lineJoin = 'round';
  if (lastZap) drawZap(ctx, { ...lastZap, ...shown(lastZap) }, now + 1 - lastZap.tick, view);

  const danger = outcome ? null : dangerOf(state, blendedPlace(state, view));
  if (danger) {
    const wall = shown(danger.wall);
    ctx.globalAlpha = Math.min(1, 0.25 + danger.nearness * 1.5);
    bolt(ctx, { a: wall, b: at }, crackle(view), 0.7 + danger.nearness * 1.2, 3.5);
    disc(ctx, wall.x, wall.y, 1.5 + danger.nearness * 2.5, { fill: '#fff' });
    ctx.globalAlpha = 1;
  }
  if (rod.held && !outcome)
    shape(ctx, `M${wake.x} ${wake.y}L${at.x} ${at.y}`, { stroke: '#8fe0ff44', width: tuning.rodRadius });
  const lean = clamp((tip.x - wake.x - (tip.y - wake.y) * 0.6) / 70, -0.5, 0.5);
  drawRod(ctx, at, tuning.rodRadius, lean, outcome !== 'lost', view.look);

  if (isGauntlet(state) || state.ticksLeft <= 30 * TICKS_PER_SECOND) drawClock(ctx, state, size);
  if (state.restTicks > 0 && !view.calm) drawCurtain(ctx, state.restTicks - view.blend + 1, size);
  if (outcome) drawVerdict(ctx, state, now - state.endedAt - 16, view);
  else if (!rod.held && state.restTicks === 0) drawWaiting(ctx, state, view);
  // The page hides the real cursor from the first tick to the outcome, so a free hand needs one drawn.
  const hand = view.pointer && shown(view.pointer);
  if (hand && rod.held !== 'mouse' && state.tick > 0 && !outcome) blit(ctx, pointingHand, hand.x - 10, hand.y - 1);
}

export function drawGhost(ctx: Ctx, ghost: RodState, state: RodState, view: View): void {
  if (ghost.mazes === state.mazes)
    drawRod(ctx, toView(blendedPlace(ghost, view), view.upright), ghost.tuning.rodRadius, 0.5, false, view.look);
}

/** The next maze, in the rest before it shows. */
export const scenes = (state: RodState): RodState[] =>
  state.restTicks > REST_TICKS / 2
    ? [{ ...state, course: makeMaze(state.seed, state.mazes + 1, state.tuning), restTicks: 0 }]
    : [];
