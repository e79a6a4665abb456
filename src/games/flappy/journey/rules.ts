import { endStage, type Flow, startEncore } from '../../../sim/encore';
import type { Input } from '../../../sim/input';
import { approach } from '../../../sim/maths';
import type { Setup } from '../../../sim/rules';
import { dealLand } from './dealing';
import { moveGiant } from './duels';
import { feather, FEATHERS, traitsOf } from './feathers';
import { advance, flap, fly, WINGS } from './flight';
import { landOf, LANDS } from './lands';
import { gainChick, meetThings } from './meetings';
import { changeFlow, chickPoints, earn, POINTS } from './scoring';
import {
  atBird,
  BIRD_X,
  GROUND_Y,
  inSetPiece,
  PERCH_Y,
  type JourneyEmit,
  type JourneyState,
  type JourneyCue,
  type Thing,
} from './state';
import { isHazard, takesAim } from './things';
import { knob, type Knob } from './tuning';

/** The bird leaves its perch by itself after this long, so that every run ends. */
const PERCH_TICKS = 170;
/** From this far before the roost, the bird lands by itself. */
const LANDING_PX = 170;
const ROC_PECKS = 4;
const THORN_PX_PER_TICK = 0.5;
const HOP_TICKS = 12;
const DROPPED_BEHIND_PX = BIRD_X + 130;

export function start(setup: Setup<Knob>): JourneyState {
  const run = startEncore(LANDS, setup);
  const { tuning } = run;
  return {
    ...run,
    traits: traitsOf(run),
    phase: 'perched',
    phaseTicks: 0,
    tick: 0,
    ...dealLand(run),
    x: 0,
    y: PERCH_Y,
    lastX: 0,
    lastY: PERCH_Y,
    fallPxPerTick: 0,
    flappedAt: 0,
    spread: false,
    trail: [],
    chicks: tuning.chicks,
    counted: 0,
    flow: 0,
    streak: 0,
    safeUntil: 0,
    swarmUntil: 0,
    pecks: 0,
    rebirths: 0,
    pouch: 0,
    thornPx: 0,
    thornsWantedPx: 0,
    crash: null,
    lands: 0,
    rings: 0,
    golds: 0,
    shaves: 0,
    chicksHome: 0,
    bestMultiplier: 1,
    hits: 0,
  };
}

function enter(state: JourneyState, phase: JourneyState['phase']): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

/** What the feathers held make of the bird and of a land that has just been dealt. */
export function fitFeathers(state: JourneyState): void {
  state.traits = traitsOf(state);
  state.pecks = feather(state, 'woodpecker') + ROC_PECKS * feather(state, 'roc');
  state.things = state.things.flatMap((thing): Thing | [] => {
    if (thing.kind === 'ring' && feather(state, 'goldfinch')) return { ...thing, kind: 'gold' };
    if (!isHazard(thing) || !feather(state, 'lyrebird')) return thing;
    // Every other hazard already guards a ring.
    return takesAim(thing)
      ? { kind: 'gold', x: thing.x, y: thing.y, slideRadians: null, taken: false, done: false }
      : [];
  });
}

function openLand(state: JourneyState, emit: JourneyEmit): void {
  Object.assign(state, dealLand(state), { x: 0, lastX: 0, trail: [], counted: 0 });
  fitFeathers(state);
  state.chicks = Math.min(state.chicks + knob(state, 'hatch'), state.tuning.chicks);
  for (let i = 0; i < 2 * feather(state, 'hen'); i++) gainChick(state, emit);
  // A feather may have lowered the top multiplier.
  changeFlow(state, 0, emit);
  enter(state, 'perched');
  emit({ type: 'land', ...atBird(state) });
}

function stepPerched(state: JourneyState, input: Input, emit: JourneyEmit): void {
  const pressed = (input.pressed & WINGS) !== 0;
  if (!pressed && state.phaseTicks < PERCH_TICKS) return;
  enter(state, 'flying');
  if (!pressed) flap(state, emit);
  fly(state, input, emit);
}

function stepFlying(state: JourneyState, input: Input, emit: JourneyEmit): void {
  const before = inSetPiece(state);
  fly(state, input, emit);
  const { setPiece } = landOf(state);
  if (setPiece && !before && inSetPiece(state)) emit({ type: 'setPiece', ...atBird(state) });
  meetThings(state, emit);
  moveGiant(state);
  state.thornPx = approach(state.thornPx, state.thornsWantedPx, THORN_PX_PER_TICK);
  if (state.things[0] && state.x - state.things[0].x > DROPPED_BEHIND_PX) state.things.shift();
  if (!state.outcome && state.roostX - state.x < LANDING_PX) enter(state, 'landing');
}

function stepLanding(state: JourneyState): void {
  const leftPx = state.roostX - state.x;
  const stepPx = Math.min(leftPx, Math.max(3, state.traits.speedPxPerTick));
  state.y += (PERCH_Y - state.y) * Math.min(1, (2 * stepPx) / leftPx);
  advance(state, stepPx);
  if (stepPx < leftPx) return;
  Object.assign(state, { y: PERCH_Y, fallPxPerTick: 0, spread: false, swarmUntil: 0, safeUntil: 0 });
  state.lands++;
  enter(state, 'roosting');
}

/** The chicks are counted in one by one, and then the run asks its question. */
function stepRoosting(state: JourneyState, emit: JourneyEmit): void {
  if (state.phaseTicks % HOP_TICKS !== 0) return;
  if (state.counted < state.chicks) {
    state.counted++;
    state.chicksHome++;
    return emit({ type: 'home', ...atBird(state), value: earn(state, chickPoints(state)) });
  }
  if (state.pecks > 0) {
    state.pecks--;
    return emit({ type: 'grub', ...atBird(state), value: earn(state, POINTS.grub) });
  }
  if (state.phaseTicks < (state.chicks + 2) * HOP_TICKS) return;
  endStage(flow, state, emit);
}

function tumble(state: JourneyState): void {
  const restY = GROUND_Y - state.traits.radius;
  state.y = Math.min(restY, state.y + state.fallPxPerTick);
  state.fallPxPerTick = state.y < restY ? state.fallPxPerTick + 0.5 : 0;
}

export function step(state: JourneyState, input: Input, emit: JourneyEmit): void {
  state.lastX = state.x;
  state.lastY = state.y;
  state.phaseTicks++;
  if (state.outcome) return state.crash ? tumble(state) : undefined;
  state.tick++;
  switch (state.phase) {
    case 'perched':
      return stepPerched(state, input, emit);
    case 'flying':
      return stepFlying(state, input, emit);
    case 'landing':
      return stepLanding(state);
    case 'roosting':
      return stepRoosting(state, emit);
  }
}

export const flow: Flow<JourneyState, JourneyCue> = {
  stages: LANDS,
  offers: FEATHERS,
  open: openLand,
  finish: (state) => void (state.phaseTicks = 0),
};
