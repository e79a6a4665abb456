import { levelCurve } from '../../sim/formulas';
import { randomInt, randomUnit } from '../../sim/random';
import { BELT_LEFTS, type EggState, type Kind, type Row } from './state';
import { OVERTIME_RAMP_EGGS } from './tuning';

// What an egg is depends only on the seed and its number, so that a ghost meets the same belts.

/** The original decided each egg this many eggs before it was judged. */
const EGGS_AHEAD = 45;

/** Overtime hides one gift somewhere in each run of rows: two slow-downs for every extra life. */
const GIFT_ROWS = 18;
const GIFTS: readonly Kind[] = ['slow', 'life', 'slow'];

/** How many equally likely outcomes classic draws this egg from. One is bad and one very bad. */
export const outcomesFor = (egg: number, stageEggs: number): number =>
  Math.max(2, 9 - Math.floor(Math.max(0, egg - EGGS_AHEAD) / stageEggs));

function classicKind(state: EggState, egg: number): Kind {
  const draw = randomInt(state.world, 1, outcomesFor(egg, state.tuning.stagePoints));
  return draw === 1 ? 'bad' : draw === 2 ? 'veryBad' : 'normal';
}

function overtimeKind({ tuning, world }: EggState, egg: number): Kind {
  const curve = { first: 0, last: OVERTIME_RAMP_EGGS, min: tuning.startShare, max: tuning.lateShare };
  const share = levelCurve(Math.min(egg, OVERTIME_RAMP_EGGS), curve) / 100;
  const draw = randomUnit(world);
  return draw < share * 0.6 ? 'bad' : draw < share ? 'veryBad' : 'normal';
}

export function dealRow(state: EggState, index: number): Row {
  const kindOf = state.overtime ? overtimeKind : classicKind;
  const kinds = BELT_LEFTS.map((_, belt) => kindOf(state, index * BELT_LEFTS.length + belt));
  if (state.overtime && index % GIFT_ROWS === GIFT_ROWS - 6) {
    kinds[randomInt(state.world, 0, 2)] = GIFTS[Math.floor(index / GIFT_ROWS) % GIFTS.length] ?? 'slow';
  }
  return { index, eggs: kinds.map((kind) => ({ kind, changedAt: -1 })) };
}
