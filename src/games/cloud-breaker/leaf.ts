import { levelCurve } from '../../sim/formulas';
import type { Input } from '../../sim/input';
import { approach, clamp, cos, sin } from '../../sim/maths';
import { direction, steer } from '../../sim/steering';
import {
  BALL_RADIUS,
  LEAF_DEPTH_PX,
  LEAF_Y,
  LEFT_WALL_X,
  RIGHT_WALL_X,
  type Ball,
  type GardenState,
  type Leaf,
} from './state';

const POINTER_PX_PER_TICK = 60;
/** Keys start slowly, so that a tap aims finely and a hold still crosses the field in time. */
const KEYS = { firstPxPerTick: 4, gainPxPerTick2: 1.5, topPxPerTick: 12 };
const GROWTH_PX_PER_TICK = 4;
const WIDE_SCALE = 1.5;
const SINGED_SCALE = 0.65;
/** In Endless the leaf has shrunk to this share by the first sky of pure thunder, and it goes on shrinking. */
const STORM_SCALE = 0.65;
const MIN_WIDTH_PX = 24;
/** How far from upright the very tip sends the ball: 63°. */
export const MAX_AIM_RADIANS = 1.1;

/** How far from the leaf's middle a ball's middle still meets it. */
export const reachOf = (leaf: Leaf): number => leaf.width / 2 + BALL_RADIUS;

/** Whether a ball is beside the leaf, too low to be saved. */
const isPassing = (ball: Ball): boolean => ball.y > LEAF_Y && ball.y < LEAF_Y + LEAF_DEPTH_PX + BALL_RADIUS;

function wantedWidth({ mode, sky, tuning, leaf }: GardenState): number {
  const storm = mode === 'endless' ? levelCurve(sky, { first: 1, last: tuning.stormSky, min: 1, max: STORM_SCALE }) : 1;
  const scale = storm * (leaf.wideTicks > 0 ? WIDE_SCALE : 1) * (leaf.singedTicks > 0 ? SINGED_SCALE : 1);
  return Math.max(MIN_WIDTH_PX, 2 * Math.round((tuning.leafWidth * scale) / 2));
}

export function moveLeaf(state: GardenState, input: Input): void {
  const { leaf } = state;
  const passing = state.balls.filter(isPassing);
  leaf.fromX = leaf.x;
  leaf.wideTicks = Math.max(0, leaf.wideTicks - 1);
  leaf.stickyTicks = Math.max(0, leaf.stickyTicks - 1);
  leaf.singedTicks = Math.max(0, leaf.singedTicks - 1);
  if (passing.length === 0) leaf.width = approach(leaf.width, wantedWidth(state), GROWTH_PX_PER_TICK);

  const way = Math.sign(direction(input).x);
  leaf.pushTicks = way * leaf.pushTicks > 0 ? leaf.pushTicks + way : way;
  const keysPxPerTick = KEYS.firstPxPerTick + KEYS.gainPxPerTick2 * (Math.abs(leaf.pushTicks) - 1);
  const minX = LEFT_WALL_X + leaf.width / 2;
  const maxX = RIGHT_WALL_X - leaf.width / 2;
  steer(
    leaf,
    { ...input, stickY: 0 },
    {
      bounds: { x: minX, y: LEAF_Y, width: maxX - minX, height: 0 },
      pointerPxPerTick: POINTER_PX_PER_TICK,
      keysPxPerTick: Math.min(KEYS.topPxPerTick, keysPxPerTick),
    },
  );
  leaf.x = clamp(leaf.x, minX, maxX);
  // The leaf stops at a passing ball, which could otherwise be crushed into a wall.
  for (const ball of passing) {
    leaf.x = ball.x > leaf.fromX ? Math.min(leaf.x, ball.x - reachOf(leaf)) : Math.max(leaf.x, ball.x + reachOf(leaf));
  }
}

/** Whether the leaf passed under `x` at any moment of this tick. */
export const covers = (leaf: Leaf, x: number): boolean =>
  x >= Math.min(leaf.x, leaf.fromX) - reachOf(leaf) && x <= Math.max(leaf.x, leaf.fromX) + reachOf(leaf);

/** The heading that the leaf gives a ball at `x`: upright from its middle, and ever flatter towards its tips. */
export function aimFrom(leaf: Leaf, x: number): { dx: number; dy: number } {
  const radians = clamp((x - leaf.x) / reachOf(leaf), -1, 1) * MAX_AIM_RADIANS;
  return { dx: sin(radians), dy: -cos(radians) };
}

/** Turns a passing ball off the leaf's tip, and says whether it did. It goes on falling. */
export function glanceOff(leaf: Leaf, ball: Ball): boolean {
  const side = ball.fromX > leaf.x ? 1 : -1;
  if (!isPassing(ball) || Math.abs(ball.x - leaf.x) >= reachOf(leaf)) return false;
  ball.x = leaf.x + side * reachOf(leaf);
  ball.dx = side * Math.abs(ball.dx);
  return true;
}
