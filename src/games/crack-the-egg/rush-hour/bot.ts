import { Button, IDLE, tapAt, toInput, type Input } from '../../../sim/input';
import { pickByPlan } from '../../../sim/offers';
import { perfectTicks } from './fever';
import type { MachineId } from './machines';
import { beltX, inPlay, isRevealed, lateTicks, LINE_Y, mustCrack, placeOf, type Egg, type RushState } from './state';

/** `some` waits for the line but leaves gold that crowds the next egg, and `all` goes for that too. */
export type Bets = 'none' | 'some' | 'all';

const PLAN: readonly (MachineId | 'finish')[] = [
  'finish',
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

export function tapEgg(state: RushState, egg: Egg): Input {
  const { x, y } = placeOf(state, egg);
  return tapAt(x, y);
}

export function play(state: RushState, bets: Bets): Input {
  const eggs = inPlay(state);
  const next = eggs.find(mustCrack);
  if (bets === 'none') return next && isRevealed(state, next) ? tapEgg(state, next) : IDLE;
  const hammer = (egg: Egg): Input => ({ ...tapAt(beltX(egg.belt), LINE_Y), held: Button.pointer });
  // A second tap needs no timing.
  if (next && (next.doused || lateTicks(state, next) >= 0)) return hammer(next);
  const gold = eggs.find((egg) => egg.kind === 'gold' && lateTicks(state, egg) >= 0);
  const room = bets === 'all' || !next || -lateTicks(state, next) >= ROOM_TICKS;
  if (gold && room && lateTicks(state, gold) <= perfectTicks(state)) return hammer(gold);
  return state.hold ? toInput({ held: Button.pointer }) : IDLE;
}

export const bot = (state: RushState): Input =>
  state.offers.question ? pickByPlan(state.offers.question, PLAN) : play(state, 'some');
