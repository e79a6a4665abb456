import { IDLE, Button, press } from '../../sim/input';
import { atan2, clamp, lerp } from '../../sim/maths';
import { FLAWLESS, reach, type Person, type Wish } from '../../sim/person';
import { landingX, REST_Y } from './flight';
import { MAX_AIM_RADIANS, reachOf } from './leaf';
import { SEED_PX_PER_TICK } from './seeds';
import { CLOUD, LEAF_Y, type Ball, type Cloud, type GardenState, MIDDLE_X } from './state';

/** It aims with no more of the leaf than this, and keeps the rest in hand. */
const BOLDNESS = 0.55;
/** It looks at a new sky, or at a lost plant, before it serves. */
const SERVE_TICKS = 40;
const SPARE_TICKS = 30;

/** How far from the leaf's middle to take a ball at `x`, to send it at the handiest cloud. */
function aimOffset({ clouds, leaf, speedPxPerTick }: GardenState, x: number, person: Person): number {
  const cost = (cloud: Cloud): number => Math.abs(cloud.x + CLOUD.width / 2 - x) - cloud.y;
  let target = clouds[0];
  if (!target) return 0;
  for (const cloud of clouds) if (cost(cloud) < cost(target)) target = cloud;
  const risePx = REST_Y - target.y - CLOUD.height;
  const targetX = target.x + CLOUD.width / 2 + (target.driftPxPerTick * risePx) / speedPxPerTick;
  const boldness = clamp(1 - (2 * person.aimPx) / reachOf(leaf), 0.15, BOLDNESS);
  return clamp(atan2(targetX - x, risePx) / MAX_AIM_RADIANS, -boldness, boldness) * reachOf(leaf);
}

export function bot(state: GardenState, person = FLAWLESS): Wish {
  const { balls, leaf, seeds, tick } = state;
  const settledAt = Math.max(state.skyStartedAt, ...state.plants.map((plant) => (plant.alive ? 0 : plant.changedAt)));
  if (balls.some((ball) => ball.rest) && (tick === 0 || tick - settledAt > SERVE_TICKS)) return press(Button.action);

  let next: Ball | undefined;
  let ticksLeft = Infinity;
  for (const ball of balls) {
    const ticks = (REST_Y - ball.y) / (ball.dy * state.speedPxPerTick);
    if (ball.dy > 0 && ball.y <= LEAF_Y && ticks < ticksLeft) [next, ticksLeft] = [ball, ticks];
  }
  const seed = seeds.find(
    ({ y }) => y > 600 && y < LEAF_Y && (LEAF_Y - y) / SEED_PX_PER_TICK < ticksLeft - SPARE_TICKS,
  );
  const goTo = (x: number): Wish => reach({ x, y: LEAF_Y }, leaf.width);
  if (seed) return goTo(seed.x);
  // Until it has seen where a bounce sends the ball, it only keeps beneath it.
  if (!next || !person.sees(`${balls.indexOf(next)} ${next.hitAt}`)) {
    const ball = next ?? balls.find(({ rest }) => !rest);
    return ball ? goTo(lerp(MIDDLE_X, ball.x, 0.7)) : IDLE;
  }
  const x = landingX(next);
  return goTo(x - aimOffset(state, x, person));
}
