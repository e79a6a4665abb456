import { between, clamp, cos, distance, sin, TAU, type Point } from '../../../sim/maths';
import { inspire } from './harm';
import { muse, paired } from './muses';
import { BALL_RADIUS, type EurekaEmit, type EurekaState, type Puddle } from './state';
import { addLink, isFull, setDown, swat } from './train';

// What the muses send along, which acts by itself.

export const PUDDLE_PX: Record<Puddle['kind'], number> = { paint: 24, gold: 24, fire: 64 };
const BRUSH_PX = 8;
const BRUSH_ORBIT_PX = 62;
const GENIUS_TICKS = 40;

/** The tips of the brushes that circle the head, and of the one that the bird may carry. */
export function brushesOf(state: EurekaState, tick = state.tick): Point[] {
  const { player, bird } = state;
  const count = muse(state, 'whimsy');
  const circling = Array.from({ length: count }, (_, i) => {
    const radians = tick / 16 + (i * TAU) / count;
    return { x: player.x + cos(radians) * BRUSH_ORBIT_PX, y: player.y + sin(radians) * BRUSH_ORBIT_PX };
  });
  return paired(state, 'paintingBird') ? [...circling, { x: bird.x, y: bird.y + 24 }] : circling;
}

/** The bird fetches the oldest bulb, and otherwise keeps the head company. */
function flyBird(state: EurekaState, emit: EurekaEmit): void {
  const { bulbs, player, bird } = state;
  const bulb = isFull(state) ? undefined : bulbs[0];
  const goal = bulb ?? { x: player.x + 44, y: player.y - 44 };
  const gapPx = distance(bird, goal);
  state.bird = between(bird, goal, Math.min(1, (1 + 1.5 * muse(state, 'friendship')) / Math.max(1, gapPx)));
  if (!bulb || gapPx > 12) return;
  bulbs.shift();
  addLink(state, bulb.gold || muse(state, 'friendship') > 1);
  emit({ type: 'bulb', x: bulb.x, y: bulb.y, value: state.train.length });
}

function clearBalls(state: EurekaState, emit: EurekaEmit): void {
  const brushes = brushesOf(state);
  state.puddles = state.puddles.filter(({ until }) => state.tick < until);
  state.balls = state.balls.filter((ball) => {
    if (state.tick < ball.from) return true;
    const puddle = state.puddles.find((each) => distance(each, ball) < PUDDLE_PX[each.kind] + BALL_RADIUS);
    if (!puddle && brushes.every((brush) => distance(brush, ball) >= BRUSH_PX + BALL_RADIUS)) return true;
    if (puddle?.kind === 'gold') setDown(state, { x: clamp(ball.x, 30, 450), y: ball.y, gold: true });
    swat(state, ball, emit);
    return false;
  });
}

export function stepCompany(state: EurekaState, emit: EurekaEmit): void {
  if (muse(state, 'friendship')) flyBird(state, emit);
  if (muse(state, 'whimsy') || state.puddles.length > 0) clearBalls(state, emit);
  if (muse(state, 'genius') && state.stageTicks % GENIUS_TICKS === 0) inspire(state, emit);
  if (muse(state, 'trance')) state.stir += (Math.min(1, distance(state.from, state.player) / 6) - state.stir) * 0.2;
}
