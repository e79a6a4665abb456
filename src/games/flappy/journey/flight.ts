import { Button, type Input } from '../../../sim/input';
import { clamp } from '../../../sim/maths';
import { RUN_UP_PX } from './dealing';
import { feather, paired } from './feathers';
import { strike } from './harm';
import { earn, POINTS } from './scoring';
import { atBird, BIRD_X, GROUND_Y, TRAIL_STEP_PX, type JourneyEmit, type JourneyState } from './state';
import { addPrize, driftOf, isWind } from './things';

export const WINGS = Button.action | Button.pointer;
const FASTEST_FALL_PX_PER_TICK = 11;
const TRAIL_LENGTH = 32;
/** The ground throws the bird this much harder than a flap, to give time to recover. */
const BOUNCE = 1.7;

export function flap(state: JourneyState, emit: JourneyEmit): void {
  state.fallPxPerTick = -state.traits.flapPxPerTick;
  state.flappedAt = state.tick;
  emit({ type: 'flap', ...atBird(state) });
}

/** A hummingbird scores for its first flap in each gate. */
function flutter(state: JourneyState, emit: JourneyEmit): void {
  const { x, tick, flappedAt, traits } = state;
  const gate = state.things.find((thing) => thing.kind === 'gate' && Math.abs(thing.x - x) < thing.width / 2 + 20);
  if (gate?.kind !== 'gate' || gate.broken) return;
  const lastFlapX = x - (tick - flappedAt) * traits.speedPxPerTick;
  if (gate.x - lastFlapX >= gate.width / 2 + 20)
    emit({ type: 'shave', ...atBird(state), value: earn(state, POINTS.flutter) });
}

/** Moves the bird along, and notes its height for the chicks. */
export function advance(state: JourneyState, byPx: number): void {
  const steps = Math.floor((state.x + byPx) / TRAIL_STEP_PX) - Math.floor(state.x / TRAIL_STEP_PX);
  state.x += byPx;
  for (let i = 0; i < steps; i++) state.trail.unshift(Math.round(state.y));
  state.trail.length = Math.min(state.trail.length, TRAIL_LENGTH);
}

function touchGround(state: JourneyState, emit: JourneyEmit): void {
  const at = { x: BIRD_X, y: GROUND_Y };
  state.y = GROUND_Y - state.traits.radius;
  state.fallPxPerTick = -state.traits.flapPxPerTick * BOUNCE;
  if (paired(state, 'splashes')) addPrize(state, 'gold', state.x + 30 * state.traits.speedPxPerTick, GROUND_Y - 170);
  if (state.x < RUN_UP_PX || feather(state, 'duck')) emit({ type: 'bounce', ...at });
  else strike(state, { into: 'ground', ...at }, emit);
}

/** One tick in the air. Only the press of a flap can be held into a glide, so keys and fingers are alike. */
export function fly(state: JourneyState, input: Input, emit: JourneyEmit): void {
  const { traits, tuning } = state;
  const pressed = (input.pressed & WINGS) !== 0;
  if (pressed && feather(state, 'hummingbird')) flutter(state, emit);
  if (pressed) flap(state, emit);
  state.spread = (pressed || state.spread) && (input.held & WINGS) !== 0;
  state.y += state.fallPxPerTick;
  const fastest = state.spread ? traits.sinkPxPerTick : FASTEST_FALL_PX_PER_TICK;
  state.fallPxPerTick = Math.min(fastest, state.fallPxPerTick + tuning.gravity);
  for (const thing of state.things) {
    if (thing.x - state.x > BIRD_X) break;
    if (isWind(thing) && Math.abs(thing.x - state.x) < thing.width / 2) state.y += driftOf(thing, state.spread);
  }
  if (state.y < traits.radius) {
    state.y = traits.radius;
    state.fallPxPerTick = Math.max(0, state.fallPxPerTick);
  }
  advance(state, traits.speedPxPerTick);
  if (state.y >= GROUND_Y - traits.radius) touchGround(state, emit);
}

/** The bird's height some ticks from now, if it sets off at `fall` and holds its wings spread. */
export function glideY(state: JourneyState, fall: number, ticks: number): number {
  const { sinkPxPerTick, speedPxPerTick } = state.traits;
  const { gravity } = state.tuning;
  const arcTicks = clamp((sinkPxPerTick - fall) / gravity, 0, ticks);
  let y = state.y + arcTicks * (fall + (gravity * (arcTicks - 1)) / 2) + (ticks - arcTicks) * sinkPxPerTick;
  const endX = state.x + ticks * speedPxPerTick;
  for (const thing of state.things) {
    if (thing.x > endX + 100) break;
    if (!isWind(thing)) continue;
    const insidePx = Math.min(endX, thing.x + thing.width / 2) - Math.max(state.x, thing.x - thing.width / 2);
    y += (Math.max(0, insidePx) / speedPxPerTick) * driftOf(thing, true);
  }
  return y;
}
