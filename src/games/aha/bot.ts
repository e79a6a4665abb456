import { IDLE } from '../../sim/input';
import { clamp, distance, length, type Point } from '../../sim/maths';
import { FLAWLESS, reach, type Person, type Wish } from '../../sim/person';
import { BOUNDS, FIELD, TOUCH_PX, type AhaState, type Idea } from './state';

/** A flawless hand is brisk, and well under the most that the rules allow. */
const HAND_PX_PER_TICK = 11;
/** Each plan is to move this far, and then to stand. */
const REACH_PX = 66;
const STAND_TICKS = 12;
const BERTH_PX = 16;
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
function goal({ player, speedPxPerTick }: AhaState, ideas: readonly Idea[], handPx: number): Point {
  let best = HOME;
  let soonest = Infinity;
  for (const idea of ideas) {
    if (!idea.good) continue;
    const ticks = distance(player, idea) / (handPx + speedPxPerTick);
    const x = idea.x - idea.paceX * speedPxPerTick * ticks;
    const y = idea.y + idea.paceY * speedPxPerTick * ticks;
    if (ticks >= soonest || x < 0 || x > FIELD.width || y > FIELD.height) continue;
    soonest = ticks;
    best = { x, y };
  }
  return best;
}

/** How badly something at (x, y), moving by (vx, vy) for `ticks`, crowds the origin. Sooner is worse. */
function crowding(x: number, y: number, vx: number, vy: number, ticks: number, delay: number, waryPx: number): number {
  const when = clamp(-(x * vx + y * vy) / (vx * vx + vy * vy + 1e-6), 1, ticks);
  const gap = length(x + vx * when, y + vy * when);
  if (gap >= waryPx) return 0;
  return ((waryPx - gap) * (waryPx - gap) + (gap < TOUCH_PX ? 600 : 0)) / (when + delay + 2);
}

function danger(
  { player, speedPxPerTick }: AhaState,
  threats: readonly Idea[],
  move: Point,
  ticks: number,
  waryPx: number,
): number {
  let sum = 0;
  for (const idea of threats) {
    const x = idea.x - player.x;
    const y = idea.y - player.y;
    const vx = -idea.paceX * speedPxPerTick;
    const vy = idea.paceY * speedPxPerTick;
    sum += crowding(x, y, vx - move.x, vy - move.y, ticks, 0, waryPx);
    sum += crowding(x + (vx - move.x) * ticks, y + (vy - move.y) * ticks, vx, vy, STAND_TICKS, ticks, waryPx);
  }
  return sum;
}

function handOf(person: Person) {
  const handPx = Math.min(HAND_PX_PER_TICK, person.handPx(REACH_PX, 2 * TOUCH_PX));
  return { handPx, ticks: REACH_PX / handPx, waryPx: TOUCH_PX + BERTH_PX + person.aimPx };
}

/** The next short move towards a place, round whatever threatens. */
export function weave(state: AhaState, target: Point, threats: readonly Idea[], person: Person): Wish {
  const { player } = state;
  const { ticks, waryPx } = handOf(person);
  let best = { x: 0, y: 0 };
  let least = Infinity;
  for (const heading of HEADINGS) {
    const x = (clamp(player.x + heading[0] * REACH_PX, BOUNDS.x, BOUNDS.x + BOUNDS.width) - player.x) / ticks;
    const y = (clamp(player.y + heading[1] * REACH_PX, BOUNDS.y, BOUNDS.y + BOUNDS.height) - player.y) / ticks;
    const offPx = length(target.x - player.x - (x * ticks) / 2, target.y - player.y - (y * ticks) / 2);
    const cost = (danger(state, threats, { x, y }, ticks, waryPx) * ticks) / 6 + offPx;
    if (cost >= least) continue;
    least = cost;
    best = { x, y };
  }
  if (best.x === 0 && best.y === 0) return IDLE;
  const ahead = person === FLAWLESS ? 1 : ticks;
  return reach({ x: player.x + best.x * ahead, y: player.y + best.y * ahead }, 2 * TOUCH_PX);
}

export function bot(state: AhaState, person = FLAWLESS): Wish {
  const { player } = state;
  const { handPx, ticks, waryPx } = handOf(person);
  const nearPx = REACH_PX + waryPx;
  const aheadPx = nearPx + state.speedPxPerTick * (ticks + STAND_TICKS);
  // An idea is born at the edge of the page.
  const seen = state.ideas.filter(({ bornAt, y }) => y > 0 && state.tick - bornAt >= person.reactionTicks);
  // Ideas fall along lines of nearly constant x + y, so only a narrow band of them can matter.
  const threats = seen.filter(
    ({ good, x, y }) =>
      !good && y < player.y + nearPx && y > player.y - aheadPx && Math.abs(x + y - player.x - player.y) < nearPx * 1.5,
  );
  return weave(state, goal(state, seen, handPx), threats, person);
}
