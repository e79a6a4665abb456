import type { EncoreState } from '../../../sim/encore';
import type { Point } from '../../../sim/maths';
import type { Emit } from '../../../sim/rules';
import type { Knob } from './tuning';

export const FIELD = { width: 480, height: 800 };
export const BELTS = [0, 1, 2] as const;
export const BELT_PITCH = 138;
export const LINE_Y = 590;

// Music is counted in steps, two to a beat. A shift is once through the tune.
export const STEP_PX = 110;
export const BAR_STEPS = 8;
export const SHIFT_STEPS = 16 * BAR_STEPS;
/** An egg comes out of the hood this many steps before the line. */
export const SEEN_STEPS = 4.8;
/** A fox, a sleeper and a hopper show what they are this many steps before the line. */
export const REVEAL_STEPS = 2.8;

export type Kind = 'good' | 'bad' | 'hot' | 'long' | 'link' | 'fox' | 'sleeper' | 'hopper' | 'gold';
export type Fault = 'slipped' | 'broken' | 'bitten';

export interface Egg {
  kind: Kind;
  belt: number;
  /** The belt that a hopper starts on, or that the link before this one is on. */
  from: number;
  /** When it crosses the line. */
  step: number;
  /** How many steps a long egg is held for, or which of its chain a link is, from 1. */
  count: number;
  /** How a burning egg was put out, which is also how its crack counts. */
  doused: 'perfect' | 'safe' | null;
  /** It has broken the fever, and has the cold shutter's time left. */
  spared?: boolean;
  fate: 'hatched' | 'broken' | 'swept' | 'gone' | null;
  /** The tick of its last change. */
  changedAt: number;
}

export type RushCue =
  | 'shift'
  | 'rush'
  | 'perfect'
  | 'early'
  | 'late'
  | 'doused'
  | 'whiff'
  | 'simmer'
  | 'bonus'
  | 'gold'
  | 'swept'
  | 'gilded'
  | 'cooled'
  | 'hotter'
  | 'vent'
  | 'caught'
  | 'life'
  | 'filled'
  | 'closed'
  | 'over'
  | Fault;
export type RushEmit = Emit<RushCue>;

export interface RushState extends EncoreState<Knob> {
  /** Ticks of this shift. */
  tick: number;
  /** Ticks since the outcome. */
  stoppedTicks: number;
  stepTicks: number;
  /** The rest of the shift, soonest first. */
  eggs: Egg[];
  /** Perfect cracks that the shift's rush order asks for, and has had. */
  order: { wanted: number; done: number };
  fever: number;
  lives: number;
  /** The long egg that is being held. */
  hold: { belt: number; step: number; until: number; paid: number } | null;
  /** Perfect cracks in a row, and those of them that were links of the chain under way. */
  streak: number;
  links: number;
  /** Perfect cracks at top fever since the valve last blew. */
  pressure: number;
  /** Eggs that the net can still catch in this shift. */
  nets: number;
  /** The last crack: its belt, and how many ticks after the beat it came. */
  last: { belt: number; offTicks: number; tick: number } | null;
  struckAt: number[];
  /** The tick at which each machine last did something in this shift. */
  workedAt: Record<string, number>;
  fault: { kind: Fault; belt: number; tick: number } | null;
  shifts: number;
  cracked: number;
  perfects: number;
  golds: number;
  orders: number;
  longestStreak: number;
  bestMultiplier: number;
  mistakes: number;
}

export const beltX = (belt: number): number => FIELD.width / 2 + (belt - 1) * BELT_PITCH;

export const stepNow = ({ tick, stepTicks }: RushState): number => tick / stepTicks;

/** Ticks since an egg crossed the line; negative before it does. */
export const lateTicks = (state: RushState, egg: Egg): number => state.tick - Math.round(egg.step * state.stepTicks);

export const isRevealed = (state: RushState, egg: Egg): boolean => egg.step - stepNow(state) <= REVEAL_STEPS;

export const beltOf = (state: RushState, egg: Egg): number =>
  egg.kind === 'hopper' && !isRevealed(state, egg) ? egg.from : egg.belt;

export const placeOf = (state: RushState, egg: Egg): Point => ({
  x: beltX(beltOf(state, egg)),
  y: LINE_Y + (stepNow(state) - egg.step) * STEP_PX,
});

export const onLine = (belt: number): Point => ({ x: beltX(belt), y: LINE_Y });

export const mustCrack = ({ kind }: Egg): boolean => kind !== 'good' && kind !== 'fox' && kind !== 'gold';

/** The whole eggs that are out of the hood, soonest first. */
export function inPlay(state: RushState): Egg[] {
  const last = stepNow(state) + SEEN_STEPS;
  const eggs: Egg[] = [];
  for (const egg of state.eggs) {
    if (egg.step > last) break;
    if (!egg.fate) eggs.push(egg);
  }
  return eggs;
}

export function settle(state: RushState, egg: Egg, fate: Egg['fate']): void {
  egg.fate = fate;
  egg.changedAt = state.tick;
}
