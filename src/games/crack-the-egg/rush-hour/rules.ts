import { type EncoreState, startEncore, endStage, type Flow } from '../../../sim/encore';
import type { Input } from '../../../sim/input';
import type { Setup } from '../../../sim/rules';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import { dealShift } from './dealing';
import { changeFever, COOLING, graceTicks } from './fever';
import { machine, MACHINES, work } from './machines';
import { blunder } from './mistakes';
import { scorePassed } from './scoring';
import { inRush, shiftOf, SHIFTS } from './shifts';
import {
  inPlay,
  lateTicks,
  mustCrack,
  onLine,
  placeOf,
  settle,
  SHIFT_STEPS,
  stepNow,
  type Egg,
  type RushEmit,
  type RushState,
  type RushCue,
} from './state';
import { takeInput } from './striking';
import type { Knob } from './tuning';

/** A shift closes on this step, and asks its question a little later. */
export const CLOSING_STEP = SHIFT_STEPS + 1;
const askingStep = (state: RushState): number => CLOSING_STEP + (shiftOf(state).setPiece?.id === 'giant' ? 6 : 2);
/** An egg has left the field this many steps past the line, a long one's tail and all. */
const DROPPED_STEPS = 6;
const FLYWHEEL_BEATS = 5;
const MOST_BEATS_A_MINUTE = 300;

/** All that a shift begins with. */
function freshShift(run: EncoreState<Knob>) {
  const { tuning, stage } = run;
  const tempo = tuning.tempo + tuning.quickening * stage + FLYWHEEL_BEATS * machine(run, 'flywheel');
  return {
    tick: 0,
    stepTicks: (30 * TICKS_PER_SECOND) / Math.min(MOST_BEATS_A_MINUTE, tempo),
    ...dealShift(run, 2 * machine(run, 'van')),
    nets: machine(run, 'net'),
    hold: null,
    last: null,
    fault: null,
    struckAt: [-99, -99, -99],
    workedAt: {},
  };
}

export function start(setup: Setup<Knob>): RushState {
  const run = startEncore(SHIFTS, setup);
  const { tuning } = run;
  return {
    ...run,
    ...freshShift(run),
    stoppedTicks: 0,
    fever: 0,
    lives: tuning.lives,
    streak: 0,
    links: 0,
    pressure: 0,
    shifts: 0,
    cracked: 0,
    perfects: 0,
    golds: 0,
    orders: 0,
    longestStreak: 0,
    bestMultiplier: 1,
    mistakes: 0,
  };
}

function openShift(state: RushState, emit: RushEmit): void {
  state.lives = Math.min(state.tuning.lives, state.lives + state.tuning.mending);
  Object.assign(state, freshShift(state));
  emit({ type: 'shift', ...onLine(1) });
}

function reachShutter(state: RushState, egg: Egg, emit: RushEmit): void {
  if (!mustCrack(egg)) {
    settle(state, egg, 'gone');
    return scorePassed(state, egg, emit);
  }
  if (egg.belt === 0 && work(state, 'arm')) {
    state.streak = 0;
    changeFever(state, -COOLING, emit);
  } else if (state.nets > 0 && work(state, 'net')) state.nets--;
  else return blunder(state, egg, 'slipped', emit);
  settle(state, egg, 'hatched');
  emit({ type: 'caught', ...placeOf(state, egg) });
}

export function step(state: RushState, input: Input, emit: RushEmit): void {
  if (state.outcome) return void state.stoppedTicks++;
  // Taps come before the belts move, so that they meet the eggs where the player saw them. The press that starts a run is none.
  if (state.tick > 0) takeInput(state, input, emit);
  if (state.outcome) return;
  const [rushed, before] = [inRush(state), stepNow(state)];
  state.tick++;
  const grace = graceTicks(state);
  for (const egg of inPlay(state)) {
    if (!egg.fate && !state.outcome && lateTicks(state, egg) > grace) reachShutter(state, egg, emit);
  }
  if (state.outcome) return;
  const now = stepNow(state);
  if (state.eggs[0] && now - state.eggs[0].step > DROPPED_STEPS) state.eggs.shift();
  if (!rushed && inRush(state)) emit({ type: 'rush', ...onLine(1) });
  if (before < CLOSING_STEP && now >= CLOSING_STEP) emit({ type: 'closed', ...onLine(1), value: ++state.shifts });
  if (now < askingStep(state)) return;
  endStage(flow, state, emit);
}

export const flow: Flow<RushState, RushCue> = { stages: SHIFTS, offers: MACHINES, open: openShift };
