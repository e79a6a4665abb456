import { pointAt, type Input } from '../../../../sim/input';
import { clamp, length, type Point } from '../../../../sim/maths';
import { HAND_PX_PER_TICK, HEADINGS } from '../bot';
import { offStroke } from '../harm';
import { BALL_RADIUS, BOUNDS, STROKE_PX, STROKE_TICKS, type Ball, type EurekaState } from '../state';
import { stormRate } from '../storm';

// A search for a way through the balls and strokes now on the page, at the bot's own speed of hand.

/** When each leg of a way begins and ends, in ticks from now. */
const TIMES = [0, 2, 7, 13, 19, 26, 34, 42];
/** It looks for a roomy way first. */
const MARGINS_PX = [7, 1];
const CELL_PX = 12;
const SIGHT_PX = 300;

const MOVES = HEADINGS.map(({ x, y }) => ({ x: x * HAND_PX_PER_TICK, y: y * HAND_PX_PER_TICK }));

const yAfter = ({ y, vy, pull }: Ball, ticks: number): number => y + (vy + (pull * ticks) / 2) * ticks;

/** Says whether a way goes on from a first move, for as long as the search looks ahead. */
function createSearch(state: EurekaState, marginPx: number): (move: Point) => boolean {
  const { player, tick, traits } = state;
  const roomPx = traits.radius + marginPx;
  const near = state.balls.filter(({ x, y }) => length(x - player.x, y - player.y) < SIGHT_PX);
  const tried = new Set<number>();
  const rate = stormRate(state);

  function isClear(from: Point, to: Point, start: number, end: number): boolean {
    for (const ball of near) {
      if (ball.from > tick + end) continue;
      const waitTicks = Math.max(0, ball.from - tick - 1);
      const early = Math.max(0, start - waitTicks) * rate;
      const late = Math.max(0, end - waitTicks) * rate;
      const x = ball.x + ball.vx * early - from.x;
      const y = yAfter(ball, early) - from.y;
      const dx = ball.x + ball.vx * late - to.x - x;
      const dy = yAfter(ball, late) - to.y - y;
      const share = clamp(-(x * dx + y * dy) / (dx * dx + dy * dy + 1e-6), 0, 1);
      if (length(x + dx * share, y + dy * share) < roomPx + BALL_RADIUS) return false;
    }
    return state.strokes.every((stroke) => {
      if (stroke.from > tick + end || stroke.from + STROKE_TICKS < tick + start) return true;
      const [before, after] = [offStroke(stroke, from), offStroke(stroke, to)];
      return before * after > 0 && Math.min(Math.abs(before), Math.abs(after)) >= roomPx + STROKE_PX;
    });
  }

  function leadsOn(from: Point, move: Point, leg: number): boolean {
    const start = TIMES[leg] ?? 0;
    const end = TIMES[leg + 1];
    if (end === undefined) return true;
    const to = {
      x: clamp(from.x + move.x * (end - start), BOUNDS.x, BOUNDS.x + BOUNDS.width),
      y: clamp(from.y + move.y * (end - start), BOUNDS.y, BOUNDS.y + BOUNDS.height),
    };
    const cell = (leg * 100 + Math.round(to.x / CELL_PX)) * 100 + Math.round(to.y / CELL_PX);
    if ((leg > 0 && tried.has(cell)) || !isClear(from, to, start, end)) return false;
    tried.add(cell);
    return MOVES.some((next) => leadsOn(to, next, leg + 1));
  }
  return (move) => leadsOn(player, move, 0);
}

/** The wish itself if a way goes on from it, or else the nearest move from which one does. */
export function withWayOut(state: EurekaState, wish: Input): Input {
  if (state.closedAt !== null) return wish;
  const { player } = state;
  const wanted = { x: wish.pointerX - player.x, y: wish.pointerY - player.y };
  const offPx = ({ x, y }: Point): number => length(x - wanted.x, y - wanted.y);
  for (const marginPx of MARGINS_PX) {
    const leadsOn = createSearch(state, marginPx);
    if (leadsOn(wanted)) return wish;
    const move = MOVES.toSorted((a, b) => offPx(a) - offPx(b)).find(leadsOn);
    if (move) return { ...pointAt(player.x + move.x, player.y + move.y), pressed: wish.pressed };
  }
  return wish;
}
