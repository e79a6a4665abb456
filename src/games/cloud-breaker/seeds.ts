import type { Emit } from '../../sim/rules';
import { TICKS_PER_SECOND } from '../../sim/ticks';
import { covers } from './leaf';
import { ballAt, head } from './rally';
import { GROUND_Y, LEAF_DEPTH_PX, LEAF_Y, MIDDLE_X, type GardenCue, type GardenState, type SeedKind } from './state';

export const SEED_PX_PER_TICK = 2.5;
export const GIFT_TICKS = 15 * TICKS_PER_SECOND;
export const SEED_POINTS = 100;
const SEED_RADIUS = 14;
const MAX_BALLS = 3;

function give({ leaf, balls }: GardenState, kind: SeedKind): void {
  if (kind === 'wide') leaf.wideTicks = GIFT_TICKS;
  else if (kind === 'sticky') leaf.stickyTicks = GIFT_TICKS;
  else if (balls.length < MAX_BALLS) {
    const ball = ballAt(leaf.x, null);
    head(ball, leaf.x < MIDDLE_X ? 1 : -1, 3);
    balls.push(ball);
  }
}

export function fallSeeds(state: GardenState, emit: Emit<GardenCue>): void {
  if (state.seeds.length === 0) return;
  state.seeds = state.seeds.filter((seed) => {
    seed.y += SEED_PX_PER_TICK;
    const level = seed.y >= LEAF_Y - SEED_RADIUS && seed.y <= LEAF_Y + LEAF_DEPTH_PX;
    if (!level || !covers(state.leaf, seed.x)) return seed.y < GROUND_Y;
    give(state, seed.kind);
    state.score += SEED_POINTS;
    emit({ type: seed.kind, x: seed.x, y: LEAF_Y });
    return false;
  });
}
