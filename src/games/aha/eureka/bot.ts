import { Button, IDLE } from '../../../sim/input';
import { clamp, distance, length, type Point } from '../../../sim/maths';
import { pickByPlan } from '../../../sim/offers';
import { FLAWLESS, reach, type Person, type Wish } from '../../../sim/person';
import { commissionOf, easelOf, padOf, quotaOf, throwerAt } from './commissions';
import { jabOf, routeOf } from './dash';
import { offStroke } from './harm';
import { muse, type MuseId } from './muses';
import { BALL_RADIUS, BOUNDS, isInspired, STROKE_PX, ticksLeft, type Ball, type EurekaState } from './state';
import { stormRate } from './storm';
import { isFull, LONG_TRAIN, padTakes } from './train';
import { hasDeadlines } from './tuning';

/** Which bets a painter takes: short trains and a wide berth, those that look sound, or full trains and every dare. */
export type Daring = 'none' | 'judged' | 'all';

const PLAN: readonly MuseId[] = [
  'charm',
  'genius',
  'brevity',
  'grit',
  'alchemy',
  'prudence',
  'fury',
  'mischief',
  'whimsy',
  'wit',
  'focus',
  'curiosity',
  'hope',
];
export const HAND_PX_PER_TICK = 7;
/** Each plan is to move this far, and then to stand. */
const REACH_PX = 49;
const WIDTH_PX = 80;
/** The slower a painter answers, the shorter the train that it trusts itself with: this over its delay in ticks. */
const NERVE = 175;
/** This long after the storm began to thicken, it sells short trains to be done. */
const OVERDUE_TICKS = 600;
const STAND_TICKS = 14;
const BERTH_PX = { none: 20, judged: 17, all: 8 };
const HOME: Point = { x: 240, y: 420 };
const [C, D, S] = [0.9239, 0.7071, 0.3827];
const QUARTER = [
  [1, 0],
  [C, S],
  [D, D],
  [S, C],
] as const;
export const HEADINGS: readonly Point[] = [
  { x: 0, y: 0 },
  ...QUARTER.flatMap(([x, y]) => [
    { x, y },
    { x: -y, y: x },
    { x: -x, y: -y },
    { x: y, y: -x },
  ]),
];

/** The nearest place at which a train is taken. */
function dropOff(state: EurekaState): Point {
  const { player } = state;
  return (padTakes(state) ? [easelOf(state), padOf(state)] : [easelOf(state)])
    .map(({ x, y, width, height }) => ({
      x: clamp(player.x, x + 12, x + width - 12),
      y: clamp(player.y, y + 12, y + height - 12),
    }))
    .reduce((best, each) => (distance(player, each) < distance(player, best) ? each : best));
}

/** A jab at the Critic, or a close pass that is nearer than any bulb. */
function dareOf(state: EurekaState, bulbPx: number): Point | undefined {
  if (isInspired(state)) return commissionOf(state).critic ? throwerAt(state) : undefined;
  return state.balls.find((ball) => !ball.passed && distance(state.player, ball) < Math.min(bulbPx, 100));
}

function goal(state: EurekaState, daring: Daring, person: Person, handPx: number): Point {
  const { player, train, traits, tick } = state;
  const bulbs = state.bulbs.filter((bulb) => person.sees(bulb) && (bulb.gold || !muse(state, 'patience')));
  let nearest = HOME;
  let leastPx = Infinity;
  for (const bulb of bulbs) {
    const gapPx = distance(player, bulb);
    if (gapPx >= leastPx || gapPx > (bulb.until - tick) * handPx) continue;
    nearest = bulb;
    leastPx = gapPx;
  }
  if (daring === 'all') nearest = dareOf(state, leastPx) ?? nearest;
  if (train.length === 0) return nearest;
  const easel = dropOff(state);
  const hurried = ticksLeft(state) < 50 + (2.3 * distance(player, easel)) / handPx;
  const overdue = !hasDeadlines(state.tuning) && state.stageTicks > state.deadline + OVERDUE_TICKS;
  const needed = overdue || (state.paint < quotaOf(state) && ticksLeft(state) < 600);
  // With no clock, a bulb is worth waiting for until the storm thickens.
  const waits = leastPx < 170 || (!hasDeadlines(state.tuning) && state.stageTicks < state.deadline);
  const enough = { none: 3, judged: needed ? 4 : waits ? NERVE / person.reactionTicks : LONG_TRAIN, all: Infinity }[
    daring
  ];
  return hurried || train.length >= Math.min(enough, traits.mostLinks) ? easel : nearest;
}

/** How near something at (x, y), moving by (vx, vy) for `ticks`, comes to the origin, as a cost. Sooner is worse. */
function crowding(
  x: number,
  y: number,
  vx: number,
  vy: number,
  ticks: number,
  delay: number,
  hitPx: number,
  berthPx: number,
) {
  const when = clamp(-(x * vx + y * vy) / (vx * vx + vy * vy + 1e-6), 1, ticks);
  const clearPx = length(x + vx * when, y + vy * when) - hitPx;
  if (clearPx >= berthPx) return 0;
  const pinch = 1 - clearPx / berthPx;
  return (400 * pinch * pinch + (clearPx < 0 ? 900 : 0)) / (when + delay + 2);
}

/** It stops counting at `most`, since a worse plan need not be known exactly. */
function danger(
  state: EurekaState,
  threats: readonly Ball[],
  move: Point,
  ticks: number,
  berthPx: number,
  most: number,
  strokes: EurekaState['strokes'],
): number {
  const { player, traits, tick } = state;
  const hitPx = traits.radius + BALL_RADIUS;
  // In a trance, balls go at full speed as soon as the head does.
  const rate = muse(state, 'trance') ? 1 : stormRate(state);
  let sum = 0;
  for (const ball of threats) {
    const speed = tick + ticks < ball.from ? 0 : rate;
    const x = ball.x - player.x;
    const y = ball.y - player.y;
    const vx = ball.vx * speed;
    const vy = ball.vy * speed;
    const dx = vx - move.x;
    const dy = vy - move.y;
    sum += crowding(x, y, dx, dy, ticks, 0, hitPx, berthPx);
    sum += crowding(x + dx * ticks, y + dy * ticks, vx, vy, STAND_TICKS, ticks, hitPx, berthPx);
    if (sum > most) return Infinity;
  }
  for (const stroke of strokes) {
    if (stroke.from - tick > 24) continue;
    const now = offStroke(stroke, player);
    const then = now + (stroke.upright ? move.x : move.y) * ticks;
    const crosses = now * then < 0 && stroke.from - tick < 9;
    if (crosses || Math.abs(then) < traits.radius + STROKE_PX + berthPx) sum += 3000 / Math.max(6, stroke.from - tick);
  }
  return sum;
}

/** The careful keep a dash for a tight spot, and the reckless never do. */
function dashes(state: EurekaState, daring: Daring, risk: number): boolean {
  if (daring === 'none') return risk > 35;
  const route = routeOf(state);
  if (daring === 'all' && commissionOf(state).critic) return jabOf(state, route) !== null;
  const provokes = daring === 'judged' && state.grudge > 0 && jabOf(state, route) !== null;
  const rich = !provokes && !isFull(state) && route.length >= Math.min(4, state.traits.cuts - 1);
  return rich || (daring === 'judged' && risk > 70);
}

export function paintBy(state: EurekaState, daring: Daring, person = FLAWLESS): Wish {
  if (state.closedAt !== null) return IDLE;
  const { player } = state;
  const handPx = Math.min(HAND_PX_PER_TICK, person.handPx(REACH_PX, WIDTH_PX));
  const ticks = REACH_PX / handPx;
  const strokes = state.strokes.filter(person.sees);
  const threats = state.balls.filter(
    (ball) =>
      person.sees(ball) &&
      Math.abs(ball.x + ball.vx * 9 - player.x) < 140 &&
      Math.abs(ball.y + ball.vy * 9 - player.y) < 140,
  );
  const target = goal(state, daring, person, handPx);
  let best = { x: 0, y: 0, risk: 0, cost: Infinity };
  for (const heading of HEADINGS) {
    const x = (clamp(player.x + heading.x * REACH_PX, BOUNDS.x, BOUNDS.x + BOUNDS.width) - player.x) / ticks;
    const y = (clamp(player.y + heading.y * REACH_PX, BOUNDS.y, BOUNDS.y + BOUNDS.height) - player.y) / ticks;
    const offPx = length(target.x - player.x - x * ticks * 0.43, target.y - player.y - y * ticks * 0.43);
    if (offPx >= best.cost) continue;
    const risk = danger(state, threats, { x, y }, ticks, BERTH_PX[daring], best.cost - offPx, strokes);
    if (risk + offPx < best.cost) best = { x, y, risk, cost: risk + offPx };
  }
  const ahead = person === FLAWLESS ? 1 : ticks;
  const input =
    best.x || best.y ? reach({ x: player.x + best.x * ahead, y: player.y + best.y * ahead }, WIDTH_PX) : IDLE;
  return isInspired(state) && person.sees('inspired') && dashes(state, daring, best.risk)
    ? { ...input, pressed: Button.action }
    : input;
}

export function bot(state: EurekaState, person = FLAWLESS): Wish {
  const { question } = state.offers;
  return question ? pickByPlan(question, PLAN) : paintBy(state, 'judged', person);
}
