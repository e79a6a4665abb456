import { isFinale } from '../../../../sim/encore';
import { between, clamp, distance, TAU, type Point } from '../../../../sim/maths';
import type { View } from '../../../../runtime/art';
import { disc, easeBack, ink, radial, traceRing } from '../../../../runtime/drawing';
import { blit, sprite, stamp, type Ctx } from '../../../../runtime/sprites';
import { poseAt, type Mood, worn } from '../../view/figures';
import { ALL_LAYERS } from '../../view/painting';
import { BLUE, GOLD, INK, LIME, PAPER, PENCIL } from '../../view/pen';
import { commissionOf, isPainted, quotaOf } from '../commissions';
import { HOP_TICKS, jabOf, routeOf } from '../dash';
import { swattersOf } from '../harm';
import { muse, paired } from '../muses';
import { FIELD, isInspired, isSafe, type Dash, type EurekaState } from '../state';
import { isFull, royaltiesOf, worthOf } from '../train';
import { hasAcclaim, hasDeadlines } from '../tuning';
import { words } from '../words';
import { stageTitle } from './captions';
import { ball, bulb, head, link, spikes } from './cast';
import { drawCompany, drawPuddles } from './company';
import { drawClock, drawEasel, drawShowing, isShown } from './easel';
import { drawBalls, drawStrokes, drawThrower } from './hazards';
import { pageOf } from './papers';
import { farewellOf, isGentle, priceTag, ribbon, tag } from './lettering';
import { drawPointers, isGathering } from './pointers';
import { drawShow } from './result';

const MOOD_TICKS = 36;
const TITLE_TICKS = 85;
const WARNING_TICKS = 200;
/** The storm's thickening is told only once it can be felt. */
const DAWDLED_TICKS = 900;
const FADING_TICKS = 70;
/** The show opens this long after the last commission closes, by whichever ends one. */
const SHOW_AFTER_TICKS = { deadline: 100, painting: 160 };
const DASH_HINTS = {
  touch: words.signs.liftFingerDash,
  mouse: words.signs.clickDash,
  keyboard: words.signs.pressDash,
  gamepad: words.signs.pressDash,
};

/** It lies under the head, which a thick storm on dark paper would hide. */
const spotlight = sprite(104, 104, (ctx) =>
  disc(ctx, 52, 52, 52, { fill: radial(ctx, 52, 52, 52, ['#ffffffdd', '#ffffffaa', '#ffffff44', '#ffffff00']) }),
);

function traceLine(ctx: Ctx, points: readonly Point[]): void {
  ctx.beginPath();
  for (const { x, y } of points) ctx.lineTo(x, y);
}

/** Strokes the path with a rim, so that it shows on light paper and on dark. */
function rimmed(ctx: Ctx, stroke: string, width: number, rim = '#fff'): void {
  ink(ctx, { stroke: rim, width: width + 3 });
  ink(ctx, { stroke, width });
}

function drawBulbs(ctx: Ctx, state: EurekaState, view: View, now: number): void {
  for (const { x, y, gold, from, until } of state.bulbs) {
    ctx.globalAlpha = clamp((until - now) / FADING_TICKS, 0.15, isFull(state) ? 0.45 : 1);
    const picture = bulb(poseAt(view.clock + from, view.calm), gold);
    stamp(ctx, picture, x, y, 0, Math.max(0.5, easeBack((now - from) / 12)));
  }
  ctx.globalAlpha = 1;
}

function drawTrain(ctx: Ctx, state: EurekaState, from: Point): void {
  const { train } = state;
  if (train.length === 0) return;
  traceLine(ctx, [from, ...train]);
  const guarded = state.knocks < muse(state, 'grit');
  rimmed(ctx, guarded ? '#8fb0ff' : INK, guarded ? 22 : 2);
  train.forEach(({ x, y, gold }, i) => {
    if (i >= train.length - swattersOf(state)) stamp(ctx, spikes, x, y, 0, paired(state, 'fieryTail') ? 1.6 : 1.2);
    // Each bulb is worth more than the one before, and looks it.
    stamp(ctx, link(gold), x, y, 0, Math.min(1.5, 0.9 + i * 0.06));
  });
}

/** What the train would pay hangs from its tail, and keeps clear of the head when the train bunches up. */
function drawPrice(ctx: Ctx, state: EurekaState, from: Point): void {
  const tail = state.train.at(-1);
  if (!tail) return;
  const price = priceTag(`${Math.round(worthOf(state) * state.acclaim)}`, isFull(state) ? GOLD : PAPER);
  const scale = Math.min(1.1, 0.66 + state.train.length * 0.044);
  const away = Math.atan2(tail.y - from.y, tail.x - from.x);
  const outPx = Math.max(28, distance(from, tail));
  const x = clamp(from.x + Math.cos(away) * (outPx + 46 * scale), 40, FIELD.width - 40);
  stamp(ctx, price, x, from.y + Math.sin(away) * (outPx + 30 * scale), 0, scale);
}

/** The way that a dash would go. */
function drawRoute(ctx: Ctx, state: EurekaState, from: Point): void {
  const route = routeOf(state);
  const jab = jabOf(state, route);
  traceLine(ctx, [from, ...route, ...(jab ? [jab] : [])]);
  for (const { x, y } of route) traceRing(ctx, x, y, 20);
  rimmed(ctx, GOLD, 2.5, '#8f5c18');
}

/** Draws the streak, and says where the head is along it. */
function drawDash(ctx: Ctx, { stops, from }: Dash, home: Point, now: number): Point {
  const hops = clamp((now - from + 1) / HOP_TICKS, 0, stops.length);
  const hop = Math.floor(hops);
  const tip = between(stops[hop] ?? home, stops[hop + 1] ?? home, hops - hop);
  for (const stop of stops.slice(hop + 1)) if (!stop.critic) stamp(ctx, ball(0), stop.x, stop.y);
  traceLine(ctx, [...stops.slice(0, hop + 1), tip]);
  rimmed(ctx, '#fff3b0', 8, '#e8961e');
  disc(ctx, home.x, home.y, 14, { fill: '#ffffff88', stroke: BLUE, width: 2 });
  return tip;
}

/** One arc for each close pass that a dash takes. */
function drawRing(ctx: Ctx, state: EurekaState, { x, y }: Point): void {
  const { inspiration, traits } = state;
  const radius = traits.radius + 19;
  const each = TAU / traits.passesToDash;
  for (let i = 0; i < traits.passesToDash; i++) {
    ctx.beginPath();
    ctx.arc(x, y, radius, i * each - TAU / 4 + 0.13, (i + 1) * each - TAU / 4 - 0.13);
    if (i >= inspiration) ink(ctx, { stroke: `${PENCIL}88`, width: 2 });
    else if (isInspired(state)) rimmed(ctx, GOLD, 5, INK);
    else rimmed(ctx, BLUE, 3);
  }
}

function moodOf({ outcome, tick, hurtAt, deliveredAt, dash }: EurekaState): Mood {
  if (outcome) return outcome === 'won' ? 'joy' : 'yuck';
  if (tick - hurtAt < MOOD_TICKS) return 'yuck';
  return dash || tick - deliveredAt < MOOD_TICKS ? 'joy' : 'think';
}

function drawPlayer(ctx: Ctx, state: EurekaState, view: View, now: number): void {
  const home = between(state.from, state.player, view.blend);
  stamp(ctx, spotlight, home.x, home.y);
  const playing = !state.outcome && state.closedAt === null;
  drawTrain(ctx, state, home);
  drawPrice(ctx, state, home);
  if (playing && !view.wordless) drawPointers(ctx, state, home, view);
  if (playing && !state.dash && isInspired(state)) drawRoute(ctx, state, home);
  const { x, y } = state.dash && playing ? drawDash(ctx, state.dash, home, now) : home;
  if (playing && !state.dash) {
    const bubblePx = state.traits.radius + 8 + Math.min(18, (state.safeUntil - now) / 2);
    if (isSafe(state)) disc(ctx, x, y, bubblePx, { fill: '#8fb0ff66', stroke: '#fff', width: 2 });
    drawRing(ctx, state, home);
  }
  const age = (now - Math.max(state.hurtAt, state.deliveredAt)) / 16;
  const squash = age < 1 ? Math.cos(age * 9) * (1 - age) * 0.3 : 0;
  const lean = view.calm ? 0 : clamp((state.player.x - state.from.x) / 36, -0.3, 0.3);
  const picture = head(moodOf(state), poseAt(view.clock, view.calm), state.traits.radius, worn(view.look));
  stamp(ctx, picture, x, y, lean, 1 + squash, 1 - squash);
  if (playing) drawCompany(ctx, state, home, poseAt(view.clock, view.calm), now);
  // The bad idea that ended the run stays stuck to the head.
  if (state.hearts === 0 && state.hurtBy === 'ball') stamp(ctx, ball(0), x + 16, y - 18);
  if (isFull(state) && playing && !view.wordless) stamp(ctx, tag(words.signs.full(), 20, BLUE), x, y - 46);
  // The cursor is hidden, so mark it whenever the head has not caught up.
  if (view.pointer && playing && Math.hypot(view.pointer.x - x, view.pointer.y - y) > 40)
    disc(ctx, view.pointer.x, view.pointer.y, 5, { fill: '#fff', stroke: BLUE, width: 2.5 });
}

/** The first commission teaches by one line at a time, and the last gives its warning. */
function hintOf(state: EurekaState, { device }: View): string | null {
  const { stage, stageTicks, tuning } = state;
  if (isFinale(state) && stageTicks < WARNING_TICKS && tuning.sting > 1)
    return words.signs.sting({ hearts: tuning.sting });
  const over = stageTicks - state.deadline - DAWDLED_TICKS;
  if (!hasDeadlines(tuning) && over > 0 && over < WARNING_TICKS) return words.signs.thickens();
  if (stage > 0 || stageTicks < TITLE_TICKS) return null;
  if (state.paint === 0) return isGathering(state) ? words.signs.gatherBulbs() : words.signs.leadThemEasel();
  if (state.cuts > 0) return isPainted(state) ? null : words.signs.longerTrainsPay();
  return isInspired(state) ? DASH_HINTS[device]() : words.signs.skimPaperBalls();
}

function drawSigns(ctx: Ctx, state: EurekaState, view: View, now: number): void {
  const show = (text: string, fill: string, ticks: number, y: number): void =>
    stamp(ctx, ribbon(text, fill), FIELD.width / 2, y, 0, Math.max(0.05, easeBack(ticks / 12)));
  if (state.hearts === 0) {
    return show(farewellOf(state), '#ffc9c0', now - state.hurtAt, state.player.y < 330 ? 470 : 220);
  }
  if (state.closedAt !== null) {
    const done = isPainted(state);
    return show(
      done
        ? words.signs.verdict({ smudges: state.smudges })
        : isGentle(state)
          ? words.signs.goodSketch()
          : words.signs.outTime(),
      done ? LIME : '#ffc9c0',
      now - state.closedAt,
      done ? 210 : 330,
    );
  }
  const [title, { critic }] = [stageTitle(state), commissionOf(state)];
  if (state.stageTicks > 0 && state.stageTicks < TITLE_TICKS)
    show(
      title,
      critic ? '#ffc9c0' : LIME,
      Math.min(state.stageTicks, TITLE_TICKS - state.stageTicks),
      critic ? 200 : 100,
    );
  const hint = hintOf(state, view);
  if (hint) stamp(ctx, tag(hint, 28, BLUE), FIELD.width / 2, critic ? 262 : 130);
}

export function draw(ctx: Ctx, state: EurekaState, view: View): void {
  const now = state.tick + view.blend;
  ctx.lineCap = 'round';
  ctx.lineJoin = 'round';
  if (state.outcome === 'won') {
    const lastShownTicks = hasDeadlines(state.tuning) ? SHOW_AFTER_TICKS.deadline : SHOW_AFTER_TICKS.painting;
    const since = state.closedAt === null ? state.hurtAt : state.closedAt + lastShownTicks;
    drawShow(ctx, state, now - since, view);
    return stamp(ctx, ribbon(words.signs.show(), LIME), FIELD.width / 2, 84);
  }
  blit(ctx, pageOf(commissionOf(state)), 0, 0);
  drawEasel(ctx, state, view, now);
  drawPuddles(ctx, state, now);
  // The storm stands still once the run is over, so that its cause can be seen.
  const stormNow = state.outcome ? state.hurtAt : now;
  drawBulbs(ctx, state, view, stormNow);
  drawStrokes(ctx, state, stormNow);
  drawThrower(ctx, state, poseAt(view.clock, view.calm), view.blend, view.wordless);
  if (hasAcclaim(state.tuning) && state.royalties > 0)
    stamp(ctx, tag(words.signs.gallery({ points: Math.round(royaltiesOf(state) * state.acclaim) }), 20, BLUE), 394, 54);
  drawPlayer(ctx, state, view, now);
  drawBalls(ctx, state, view);
  if (hasDeadlines(state.tuning)) drawClock(ctx, state);
  if (isShown(state)) drawShowing(ctx, state, view, now);
  if (!state.offers.question && !view.wordless) drawSigns(ctx, state, view, now);
}

/** The painting as it will be held up, a layer at a time, and after the last the show. */
export function scenes(state: EurekaState): EurekaState[] {
  const paint = quotaOf(state);
  const heldUp = { ...state, paint, closedAt: state.tick, deliveredAt: Infinity };
  const layers = Array.from({ length: ALL_LAYERS + 1 }, (_, i) => ({
    ...heldUp,
    paintBefore: (paint * i) / ALL_LAYERS,
  }));
  const gallery = state.gallery | (1 << (state.plan.length - 1));
  return isFinale(state) ? [...layers, { ...state, outcome: 'won', gallery }] : layers;
}

export function drawGhost(ctx: Ctx, ghost: EurekaState, _state: EurekaState, view: View): void {
  const { x, y } = between(ghost.from, ghost.player, view.blend);
  stamp(ctx, head(moodOf(ghost), 0, ghost.traits.radius, worn(view.look), PENCIL), x, y);
}
