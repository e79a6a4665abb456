import { approach } from '../../../sim/maths';
import { earn, POINTS } from './scoring';
import { GIANT_X, inSetPiece, PERCH_Y, type JourneyEmit, type JourneyState } from './state';
import { hazardAt, isHazard } from './things';

/** What it throws leaves it when this far ahead of the bird. */
const THROW_PX = 150;

/** A giant flies ahead of the bird, level with the next thing that it will throw. */
export function moveGiant(state: JourneyState): void {
  const { giant } = state;
  if (!giant || giant.left === 0 || !inSetPiece(state)) return;
  const next = state.things.filter(isHazard).find(({ x }) => x - state.x > THROW_PX);
  giant.y = approach(giant.y, next ? hazardAt(next, next.x - THROW_PX).y : PERCH_Y, 3);
}

/** A ring in a duel strikes the giant. Once it is down, all that it would have thrown goes with it. */
export function strikeGiant(state: JourneyState, emit: JourneyEmit): void {
  const { giant } = state;
  if (!giant || giant.left === 0 || !inSetPiece(state)) return;
  giant.struckAt = state.tick;
  const at = { x: GIANT_X, y: giant.y };
  if (--giant.left > 0) return emit({ type: 'giantHit', ...at });
  for (const hazard of state.things.filter(isHazard)) Object.assign(hazard, { broken: true, done: true });
  emit({ type: 'giantDown', ...at, value: earn(state, POINTS.giant) });
}
