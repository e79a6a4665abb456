import { pointAt, type Input } from '../../sim/input';
import { clamp, distance, length, type Point } from '../../sim/maths';
import { BOUNDS, FIELD, TOUCH_PX, type AhaState, type Idea } from './state';

/** A brisk hand, well under the most that the rules allow. */
const HAND_PX_PER_TICK = 11;
/** Each plan is to move for a few ticks, and then to stand. */
const MOVE_TICKS = 6;
const STAND_TICKS = 10;
const WARY_PX = TOUCH_PX + 20;
const HOME: Point = { x: 430, y: 430 };
const D = 0.7071;
const HEADINGS = [
  [0, 0],
  [1, 0],
  [D, D],
  [0, 1],
  [-D, D],
  [-1, 0],
  [-D, -D],
  [0, -1],
  [D, -D],
] as const;

/** Where to meet the good idea that is nearest and can still be reached. */
function goal({ ideas, player, speedPxPerTick }: AhaState): Point {
  let best = HOME;
  let soonest = Infinity;
  for (const idea of ideas) {
    if (!idea.good || idea.y < 0) continue;
    const ticks = distance(player, idea) / (HAND_PX_PER_TICK + speedPxPerTick);
    const x = idea.x - idea.paceX * speedPxPerTick * ticks;
    const y = idea.y + idea.paceY * speedPxPerTick * ticks;
    if (ticks >= soonest || x < 0 || x > FIELD.width || y > FIELD.height) continue;
    soonest = ticks;
    best = { x, y };
  }
  return best;
}

/** How badly something at (x, y), moving by (vx, vy) for `ticks`, crowds the origin. Sooner is worse. */
function crowding(x: number, y: number, vx: number, vy: number, ticks: number, delay: number): number {
  const when = clamp(-(x * vx + y * vy) / (vx * vx + vy * vy + 1e-6), 1, ticks);
  const gap = length(x + vx * when, y + vy * when);
  if (gap >= WARY_PX) return 0;
  return ((WARY_PX - gap) * (WARY_PX - gap) + (gap < TOUCH_PX ? 600 : 0)) / (when + delay + 2);
}

function danger({ player, speedPxPerTick }: AhaState, threats: readonly Idea[], moveX: number, moveY: number): number {
  let sum = 0;
  for (const idea of threats) {
    const x = idea.x - player.x;
    const y = idea.y - player.y;
    const vx = -idea.paceX * speedPxPerTick;
    const vy = idea.paceY * speedPxPerTick;
    sum += crowding(x, y, vx - moveX, vy - moveY, MOVE_TICKS, 0);
    sum += crowding(x + (vx - moveX) * MOVE_TICKS, y + (vy - moveY) * MOVE_TICKS, vx, vy, STAND_TICKS, MOVE_TICKS);
  }
  return sum;
}

export function bot(state: AhaState): Input {
  const { player } = state;
  const reachPx = HAND_PX_PER_TICK * MOVE_TICKS;
  const nearPx = reachPx + WARY_PX;
  const aheadPx = nearPx + state.speedPxPerTick * (MOVE_TICKS + STAND_TICKS);
  // Ideas fall along lines of nearly constant x + y, so only a narrow band of them can matter.
  const threats = state.ideas.filter(
    ({ good, x, y }) =>
      !good && y < player.y + nearPx && y > player.y - aheadPx && Math.abs(x + y - player.x - player.y) < nearPx * 1.5,
  );
  const target = goal(state);
  let best = { x: 0, y: 0 };
  let least = Infinity;
  for (const heading of HEADINGS) {
    const toX = clamp(player.x + heading[0] * reachPx, BOUNDS.x, BOUNDS.x + BOUNDS.width);
    const toY = clamp(player.y + heading[1] * reachPx, BOUNDS.y, BOUNDS.y + BOUNDS.height);
    const x = (toX - player.x) / MOVE_TICKS;
    const y = (toY - player.y) / MOVE_TICKS;
    const cost = danger(state, threats, x, y) + length(target.x - player.x - x * 3, target.y - player.y - y * 3);
    if (cost >= least) continue;
    least = cost;
    best = { x, y };
  }
  return pointAt(player.x + best.x, player.y + best.y);
}
