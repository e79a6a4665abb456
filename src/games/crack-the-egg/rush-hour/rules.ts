import { type EncoreState, startEncore, endStage, type Flow } from '../../../sim/encore';
import type { Input } from '../../../sim/input';
import { setAside } from '../../../sim/offers';
import type { Setup } from '../../../sim/rules';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import { dealShift, winningShare } from './dealing';
import { changeFever, COOLING, graceTicks } from './fever';
import { machine, MACHINES, paired, work } from './machines';
import { blunder } from './mistakes';
import { gainLife, scorePassed } from './scoring';
import { hasGiant, inRush, SHIFTS } from './shifts';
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
import { knob, type Knob } from './tuning';

/** A shift closes on this step, and asks its question a little later. */
export const CLOSING_STEP = SHIFT_STEPS + 1;
const askingStep = (state: RushState): number => CLOSING_STEP + (hasGiant(state) ? 6 : 2);
/** An egg has left the field this many steps past the line, a long one's tail and all. */
const DROPPED_STEPS = 6;
/** What each rank of a machine adds to the tempo. */
const BEATS = [
  ['flywheel', 5],
  ['brake', -7],
  ['furnace', 14],
] as const;
const MOST_BEATS_A_MINUTE = 300;

/** All that a shift begins with. */
export function freshShift(run: EncoreState<Knob>) {
  const { tuning, stage } = run;
  const tempo = BEATS.reduce(
    (sum, [id, beats]) => sum + beats * machine(run, id),
    tuning.tempo + tuning.quickening * stage,
  );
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
  setAside(run, MACHINES, 3);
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

export function fitEggs(state: RushState): void {
  for (const egg of machine(state, 'goose') ? state.eggs : []) if (egg.kind === 'good') egg.kind = 'gold';
}

function openShift(state: RushState, emit: RushEmit): void {
  state.lives = Math.min(state.tuning.lives, state.lives + state.tuning.mending);
  Object.assign(state, freshShift(state));
  fitEggs(state);
  // The Furnace's fever starts at its top.
  changeFever(state, 0, emit);
  emit({ type: 'shift', ...onLine(1) });
}

function breakFever(state: RushState, egg: Egg, emit: RushEmit): void {
  state.fever = Math.floor(state.fever * (work(state, 'thermos') ? 0.8 : 0.5));
  state.streak = 0;
  egg.spared = true;
  emit({ type: 'cooled', ...placeOf(state, egg) });
}

function reachShutter(state: RushState, egg: Egg, emit: RushEmit): void {
  if (!mustCrack(egg)) {
    settle(state, egg, 'gone');
    return scorePassed(state, egg, emit);
  }
  // The shutter that fever brought near takes only the fever, and falls back, so fever can never cost a life.
  if (knob(state, 'feverBreaks') && lateTicks(state, egg) <= graceTicks(state, 0)) return breakFever(state, egg, emit);
  if ((egg.belt === 0 || (egg.belt === 2 && paired(state, 'secondArm'))) && work(state, 'arm')) {
    state.streak = 0;
    changeFever(state, -COOLING, emit);
  } else if (state.nets > 0 && work(state, 'net')) {
    state.nets--;
    if (paired(state, 'warmNet')) gainLife(state, emit);
  } else return blunder(state, egg, 'slipped', emit);
  settle(state, egg, 'hatched');
  emit({ type: 'caught', ...placeOf(state, egg) });
}

function loseOrder(state: RushState, emit: RushEmit): void {
  // Back a tick, so that the giant is not seen to give way.
  state.tick--;
  state.fault = null;
  state.outcome = 'lost';
  emit({ type: 'over', ...onLine(1) });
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
    if (!egg.fate && !state.outcome && lateTicks(state, egg) > (egg.spared ? graceTicks(state, 0) : grace))
      reachShutter(state, egg, emit);
  }
  if (state.outcome) return;
  const now = stepNow(state);
  if (now >= CLOSING_STEP && winningShare(state) > 0 && state.order.done < state.order.wanted)
    return loseOrder(state, emit);
  if (state.eggs[0] && now - state.eggs[0].step > DROPPED_STEPS) state.eggs.shift();
  if (!rushed && inRush(state)) emit({ type: 'rush', ...onLine(1) });
  if (before < CLOSING_STEP && now >= CLOSING_STEP) emit({ type: 'closed', ...onLine(1), value: ++state.shifts });
  if (now < askingStep(state)) return;
  endStage(flow, state, emit);
}

export const flow: Flow<RushState, RushCue> = { stages: SHIFTS, offers: MACHINES, open: openShift };
