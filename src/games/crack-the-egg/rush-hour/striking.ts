import { Button, isTap, type Input } from '../../../sim/input';
import { clamp } from '../../../sim/maths';
import { changeFever, perfectTicks } from './fever';
import { work } from './machines';
import { blunder } from './mistakes';
import { scorePerfect, scoreSafe, scoreSimmer } from './scoring';
import {
  BELT_PITCH,
  beltOf,
  BELTS,
  beltX,
  inPlay,
  lateTicks,
  LINE_Y,
  mustCrack,
  onLine,
  placeOf,
  settle,
  stepNow,
  type Egg,
  type RushEmit,
  type RushState,
} from './state';

export const BELT_BUTTONS = [Button.left, Button.down, Button.right] as const;

/** A tap below this is meant for the line, wherever the eggs are. */
const HAMMER_Y = LINE_Y - 80;
const REACH_PX = 62;
/** The hammer meets an egg that is this many steps from the line, or fewer. */
const HAMMER_STEPS = 0.5;

/**
 * What a belt's hammer hits: a bad egg at or past the line, else anything else on the line, else the next bad egg to come.
 * So a key cracks early as a finger does, and never reaches up the belt for a mistake.
 */
function underHammer(state: RushState, eggs: readonly Egg[]): Egg | undefined {
  const stepsAway = (egg: Egg): number => egg.step - stepNow(state);
  const next = eggs.find(mustCrack);
  if (next && stepsAway(next) <= HAMMER_STEPS) return next;
  return eggs.find((egg) => Math.abs(stepsAway(egg)) <= HAMMER_STEPS) ?? next;
}

function crack(state: RushState, egg: Egg, emit: RushEmit): void {
  const offTicks = lateTicks(state, egg);
  const perfect = egg.doused ? egg.doused === 'perfect' : Math.abs(offTicks) <= perfectTicks(state);
  const moved = state.last?.belt !== egg.belt;
  if (egg.doused) state.last = { belt: egg.belt, offTicks: state.last?.offTicks ?? 0, tick: state.tick };
  else if (egg.kind === 'hot') {
    state.last = { belt: state.last?.belt ?? -1, offTicks, tick: state.tick };
    egg.doused = perfect ? 'perfect' : 'safe';
    egg.changedAt = state.tick;
    // From the line it hops back a step, so that its second tap is in time too.
    if (offTicks >= -state.stepTicks) egg.step++;
    return emit({ type: 'doused', ...placeOf(state, egg) });
  } else state.last = { belt: egg.belt, offTicks, tick: state.tick };
  egg.belt = beltOf(state, egg);
  settle(state, egg, 'hatched');
  state.cracked++;
  if (!perfect) return scoreSafe(state, egg, emit);
  if (egg.kind === 'long') state.hold = { belt: egg.belt, step: egg.step, until: egg.step + egg.count, paid: 0 };
  scorePerfect(state, egg, moved, emit);
}

function strike(state: RushState, belt: number, y: number, emit: RushEmit): void {
  // The Girder strikes every belt at once, and spares what must not be cracked.
  const wide = work(state, 'girder') > 0;
  for (const each of wide ? BELTS : [belt]) state.struckAt[each] = state.tick;
  const eggs = inPlay(state).filter((egg) =>
    wide ? mustCrack(egg) || egg.kind === 'gold' : beltOf(state, egg) === belt,
  );
  const touched = y < HAMMER_Y ? eggs.find((egg) => Math.abs(placeOf(state, egg).y - y) <= REACH_PX) : undefined;
  const egg = touched ?? underHammer(state, eggs);
  if (!egg) {
    changeFever(state, -1, emit);
    emit({ type: 'whiff', ...onLine(belt) });
  } else if (egg.kind === 'good') blunder(state, egg, 'broken', emit);
  else if (egg.kind === 'fox') blunder(state, egg, 'bitten', emit);
  else crack(state, egg, emit);
}

/** A held egg pays every half step. Letting go costs only the rest. */
function simmer(state: RushState, { held }: Input, emit: RushEmit): void {
  const { hold } = state;
  if (!hold) return;
  const down = held & (Button.pointer | (BELT_BUTTONS[hold.belt] ?? 0));
  if (down && stepNow(state) >= hold.step + (hold.paid + 1) / 2) {
    hold.paid++;
    scoreSimmer(state, hold.belt, emit);
  }
  if (!down || stepNow(state) >= hold.until) state.hold = null;
}

export function takeInput(state: RushState, input: Input, emit: RushEmit): void {
  simmer(state, input, emit);
  if (isTap(input))
    strike(state, clamp(Math.round((input.pointerX - beltX(0)) / BELT_PITCH), 0, 2), input.pointerY, emit);
  BELT_BUTTONS.forEach((button, belt) => {
    if (input.pressed & button && !state.outcome) strike(state, belt, LINE_Y, emit);
  });
}
