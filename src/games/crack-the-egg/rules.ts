import { levelCurve } from '../../sim/formulas';
import { Button, isTap, type Input } from '../../sim/input';
import { approach, type Point } from '../../sim/maths';
import { createRandom } from '../../sim/random';
import type { Emit, Setup } from '../../sim/rules';
import { TICKS_PER_SECOND } from '../../sim/ticks';
import { dealRow } from './dealing';
import {
  BELT_LEFTS,
  beltMiddle,
  EGG,
  FIELD,
  INSPECTION_Y,
  isFault,
  MAX_LIVES,
  ROW_PITCH,
  rowTop,
  wantsTap,
  type Egg,
  type EggState,
  type Row,
} from './state';
import { OVERTIME_RAMP_EGGS, type Knob } from './tuning';

export type EggCue =
  'doused' | 'hatched' | 'splat' | 'life' | 'slow' | 'strike' | 'passed' | 'fault' | 'faster' | 'multiplier' | 'over';

export const BELT_BUTTONS = [Button.left, Button.down | Button.action, Button.right] as const;

/** An egg that wants a tap also takes one this near its box. Any other is hit only within it. */
const LEEWAY_PX = 10;
const STREAK_PER_MULTIPLE = 20;
const MAX_MULTIPLIER = 5;
const SLOW_SHARE = 0.55;
const EASING_PX_PER_TICK2 = 0.12;
/** Far beyond any player. It keeps a row from passing unseen between two ticks. */
const MAX_SPEED_PX_PER_TICK = 40;

export function start({ mode, seed, tuning }: Setup<Knob>): EggState {
  const state: EggState = {
    score: 0,
    outcome: null,
    overtime: mode === 'overtime',
    tuning,
    world: createRandom(seed, 'world'),
    tick: 0,
    travelPx: 0,
    speedPxPerTick: tuning.startSpeed,
    rows: [],
    lives: tuning.lives,
    mostLives: tuning.lives,
    streak: 0,
    slowTicksLeft: 0,
    exits: [null, null, null],
    faults: [null, null, null],
    struckAt: [-99, -99, -99],
    cracked: 0,
    mistakes: 0,
    longestStreak: 0,
  };
  // One row more than fits, so that the next is always waiting below the field.
  for (let index = 0; index * ROW_PITCH < FIELD.height + EGG.height + ROW_PITCH; index++)
    state.rows.push(dealRow(state, index));
  return state;
}

export const multiplier = (state: EggState): number =>
  state.overtime ? Math.min(MAX_MULTIPLIER, 1 + Math.floor(state.streak / STREAK_PER_MULTIPLE)) : 1;

export const stage = (state: EggState): number => Math.floor(state.score / state.tuning.stagePoints);

function tapEgg(state: EggState, egg: Egg, at: Point, emit: Emit<EggCue>): void {
  if (egg.kind === 'normal') {
    egg.kind = 'yolk';
    state.mistakes++;
    state.streak = 0;
    emit({ type: 'splat', ...at });
  } else if (egg.kind === 'veryBad') {
    egg.kind = 'bad';
    emit({ type: 'doused', ...at });
  } else if (egg.kind === 'bad') {
    egg.kind = 'chick';
    state.cracked++;
    emit({ type: 'hatched', ...at });
  } else if (egg.kind === 'life') {
    egg.kind = 'shell';
    state.lives = Math.min(MAX_LIVES, state.lives + 1);
    state.mostLives = Math.max(state.mostLives, state.lives);
    emit({ type: 'life', ...at });
  } else if (egg.kind === 'slow') {
    egg.kind = 'shell';
    state.slowTicksLeft = Math.round(state.tuning.slowSeconds * TICKS_PER_SECOND);
    emit({ type: 'slow', ...at });
  } else {
    return;
  }
  egg.changedAt = state.tick;
}

function tap(state: EggState, x: number, y: number, emit: Emit<EggCue>): void {
  if (y < 0 || y > FIELD.height) return;
  for (const row of state.rows) {
    const middleY = rowTop(state, row) + EGG.height / 2;
    row.eggs.forEach((egg, belt) => {
      const leeway = wantsTap(egg.kind) ? LEEWAY_PX : 0;
      const within =
        Math.abs(x - beltMiddle(belt)) <= EGG.width / 2 + leeway && Math.abs(y - middleY) <= EGG.height / 2 + leeway;
      if (within) tapEgg(state, egg, { x: beltMiddle(belt), y: middleY }, emit);
    });
  }
}

function judge(state: EggState, row: Row, emit: Emit<EggCue>): void {
  const [stageBefore, multiplierBefore] = [stage(state), multiplier(state)];
  // A row leaves all at once, so its good eggs count even if a neighbour takes the last life.
  row.eggs.forEach(({ kind }, belt) => {
    state.exits[belt] = { kind, tick: state.tick };
    if (isFault(kind)) return;
    state.score += multiplierBefore;
    state.longestStreak = Math.max(state.longestStreak, ++state.streak);
    emit({ type: 'passed', x: beltMiddle(belt), y: 0, value: multiplierBefore });
  });
  row.eggs.forEach(({ kind }, belt) => {
    if (!isFault(kind)) return;
    // A yolk was counted, and broke the streak, when it was made.
    if (kind !== 'yolk') {
      state.mistakes++;
      state.streak = 0;
    }
    state.faults[belt] = { kind, tick: state.tick };
    state.lives = Math.max(0, state.lives - 1);
    emit({ type: 'fault', x: beltMiddle(belt), y: 0, value: kind === 'yolk' ? 0 : 1 });
  });
  const middle = { x: FIELD.width / 2, y: INSPECTION_Y };
  if (state.lives === 0) {
    state.outcome = 'lost';
    emit({ type: 'over', ...middle });
  } else if (!state.overtime && stage(state) > stageBefore) {
    emit({ type: 'faster', ...middle });
  } else if (multiplier(state) > multiplierBefore) {
    emit({ type: 'multiplier', ...middle, value: multiplier(state) });
  }
}

function nextSpeed(state: EggState): number {
  const { startSpeed, speedStep, lateSpeed } = state.tuning;
  if (!state.overtime) return startSpeed + speedStep * stage(state);
  const eggs = (state.travelPx / ROW_PITCH) * BELT_LEFTS.length;
  const full = levelCurve(eggs, { first: 0, last: OVERTIME_RAMP_EGGS, min: startSpeed, max: lateSpeed });
  return approach(state.speedPxPerTick, state.slowTicksLeft > 0 ? full * SLOW_SHARE : full, EASING_PX_PER_TICK2);
}

export function step(state: EggState, input: Input, emit: Emit<EggCue>): void {
  state.tick++;
  if (state.outcome) {
    state.speedPxPerTick *= 0.8;
    state.travelPx += state.speedPxPerTick;
    return;
  }
  // Taps come before the belts move, so that they meet the eggs where the player saw them.
  if (isTap(input)) tap(state, input.pointerX, input.pointerY, emit);
  BELT_BUTTONS.forEach((buttons, belt) => {
    if (!(input.pressed & buttons)) return;
    state.struckAt[belt] = state.tick;
    emit({ type: 'strike', x: beltMiddle(belt), y: INSPECTION_Y });
    tap(state, beltMiddle(belt), INSPECTION_Y, emit);
  });

  state.speedPxPerTick = Math.min(MAX_SPEED_PX_PER_TICK, nextSpeed(state));
  state.travelPx += state.speedPxPerTick;
  state.slowTicksLeft = Math.max(0, state.slowTicksLeft - 1);

  const top = state.rows[0];
  if (top && rowTop(state, top) + EGG.height <= 0) {
    state.rows.push(dealRow(state, top.index + state.rows.length));
    state.rows.shift();
    judge(state, top, emit);
  }
}
