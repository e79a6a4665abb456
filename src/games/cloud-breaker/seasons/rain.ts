import { clamp, distance } from '../../../sim/maths';
import { GROUND_Y, LEAF_Y, LEFT_WALL_X, RIGHT_WALL_X } from '../state';
import { blast, hitGiant, hitPuff, PLAIN } from './bursting';
import { earn, PIP_PX_PER_TICK, POINTS, WATER_A_FLOWER, water } from './garden';
import { covers } from './leaf';
import { paired, planted } from './seeds';
import { at, GIANT_RADIUS, PUFF_RADIUS, ROOF_Y, type Drop, type SeasonsEmit, type SeasonsState } from './state';

export const DROP_RADIUS = 8;
export const CATCH_Y = LEAF_Y - DROP_RADIUS;
export const DRIFT_PX_PER_TICK = 1.1;
/** Catches no further apart than this show as one sum. */
export const HAUL_TICKS = 36;
const CHILL_TICKS = 200;
const SUNDEW_REACH_PX = 130;
const SUNDEW_PX_PER_TICK = 5;
/** A catch is daring when the ladybird is falling, below this height and this far to one side. */
const DARING = { y: 440, px: 100 };

export const fallSpeed = ({ traits }: SeasonsState, { kind }: Drop): number =>
  traits.rainPxPerTick * (kind === 'rain' ? 1 : 1.2);

export const harms = (state: SeasonsState, { kind }: Drop): boolean => kind === 'hail' && !planted(state, 'holly');

/** Says whether the drop is used up: one that is sent back flies on as a pip. */
function catchDrop(state: SeasonsState, drop: Drop, emit: SeasonsEmit): boolean {
  const { ladybird, leaf } = state;
  if (harms(state, drop)) {
    leaf.chilledUntil = state.tick + CHILL_TICKS;
    water(state, -WATER_A_FLOWER, emit);
    emit({ type: 'chilled', ...at(drop) });
    return true;
  }
  const golden = drop.kind !== 'rain';
  const sunflower = planted(state, 'sunflower');
  let points = golden ? POINTS.gold * (1 + sunflower) : sunflower ? 0 : POINTS.rain;
  if (drop.kind === 'hail') points *= 3;
  const falling = state.phase === 'playing' && ladybird.dy > 0 && ladybird.y > DARING.y && ladybird.y < LEAF_Y;
  const daring = falling && Math.abs(ladybird.x - leaf.x) > DARING.px;
  if (daring) {
    points += POINTS.daring * (1 + 2 * planted(state, 'rose'));
    state.daring++;
  }
  state.caught++;
  if (state.tick - state.haul.at > HAUL_TICKS) state.haul = { points: 0, daring, at: state.tick };
  state.haul = { points: state.haul.points + earn(state, points), daring: daring || state.haul.daring, at: state.tick };
  emit({ type: daring ? 'daring' : golden ? 'gold' : 'rain', ...at(drop) });
  water(state, (golden ? 1.5 : 1) * (1 + 0.25 * planted(state, 'beanstalk')), emit);
  const snapdragon = planted(state, 'snapdragon');
  if (drop.kind !== 'hail' && !(snapdragon && state.caught % (4 - snapdragon) === 0)) return true;
  Object.assign(drop, { kind: 'pip', dx: 0, dy: -PIP_PX_PER_TICK });
  emit({ type: 'pip', ...at(drop) });
  return false;
}

/** Says whether the pip is used up. */
function flyPip(state: SeasonsState, pip: Drop, emit: SeasonsEmit): boolean {
  const { giant } = state;
  pip.y += pip.dy;
  const puff = state.puffs.find((each) => distance(each, pip) < PUFF_RADIUS + DROP_RADIUS);
  if (puff) hitPuff(state, puff, { hits: 1, golden: true, worth: 10 }, emit);
  else if (giant && distance(giant, pip) < GIANT_RADIUS) hitGiant(state, giant, pip, PLAIN, emit);
  else return pip.y < ROOF_Y;
  if (paired(state, 'pipBombs')) blast(state, pip, 60, { ...PLAIN, golden: true }, emit);
  return true;
}

/** Says whether the drop is used up. */
function fall(state: SeasonsState, drop: Drop, emit: SeasonsEmit): boolean {
  const { leaf } = state;
  const pullPx = drop.kind === 'hail' ? 0 : SUNDEW_REACH_PX * planted(state, 'sundew');
  const pull =
    pullPx > 0 && LEAF_Y - drop.y < pullPx ? clamp(leaf.x - drop.x, -SUNDEW_PX_PER_TICK, SUNDEW_PX_PER_TICK) : 0;
  drop.dx *= 0.96;
  drop.dy = Math.min(fallSpeed(state, drop), drop.dy + 0.2);
  drop.x = clamp(drop.x + drop.dx + pull + state.wind * DRIFT_PX_PER_TICK, LEFT_WALL_X + 10, RIGHT_WALL_X - 10);
  drop.y += drop.dy;
  if (drop.y < CATCH_Y) return false;
  // Rain is given the benefit of the doubt, and so is a leaf that dodges hail.
  const radius = harms(state, drop) ? 0 : DROP_RADIUS;
  if (drop.y < LEAF_Y + radius && covers(state, drop.x, radius)) return catchDrop(state, drop, emit);
  if (drop.y < GROUND_Y) return false;
  emit({ type: 'splash', ...at(drop) });
  return true;
}

export function moveDrops(state: SeasonsState, emit: SeasonsEmit): void {
  if (state.drops.length === 0) return;
  // A pip that bursts a cloud adds drops, which first move in the next tick.
  const spent = state.drops.filter((drop) => (drop.kind === 'pip' ? flyPip : fall)(state, drop, emit));
  if (spent.length > 0) state.drops = state.drops.filter((drop) => !spent.includes(drop));
}
