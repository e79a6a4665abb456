import type { Emit } from '../../sim/rules';
import { distanceToBox } from '../../sim/sweep';
import { TICKS_PER_SECOND } from '../../sim/ticks';
import type { Placed } from './level';
import {
  BALL_RADIUS,
  CLOUD,
  hitBox,
  LEAF_Y,
  LEFT_WALL_X,
  MIDDLE_X,
  NEVER,
  overlap,
  RIGHT_WALL_X,
  seedOf,
  type Ball,
  type Cloud,
  type GardenCue,
  type GardenState,
} from './state';

const DRIFT_PX_PER_TICK = 0.75;
/** Touches by one ball closer together than this are one contact, as in the nook between two clouds. */
export const CONTACT_TICKS = 4;
export const HIT_POINTS = 10;
export const BURST_POINTS = 50;
export const MAX_MULTIPLIER = 10;
/** How long lightning shows where it will fall, and how long it stays once it has. */
export const WARNING_TICKS = 40;
export const BOLT_TICKS = 14;
const SINGED_TICKS = 5 * TICKS_PER_SECOND;

export function makeCloud({ x, y, kind }: Placed, hits: number): Cloud {
  const inward = x + CLOUD.width / 2 <= MIDDLE_X ? 1 : -1;
  const driftPxPerTick = kind === 'drifter' ? inward * DRIFT_PX_PER_TICK : 0;
  return { x, y, kind, hitsLeft: kind === 'rain' ? 1 : hits, hitAt: NEVER, driftPxPerTick };
}

/** A drifter turns at a wall or a cloud. It waits for a ball in its way, so that balls only ever meet still clouds. */
export function driftClouds({ clouds, balls }: GardenState): void {
  for (const cloud of clouds) {
    if (cloud.driftPxPerTick === 0) continue;
    const next = { x: cloud.x + cloud.driftPxPerTick, y: cloud.y };
    const walled = cloud.driftPxPerTick < 0 ? next.x < LEFT_WALL_X : next.x + CLOUD.width > RIGHT_WALL_X;
    if (walled || clouds.some((other) => other !== cloud && overlap(other, next))) cloud.driftPxPerTick *= -1;
    else if (balls.every((ball) => distanceToBox(ball, hitBox(next)) >= BALL_RADIUS)) cloud.x = next.x;
  }
}

export function hitCloud(state: GardenState, ball: Ball, cloud: Cloud, emit: Emit<GardenCue>): void {
  // One lucky serve can all but clear a small sky. The last blow is kept for a player who is there.
  const holdsOut = !state.tended && !state.ownLevel && state.clouds.length === 1 && cloud.hitsLeft === 1;
  if (holdsOut || state.tick - ball.hitAt < CONTACT_TICKS) return emit({ type: 'wall', x: ball.x, y: ball.y });
  const middle = { x: cloud.x + CLOUD.width / 2, y: cloud.y + CLOUD.height / 2 };
  const seed = cloud.hitAt === NEVER && seedOf(cloud.kind);
  if (seed) state.seeds.push({ ...middle, kind: seed });
  ball.hitAt = cloud.hitAt = state.tick;
  state.bestCombo = Math.max(state.bestCombo, ++state.combo);
  const multiplier = Math.min(MAX_MULTIPLIER, state.combo);
  state.score += HIT_POINTS * multiplier;
  emit({ type: 'hit', x: ball.x, y: ball.y, value: multiplier });

  const thunder = cloud.kind === 'thunder';
  if (thunder && !state.bolts.some((bolt) => bolt.x === middle.x)) {
    state.bolts.push({ x: middle.x, y: cloud.y + CLOUD.height, strikesAt: state.tick + WARNING_TICKS });
    emit({ type: 'charge', ...middle });
  }
  if (--cloud.hitsLeft > 0) return;
  state.clouds.splice(state.clouds.indexOf(cloud), 1);
  state.bursts++;
  state.score += BURST_POINTS;
  if (!thunder) state.rain.push({ ...middle, speedPxPerTick: -1.5 });
  emit({ type: 'burst', ...middle, value: thunder ? 0 : 1 });
}

export function strikeBolts(state: GardenState, emit: Emit<GardenCue>): void {
  if (state.bolts.length === 0) return;
  const { leaf } = state;
  for (const { x, strikesAt } of state.bolts) {
    if (strikesAt !== state.tick) continue;
    emit({ type: 'strike', x, y: LEAF_Y });
    if (Math.abs(x - leaf.x) >= leaf.width / 2) continue;
    leaf.singedTicks = SINGED_TICKS;
    emit({ type: 'singed', x, y: LEAF_Y });
  }
  state.bolts = state.bolts.filter((bolt) => state.tick < bolt.strikesAt + BOLT_TICKS);
}
