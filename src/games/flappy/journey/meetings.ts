import { clamp, distance } from '../../../sim/maths';
import { distanceToBox } from '../../../sim/sweep';
import { GLIDE_SLOPE } from './dealing';
import { strikeGiant } from './duels';
import { feather, paired, ringReachPx } from './feathers';
import { isSafe, strike, SWARM_TICKS } from './harm';
import { changeFlow, earn, gatePoints, POINTS, ringPoints, seedPoints, shavePoints } from './scoring';
import { atBird, BIRD_X, type Gate, type Hazard, type JourneyEmit, type JourneyState, type Pickup } from './state';
import {
  addPrize,
  HAWK_AIM_PX,
  HAZARD_RADIUS,
  hazardAt,
  isHazard,
  isWind,
  pickupY,
  SAIL_PX,
  SWING_PX,
  takesAim,
  wallsAt,
} from './things';
import { knob } from './tuning';

// The bird moves less than its own width in a tick, so testing where each tick leaves it misses nothing.

/** Thorns grow for this many plain passes, and a ring undoes one. */
const MOST_THORNS = 7;
const ECHO_PX = 110;
export const SEEDS_A_CHICK = 20;
const CHICK_REACH_PX = 40;
/** A round thing is beside the bird for only a moment, so a shave counts from further off. */
const HAZARD_SHAVE_PX = 14;
/** Nothing further ahead than this can matter yet. */
const IN_PLAY_PX = 480;

const REACHES_PX: Partial<Record<Hazard['kind'], number>> = { lantern: SWING_PX, sail: SAIL_PX };

const inField = (state: JourneyState, x: number): number => BIRD_X + x - state.x;

function shave(state: JourneyState, emit: JourneyEmit, worth = 1): void {
  state.shaves++;
  emit({ type: 'shave', ...atBird(state), value: earn(state, shavePoints(state) * worth) });
  changeFlow(state, 1, emit);
}

function growThorns(state: JourneyState, steps: number, emit: JourneyEmit): void {
  const [stepPx, before] = [knob(state, 'thorns'), state.thornsWantedPx];
  state.thornsWantedPx = clamp(before + steps * stepPx, 0, MOST_THORNS * stepPx);
  if (state.thornsWantedPx > before) emit({ type: 'thorns', ...atBird(state) });
}

function meetGate(state: JourneyState, gate: Gate, emit: JourneyEmit): void {
  const { radius, shavePx } = state.traits;
  const pastPx = state.x - gate.x;
  if (pastPx > gate.width / 2 + radius) {
    gate.done = true;
    if (gate.broken) return;
    emit({ type: 'gate', ...atBird(state), value: earn(state, gatePoints(state)) });
    if (gate.shaved) shave(state, emit);
    else if (!gate.threaded) {
      changeFlow(state, -2, emit);
      growThorns(state, 1, emit);
    }
    return;
  }
  if (gate.broken || pastPx < -gate.width / 2 - radius - shavePx) return;
  for (const wall of wallsAt(state, gate, state.x)) {
    const clearPx = distanceToBox(state, wall) - radius;
    if (clearPx < shavePx && !isSafe(state)) gate.shaved = true;
    if (clearPx > 0) continue;
    gate.broken = true;
    const x = inField(state, clamp(state.x, wall.x, wall.x + wall.width));
    return strike(state, { into: 'pillar', x, y: clamp(state.y, wall.y, wall.y + wall.height) }, emit);
  }
}

function meetHazard(state: JourneyState, hazard: Hazard, emit: JourneyEmit): void {
  const { radius, shavePx } = state.traits;
  if (takesAim(hazard) && !hazard.aimed) {
    hazard.y += (clamp(state.y, 150, 590) - hazard.y) * 0.12;
    hazard.aimed = hazard.x - state.x < HAWK_AIM_PX;
    if (hazard.aimed) emit({ type: 'screech', x: BIRD_X, y: hazard.y });
    return;
  }
  if (state.x - hazard.x > HAZARD_RADIUS + radius + (REACHES_PX[hazard.kind] ?? 0)) {
    hazard.done = true;
    if (hazard.shaved && !hazard.broken) shave(state, emit, takesAim(hazard) ? 3 : 1);
    return;
  }
  const at = hazardAt(hazard, state.x);
  const clearPx = distance(state, at) - HAZARD_RADIUS - radius;
  if (clearPx < shavePx + HAZARD_SHAVE_PX && !isSafe(state)) hazard.shaved = true;
  if (clearPx > 0 || hazard.broken) return;
  hazard.broken = true;
  strike(state, { into: hazard.kind, x: inField(state, (at.x + state.x) / 2), y: (at.y + state.y) / 2 }, emit);
}

/** A chick with no room in the line flies straight home, for points. */
export function gainChick(state: JourneyState, emit: JourneyEmit): void {
  const room = state.chicks < state.traits.mostChicks;
  if (room) state.chicks++;
  emit({ type: 'chick', ...atBird(state), value: room ? 0 : earn(state, POINTS.chick) });
}

function thread(state: JourneyState, kind: 'ring' | 'gold', x: number, y: number, emit: JourneyEmit): void {
  for (const thing of state.things) if (thing.kind === 'gate' && thing.x === x) thing.threaded = true;
  state.rings++;
  emit({ type: kind, x: BIRD_X, y, value: earn(state, ringPoints(state, kind)) });
  changeFlow(state, kind === 'gold' ? 2 : 1, emit);
  growThorns(state, -1, emit);
  strikeGiant(state, emit);
  if (kind === 'gold') {
    state.golds++;
    for (let i = 0; i < feather(state, 'cuckoo'); i++) gainChick(state, emit);
  }
  const starling = feather(state, 'starling');
  if (!starling || ++state.streak < 10 - 2 * starling) return;
  state.streak = 0;
  state.swarmUntil = state.tick + SWARM_TICKS;
  emit({ type: 'swarm', ...atBird(state) });
  if (paired(state, 'flockChick')) gainChick(state, emit);
}

function eat(state: JourneyState, x: number, y: number, emit: JourneyEmit): void {
  emit({ type: 'seed', x: inField(state, x), y, value: earn(state, seedPoints(state)) });
  state.pouch += feather(state, 'pelican');
  if (state.pouch < SEEDS_A_CHICK) return;
  state.pouch = 0;
  for (let i = paired(state, 'twins') ? 2 : 1; i > 0; i--) gainChick(state, emit);
}

function meetPickup(state: JourneyState, pickup: Pickup, emit: JourneyEmit): void {
  const { kind, x } = pickup;
  const y = pickupY(pickup, state.x);
  if (kind === 'ring' || kind === 'gold') {
    if (state.x < x) return;
    pickup.done = true;
    pickup.taken = Math.abs(state.y - y) <= ringReachPx(state);
    if (pickup.taken && !pickup.echo && feather(state, 'parrot'))
      addPrize(state, paired(state, 'goldEchoes') ? 'gold' : 'ring', x + ECHO_PX, y + ECHO_PX * GLIDE_SLOPE);
    if (pickup.taken) return thread(state, kind, x, y, emit);
    state.streak = 0;
    if (kind === 'gold' && feather(state, 'raven')) changeFlow(state, -state.flow, emit);
    return;
  }
  const reachPx = kind === 'seed' ? state.traits.seedPx : CHICK_REACH_PX;
  const refuses = kind === 'chick' && feather(state, 'cuckoo') > 0;
  pickup.taken = !refuses && distance(state, { x, y }) <= reachPx;
  pickup.done = pickup.taken || state.x - x > reachPx;
  if (!pickup.taken) return;
  if (kind === 'chick') gainChick(state, emit);
  else eat(state, x, y, emit);
}

/** Settles all that the bird touches, threads or passes in this tick. */
export function meetThings(state: JourneyState, emit: JourneyEmit): void {
  for (const thing of state.things) {
    if (state.outcome || thing.x - state.x > IN_PLAY_PX) return;
    if (isWind(thing) || thing.done) continue;
    if (thing.kind === 'gate') meetGate(state, thing, emit);
    else if (isHazard(thing)) meetHazard(state, thing, emit);
    else meetPickup(state, thing, emit);
  }
}
