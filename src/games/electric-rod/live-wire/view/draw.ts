import { isFinale, stingOf } from '../../../../sim/encore';
import { between, clamp, lerp, type Point } from '../../../../sim/maths';
import type { Look, View } from '../../../../runtime/art';
import { box, disc, easeBack, faded, label, scatter, shape, times } from '../../../../runtime/drawing';
import { blit, sprites, stamp, stampFast, type Ctx } from '../../../../runtime/sprites';
import { drawZap, pointingHand } from '../../view/draw';
import { glow, handle, tipGlow } from '../../view/fittings';
import { bolt, crackle } from '../../view/live';
import { font, GOLD, INK, SPARK } from '../../view/palette';
import { worthOf } from '../charging';
import { drops, type Frame } from '../motion';
import { rideOf } from '../rides';
import { SHOCK_TICKS } from '../rules';
import { FIELD, inField, inSetPiece, type Contact, type WireState } from '../state';
import { passedMultiplier, radiusOf, topMultiplierOf } from '../tips';
import { words } from '../words';
import { drawBoard, drawMovingWire } from './board';
import { stageTitle } from './captions';
import * as cast from './cast';
import { drawHazard, hazardsInView } from './hazards';
import { tipSprite } from './icons';
import { bigBell, drawDusk, drawFair, drawLamps, halo } from './lights';
import { drawCountdown, drawMachine, frameOf } from './machines';
import { drawTricks } from './tricks';

const MIDDLE = FIELD.width / 2;
const SIGN_Y = 120;
/** A set piece's name stays up while the rod makes this much wire. */
const SIGN_PX = 200;

const hotGlow = glow(84, '#ffb03a');
const passSign = sprites(8, 52, 36, (ctx, multiplier: number) =>
  label(ctx, `×${multiplier}`, 26, 19, font(29), { fill: '#ffe9a8', stroke: INK, width: 5 }, 46),
);

const placeOf = ({ rod }: WireState, { blend }: View): Point => between(rod.last, rod, blend);
const inView = ({ y }: Point): boolean => y > -60 && y < FIELD.height + 60;

/** The tip is the only live part of the rod, and is drawn at just its live size. */
export function drawRod(ctx: Ctx, { x, y }: Point, radius: number, lean: number, hot: boolean, look: Look = {}): void {
  stamp(ctx, hot ? hotGlow : tipGlow, x, y);
  stamp(ctx, handle(look), x, y, 1.35 + lean);
  disc(ctx, x, y, radius - 1, { fill: '#fff', stroke: hot ? GOLD : SPARK, width: 2 });
}

export function drawSparks(ctx: Ctx, rod: Point, wall: Contact, view: View): void {
  ctx.globalAlpha = Math.min(1, 0.35 + wall.nearness * 1.5);
  bolt(ctx, { a: wall, b: rod }, crackle(view), 0.9 + wall.nearness * 1.6, 4);
  for (const way of wall.nearness > 0.45 ? [-1, 1] : [])
    bolt(ctx, { a: { x: wall.x, y: wall.y + way * wall.nearness * 26 }, b: rod }, crackle(view) + way * 3, 0.9, 4);
  stamp(ctx, tipGlow, wall.x, wall.y);
  disc(ctx, wall.x, wall.y, 2 + wall.nearness * 3, { fill: '#fff' });
  ctx.globalAlpha = 1;
}

const CRESTS = 7;
const CREST_Y = 12;

/** The lightning along the surge's top, which flickers between a few forms. */
const crest = sprites(CRESTS + 1, FIELD.width, 100, (ctx, seed: number, frozen: boolean) => {
  const y = CREST_Y;
  for (let x = 0; x < FIELD.width; x += 80) {
    const tongue = { x: x + scatter(seed + x) * 80, y: y + 30 + scatter(seed - x) * 50 };
    if (!frozen) bolt(ctx, { a: { x: x + 40, y }, b: tongue }, seed + x, 1, 6);
  }
  if (frozen) box(ctx, 0, y - 3, FIELD.width, 26, 0, { fill: '#d8f4ffdd' });
  bolt(ctx, { a: { x: 0, y }, b: { x: FIELD.width, y } }, seed, 2.4, 6);
});

export function drawSurge(ctx: Ctx, y: number, frozen: boolean, view: View): void {
  if (y - 50 > FIELD.height) return;
  blit(ctx, cast.surge, 0, y - 50);
  const below = y - 51 + cast.SURGE_PX;
  if (below < FIELD.height) box(ctx, 0, below, FIELD.width, FIELD.height - below, 0, { fill: cast.SURGE_DEPTHS });
  blit(ctx, crest(frozen ? 1 : crackle(view) % CRESTS, frozen), 0, y - CREST_Y);
}

function drawDark(ctx: Ctx, rodY: number): void {
  const top = Math.round(rodY - 60 - cast.LANTERN_PX / 2);
  const bottom = top + cast.LANTERN_PX;
  blit(ctx, cast.lantern, 0, top);
  if (top > 0) box(ctx, 0, 0, FIELD.width, top, 0, { fill: cast.DARK });
  if (bottom < FIELD.height) box(ctx, 0, bottom, FIELD.width, FIELD.height - bottom, 0, { fill: cast.DARK });
}

function drawPrizes(ctx: Ctx, state: WireState, frame: Frame, view: View): void {
  state.posts.forEach((post, i) => {
    const at = inField(frame, post);
    if (!inView(at)) return;
    stamp(ctx, cast.postOf(post.met), at.x, at.y);
    if (i !== state.post + 1 || state.multiplier >= topMultiplierOf(state)) return;
    for (const side of [-1, 1]) stamp(ctx, passSign(passedMultiplier(state)), at.x + side * 43, at.y);
  });
  for (const { x, y } of state.bulbs.map((bulb) => inField(frame, bulb)).filter(inView)) stamp(ctx, cast.bulb, x, y);
  const at = inField(frame, state.bell);
  if (!inView(at)) return;
  const age = state.phase === 'rung' && !view.calm ? state.phaseTicks + view.blend : 0;
  stamp(ctx, halo, at.x, at.y);
  stamp(ctx, bigBell, at.x, at.y - 8, Math.sin(age / 2.2) * 0.5 * Math.max(0, 1 - age / 60));
}

function drawMeter(ctx: Ctx, state: WireState): void {
  stamp(ctx, cast.meter, MIDDLE, 38);
  label(ctx, `${worthOf(state)}`, MIDDLE - 6, 36, font(30), { fill: state.multiplier > 1 ? '#ffe9a8' : SPARK }, 124);
  if (worthOf(state) > 0) stamp(ctx, cast.unbanked, MIDDLE - 166, 38);
  stamp(ctx, cast.multiplierBadge(state.multiplier), MIDDLE + 86, 38);
  box(ctx, MIDDLE - 68, 54, 124, 4, 2, { fill: '#ffffff2a' });
  box(ctx, MIDDLE - 68, 54, 124 * clamp(state.rod.y / state.bell.y, 0, 1), 4, 2, { fill: GOLD });
}

/** One slim line, which hides little of the wire ahead: a set piece's name, or the first ride's lessons. */
function noteOf(state: WireState): string | null {
  const { stage, post, posts, rod, phase } = state;
  const { setPiece } = rideOf(state);
  if (setPiece && inSetPiece(state) && state.furthestY < state.setPieceY + SIGN_PX)
    return words.signs.setPiece({ title: words.setPieces[setPiece.id].title() });
  const toPostPx = (posts[post + 1]?.y ?? Infinity) - rod.y;
  if (stingOf(state) > 1 && rod.y > 60 && rod.y < 340) return words.signs.sting({ fuses: stingOf(state) });
  if (state.motion && stage > 0 && rod.y > 60 && rod.y < 340 && state.motion.px > 0)
    return drops(state.motion) ? words.signs.drops() : words.signs.moves();
  if (stage > 0 || phase !== 'running') return null;
  if (rod.y < 120) return words.signs.holdRodHigh();
  if (post === 0) return toPostPx > 230 ? words.signs.skimBrassGather() : words.signs.touchGreenPost();
  return post === 1 && toPostPx < 380 ? words.signs.orSlipPast() : null;
}

function signOf(state: WireState): string | null {
  if (state.outcome) return state.zap && state.fuses === 0 ? words.signs.lightsOut() : words.signs.fairLit();
  if (state.phase === 'rung') return isFinale(state) ? words.signs.fairLit() : words.signs.dingDing();
  return state.furthestY < 60 && !noteOf(state) ? stageTitle(state) : null;
}

function drawWords(ctx: Ctx, state: WireState, view: View): void {
  const [sign, note] = [signOf(state), noteOf(state)];
  const springs = (state.phase === 'rung' || state.outcome) && state.phaseTicks < 14 && !view.calm;
  if (sign) stamp(ctx, cast.sign(sign), MIDDLE, SIGN_Y, 0, springs ? easeBack((state.phaseTicks + 1) / 14) : 1);
  else if (note) stamp(ctx, cast.tag(note), MIDDLE, 96);
}

/** Shows where a rod lies, and how to take it up. */
function drawWaiting(ctx: Ctx, state: WireState, rod: Point, view: View): void {
  const pulse = view.calm ? 0.4 : (view.clock % 50) / 50;
  faded(ctx, 1 - pulse, () => disc(ctx, rod.x, rod.y, 14 + pulse * 28, { stroke: '#fff', width: 3 }));
  if (state.staleTouch && !view.wordless) stamp(ctx, cast.tag(words.signs.liftDragFrom()), MIDDLE, rod.y - 100);
  if (view.device === 'touch') return stamp(ctx, cast.thumbPad, MIDDLE, 735 - pulse * 14);
  if (view.wordless) return;
  const mouse = state.phase === 'waiting' ? words.signs.takeRod() : words.signs.clickRod();
  stamp(ctx, cast.tag(view.device === 'mouse' ? mouse : words.signs.steerGo()), rod.x, rod.y + 104);
}

/** The rod wears its newest tip as a charm, which is large until the ride begins. */
function drawCharm(ctx: Ctx, { offers, phase, zap }: WireState, rod: Point, lean: number): void {
  const newest = Object.keys(offers.held).at(-1);
  const scale = phase === 'waiting' && !zap ? 0.9 : 0.4;
  const [radians, outPx] = [1.35 + lean, 56 + 28 * scale];
  if (newest)
    stamp(ctx, tipSprite(newest), rod.x + Math.cos(radians) * outPx, rod.y + Math.sin(radians) * outPx, 0, scale);
}

/** What is at risk follows the rod as a tail of sparks, one more each time that it doubles. */
function drawCharge(ctx: Ctx, state: WireState, rod: Point, view: View): void {
  times(Math.min(12, Math.floor(Math.log2(1 + worthOf(state) / 10))), (i) => {
    const swayPx = Math.sin(i * 1.3 - (view.calm ? 0 : view.clock / 9)) * (12 + i * 1.5);
    const x = rod.x + swayPx + clamp(state.rod.wake.x - state.rod.x, -20, 20) * i * 0.15;
    stampFast(ctx, cast.mote(state.multiplier > 1), x, rod.y + 30 + i * 13, 0, 0.7 + i * 0.06);
  });
}

/** The first ride's lessons again, for one who cannot read them: go up, and touch that. */
function drawPointers(ctx: Ctx, state: WireState, frame: Frame, rod: Point, view: View): void {
  const [post, bobPx] = [state.posts[1], view.calm ? 0 : (view.clock / 2) % 20];
  if (Object.keys(state.offers.held).length > 0 || state.stage > 0 || state.post > 0 || !post) return;
  if (state.rod.y < 120) times(3, (i) => stamp(ctx, cast.chevron, rod.x, rod.y - 36 - i * 20 - bobPx));
  const at = inField(frame, post);
  if (inView(at)) times(2, (i) => stamp(ctx, cast.chevron, at.x, at.y + 68 - i * 20 - bobPx));
}

export function draw(ctx: Ctx, state: WireState, view: View): void {
  const { rod, zap, contact, phase } = state;
  const begun = state.beat > 0 || state.stage > 0;
  const frame = frameOf(state, view);
  const { top, motion } = frame;
  const at = inField(frame, placeOf(state, view));
  if (motion) {
    drawMachine(ctx, state, frame, motion, view);
    drawDusk(ctx, state);
    drawMovingWire(ctx, state, frame);
  } else drawBoard(ctx, state, top);
  if (rideOf(state).id === 'ghosts') drawDark(ctx, at.y);
  ctx.lineCap = ctx.lineJoin = 'round';
  drawLamps(ctx, state, frame, view);
  drawPrizes(ctx, state, frame, view);
  drawCharge(ctx, state, at, view);
  const beat = lerp(state.lastBeat, state.beat, view.blend);
  for (const hazard of hazardsInView(state, top)) drawHazard(ctx, hazard, beat, frame, view);
  drawSurge(ctx, top - state.surgeY, state.frozenTicks > 0, view);
  if (zap) {
    const age = phase === 'zapped' ? state.phaseTicks + view.blend : SHOCK_TICKS + 1;
    drawZap(ctx, { ...inField(frame, zap), tick: state.zaps }, age, view);
  }
  if (phase === 'running') {
    const wake = inField(frame, rod.wake);
    shape(ctx, `M${wake.x} ${wake.y}L${at.x} ${at.y}`, { stroke: '#8fe0ff55', width: radiusOf(state) });
    drawCountdown(ctx, frame, at, view);
    if (!view.wordless) drawPointers(ctx, state, frame, at, view);
  }
  drawTricks(ctx, state, frame, at, view);
  if (contact) drawSparks(ctx, at, { ...contact, ...inField(frame, contact) }, view);
  const lean = clamp((rod.x - rod.wake.x) / 40, -0.5, 0.5);
  drawRod(ctx, at, radiusOf(state), lean, state.multiplier > 1, view.look);
  drawCharm(ctx, state, at, lean);
  if (state.outcome === 'won') drawFair(ctx, state, view);
  else if (begun) drawMeter(ctx, state);
  if (begun && !state.offers.question && !view.wordless) drawWords(ctx, state, view);
  if (state.outcome) return;
  if (!rod.held && phase !== 'zapped') drawWaiting(ctx, state, at, view);
  // The page hides the real cursor during play, so a free hand needs one drawn.
  const free = rod.held !== 'mouse' || (phase === 'zapped' && state.phaseTicks > SHOCK_TICKS) || phase === 'rung';
  if (view.pointer && free && begun) blit(ctx, pointingHand, view.pointer.x - 10, view.pointer.y - 1);
}

export const scenes = (state: WireState): WireState[] =>
  isFinale(state) ? [{ ...state, outcome: 'won', phaseTicks: 90 }] : [];

export function drawGhost(ctx: Ctx, ghost: WireState, state: WireState, view: View): void {
  if (ghost.stage === state.stage)
    drawRod(ctx, inField(frameOf(state, view), placeOf(ghost, view)), radiusOf(ghost), 0.4, false, view.look);
}
