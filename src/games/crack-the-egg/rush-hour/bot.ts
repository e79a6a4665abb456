import { Button, IDLE, toInput, type Input } from '../../../sim/input';
import { pickByPlan } from '../../../sim/offers';
import { FLAWLESS, isDue, reach, tapping, type Wish } from '../../../sim/person';
import { perfectTicks } from './fever';
import type { MachineId } from './machines';
import {
  inPlay,
  isRevealed,
  lateTicks,
  mustCrack,
  placeOf,
  type Egg,
  type RushState,
  BELT_PITCH,
  STEP_PX,
} from './state';

/** `some` waits for the line but leaves gold that crowds the next egg, and `all` goes for that too. */
export type Bets = 'none' | 'some' | 'all';

const PLAN: readonly (MachineId | 'finish')[] = [
  'finish',
  'goose',
  'nest',
  'boiler',
  'till',
  'piston',
  'shuttle',
  'cooker',
  'net',
  'tunnel',
];

/** Gold is worth going for with this long to get to the next egg. */
const ROOM_TICKS = 8;
const KEYS = [Button.left, Button.down, Button.right];

export function tapEgg(state: RushState, egg: Egg): Wish {
  return tapping(reach(placeOf(state, egg), BELT_PITCH, 0, STEP_PX / state.stepTicks));
}

/** On the line it plays a key for each belt, as anybody would who has a beat to keep. */
export function play(state: RushState, bets: Bets, person = FLAWLESS): Wish {
  const isKnown = (egg: Egg): boolean => (egg.kind !== 'sleeper' && egg.kind !== 'hopper') || isRevealed(state, egg);
  const eggs = inPlay(state).filter((egg) => isKnown(egg) && person.sees(egg));
  const next = eggs.find(mustCrack);
  if (bets === 'none') return next && isRevealed(state, next) ? tapEgg(state, next) : IDLE;
  const hammer = ({ belt }: Egg): Input => toInput({ pressed: KEYS[belt], held: KEYS[belt] });
  // A second tap needs no timing.
  if (next && (next.doused || isDue(person, -lateTicks(state, next)))) return hammer(next);
  const gold = eggs.find((egg) => egg.kind === 'gold' && isDue(person, -lateTicks(state, egg)));
  const room = bets === 'all' || !next || -lateTicks(state, next) >= Math.max(ROOM_TICKS, person.tapTicks);
  if (gold && room && lateTicks(state, gold) <= perfectTicks(state)) return hammer(gold);
  return state.hold ? toInput({ held: KEYS[state.hold.belt] }) : IDLE;
}

export const bot = (state: RushState, person = FLAWLESS): Wish =>
  state.offers.question ? pickByPlan(state.offers.question, PLAN) : play(state, 'some', person);
