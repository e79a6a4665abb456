import { changeFever, COOLING, earn, FEVER_STEP, multiplierOf, topMultiplier } from './fever';
import { layGold, workGadgets } from './gadgets';
import { machine, paired, work } from './machines';
import { rushStep, shiftOf } from './shifts';
import {
  BAR_STEPS,
  BELTS,
  inPlay,
  settle,
  lateTicks,
  mustCrack,
  onLine,
  placeOf,
  stepNow,
  type Egg,
  type RushEmit,
  type RushState,
} from './state';

export const POINTS = {
  safe: 4,
  perfect: 10,
  gold: 40,
  simmer: 4,
  chain: 20,
  passed: 20,
  jackpot: 120,
  life: 150,
  order: 60,
};
const TILL_EVERY = 8;
const HATCH_EVERY = 40;
const VALVE_EVERY = 12;
/** The metronome adds one per cent for each perfect in a row, up to this many. */
const STEADY_STREAK = 40;

const cooked = (state: RushState): number => 1 + 2 * work(state, 'cooker');

/** What the machines make of one perfect crack. They multiply, which is how they combine. */
function factorOf(state: RushState, egg: Egg): number {
  const step = egg.step - (egg.doused ? 1 : 0);
  const offTicks = state.last?.offTicks ?? 0;
  let factor = 1 + 0.3 * machine(state, 'tunnel');
  if (egg.kind === 'hot' || egg.kind === 'long') factor *= cooked(state);
  factor *= 1 + (Math.min(state.streak, STEADY_STREAK) / 100) * machine(state, 'metronome');
  if (Math.abs(offTicks) <= 1) factor *= 1 + 0.5 * work(state, 'micrometer');
  if (state.streak % TILL_EVERY === 0) factor *= 1 + 3 * work(state, 'till');
  if (step % BAR_STEPS === 0) factor *= 1 + 1.5 * work(state, 'piston');
  return factor * (step % 2 === 0 ? 1 - 0.1 * machine(state, 'cam') : 1 + 1.5 * work(state, 'cam'));
}

export function gainLife(state: RushState, emit: RushEmit): void {
  if (state.lives >= state.tuning.lives) return emit({ type: 'bonus', ...onLine(1), value: earn(state, POINTS.life) });
  state.lives++;
  emit({ type: 'life', ...onLine(1) });
}

function fillOrder(state: RushState, egg: Egg, emit: RushEmit): void {
  if (!mustCrack(egg) || egg.step < rushStep(state) || ++state.order.done !== state.order.wanted) return;
  state.orders++;
  const value = earn(state, POINTS.order * (shiftOf(state).setPiece ? 2 : 1) * (1 + 3 * work(state, 'van')));
  emit({ type: 'filled', ...onLine(1), value });
  if (work(state, 'nest')) gainLife(state, emit);
  for (const belt of paired(state, 'goldRain') ? BELTS : []) layGold(state, belt, stepNow(state) + 2 + belt);
}

/** Hatches an egg with no tap. It counts for the order, which a machine must never put out of reach. */
function hatch(state: RushState, egg: Egg, emit: RushEmit): void {
  settle(state, egg, 'hatched');
  emit({ type: 'perfect', ...placeOf(state, egg), value: earn(state, POINTS.perfect) });
  fillOrder(state, egg, emit);
}

function buildPressure(state: RushState, emit: RushEmit): void {
  if (!machine(state, 'valve') || multiplierOf(state) < topMultiplier(state) || ++state.pressure < VALVE_EVERY) return;
  state.pressure = 0;
  emit({ type: 'vent', ...onLine(1), value: earn(state, POINTS.jackpot * work(state, 'valve')) });
  for (const egg of paired(state, 'hatchingBlast') ? inPlay(state).filter(mustCrack) : []) hatch(state, egg, emit);
  changeFever(state, -FEVER_STEP, emit);
}

function pullGold(state: RushState, emit: RushEmit): void {
  if (!machine(state, 'magnet')) return;
  for (const egg of inPlay(state).filter(({ kind }) => kind === 'gold')) {
    settle(state, egg, 'swept');
    emit({ type: 'gold', ...placeOf(state, egg), value: earn(state, POINTS.gold * 2 * work(state, 'magnet')) });
  }
}

/** `moved` says that the crack before it was on another belt. */
export function scorePerfect(state: RushState, egg: Egg, moved: boolean, emit: RushEmit): void {
  const [gold, at] = [egg.kind === 'gold', placeOf(state, egg)];
  state.perfects++;
  if (gold) state.golds++;
  state.longestStreak = Math.max(state.longestStreak, ++state.streak);
  const shuttle = moved ? 1 + 0.5 * work(state, 'shuttle') : 1 - 0.5 * machine(state, 'shuttle');
  const value = earn(state, (gold ? POINTS.gold : POINTS.perfect) * shuttle * factorOf(state, egg));
  emit({ type: gold ? 'gold' : 'perfect', ...at, value });
  if (egg.kind === 'link') state.links = egg.count === 1 ? 1 : state.links + 1;
  if (egg.kind === 'link' && egg.count === 3 && state.links === 3)
    emit({ type: 'bonus', ...onLine(1), value: earn(state, POINTS.chain) });
  if (state.streak % HATCH_EVERY === 0 && work(state, 'incubator')) gainLife(state, emit);
  fillOrder(state, egg, emit);
  pullGold(state, emit);
  workGadgets(state, egg, emit);
  const close = inPlay(state).find((each) => mustCrack(each) && each.step - egg.step <= 1);
  if (close && work(state, 'sledge')) hatch(state, close, emit);
  buildPressure(state, emit);
  changeFever(state, 1, emit);
}

export function scoreSafe(state: RushState, egg: Egg, emit: RushEmit): void {
  state.streak = state.links = 0;
  changeFever(state, -COOLING, emit);
  const value = earn(state, machine(state, 'metronome') ? 0 : POINTS.safe);
  const late = (egg.doused ? (state.last?.offTicks ?? 0) : lateTicks(state, egg)) > 0;
  emit({ type: late ? 'late' : 'early', ...placeOf(state, egg), value });
}

export function scoreSimmer(state: RushState, belt: number, emit: RushEmit): void {
  emit({ type: 'simmer', ...onLine(belt), value: earn(state, POINTS.simmer * cooked(state)) });
}

/** For an egg that needed no crack, as it goes under the shutter. */
export function scorePassed(state: RushState, egg: Egg, emit: RushEmit): void {
  if (egg.kind !== 'gold' && work(state, 'x-ray'))
    emit({ type: 'simmer', ...onLine(egg.belt), value: earn(state, POINTS.passed) });
}
