import type { Emit } from '../../sim/rules';
import { GROUND_Y, LEFT_WALL_X, plantX, RIGHT_WALL_X, type GardenCue, type GardenState, type Plant } from './state';

const RAIN_GRAVITY_PX_PER_TICK2 = 0.12;
const RAIN_TOP_PX_PER_TICK = 6;

/** Sets the nearest plant within `reachPx` that is not so already, and gives its place; null if there is none. */
function turnNearest(state: GardenState, x: number, alive: boolean, reachPx = Infinity): number | null {
  let nearest: { plant: Plant; x: number } | null = null;
  for (const [i, plant] of state.plants.entries()) {
    const at = plantX(i, state.plants.length);
    if (plant.alive === alive || Math.abs(at - x) > reachPx) continue;
    if (!nearest || Math.abs(at - x) < Math.abs(nearest.x - x)) nearest = { plant, x: at };
  }
  if (!nearest) return null;
  nearest.plant.alive = alive;
  nearest.plant.changedAt = state.tick;
  return nearest.x;
}

export function wiltPlant(state: GardenState, x: number, emit: Emit<GardenCue>): void {
  const at = turnNearest(state, x, false) ?? x;
  emit({ type: 'wilted', x: at, y: GROUND_Y });
}

export function fallRain(state: GardenState, emit: Emit<GardenCue>): void {
  if (state.rain.length === 0) return;
  const bedPx = (RIGHT_WALL_X - LEFT_WALL_X) / state.plants.length;
  for (const drop of state.rain) {
    drop.speedPxPerTick = Math.min(RAIN_TOP_PX_PER_TICK, drop.speedPxPerTick + RAIN_GRAVITY_PX_PER_TICK2);
    drop.y += drop.speedPxPerTick;
    if (drop.y < GROUND_Y) continue;
    emit({ type: 'splash', x: drop.x, y: GROUND_Y });
    if (state.outcome === 'lost') continue;
    const x = turnNearest(state, drop.x, true, state.tuning.rainBeneath ? bedPx / 2 : Infinity);
    if (x !== null) emit({ type: 'revived', x, y: GROUND_Y });
  }
  state.rain = state.rain.filter((drop) => drop.y < GROUND_Y);
}
