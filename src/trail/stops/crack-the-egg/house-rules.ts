import {
  BAR_STEPS,
  lateTicks,
  placeOf,
  settle,
  type Egg,
  type RushState,
} from '../../../games/crack-the-egg/rush-hour/state';
import { beltMiddle, EGG, FIELD, rowTop, type EggState, type Row } from '../../../games/crack-the-egg/state';
import type { Emit } from '../../../sim/rules';
import type { Difficulty } from '../../../sim/tuning';

// Each of these adds one rule to the game's.

export const middleY = (state: EggState, row: Row): number => rowTop(state, row) + EGG.height / 2;

/** Every egg that has come on to the field, or is about to, with those that touch it. */
export function eggsInPlay(state: EggState) {
  const rows = state.rows.slice(0, 9);
  return rows.flatMap((row, i) =>
    row.eggs.map((egg, belt) => ({
      egg,
      at: { x: beltMiddle(belt), y: middleY(state, row) },
      neighbours: [row.eggs[belt - 1], row.eggs[belt + 1], rows[i + 1]?.eggs[belt], rows[i - 1]?.eggs[belt]],
    })),
  );
}

const FUSE_TICKS = 5;

/** A chick hatches the bad eggs that touch it. */
export function chainReaction(state: EggState, _: Difficulty, emit: Emit): void {
  for (const { egg, at, neighbours } of eggsInPlay(state)) {
    const isLit = neighbours.some((each) => each?.kind === 'chick' && state.tick - each.changedAt >= FUSE_TICKS);
    if (egg.kind !== 'bad' || !isLit) continue;
    Object.assign(egg, { kind: 'chick', changedAt: state.tick });
    state.cracked++;
    emit({ type: 'hatched', ...at });
  }
}

const SPREAD_TICKS = { gentle: 260, easy: 150, normal: 95, hard: 75 };

/** Every so often each fire that is in sight lights a blue egg beside it. */
export function spreadFire(state: EggState, difficulty: Difficulty): void {
  if (state.tick % SPREAD_TICKS[difficulty] !== 0) return;
  const fires = eggsInPlay(state).filter(({ egg, at }) => egg.kind === 'veryBad' && at.y < FIELD.height - EGG.height);
  for (const { neighbours } of fires) {
    const next = neighbours.find((each) => each?.kind === 'normal');
    if (next) Object.assign(next, { kind: 'veryBad', changedAt: state.tick });
  }
}

/** Above the first of these heights a bad egg is dressed in blue. Between the others two of its row change places. */
export const [DRESSED_Y, SWAP_FROM_Y, SWAP_TO_Y] = [490, 470, 370];

/** The belt whose egg changes places with the one on its right. */
export const swappedIn = ({ index }: Row): number => ((index * 7) % 3 === 1 ? 1 : 0);

export function swapEggs(state: EggState): void {
  for (const row of state.rows.slice(0, 6)) {
    const [y, belt] = [middleY(state, row), swappedIn(row)];
    if (y <= SWAP_FROM_Y && y + state.speedPxPerTick > SWAP_FROM_Y)
      row.eggs.splice(belt, 2, ...row.eggs.slice(belt, belt + 2).reverse());
  }
}

/** The goose has every other bar, from the first. */
export const isGooses = ({ step }: Pick<Egg, 'step'>): boolean => Math.floor(step / BAR_STEPS) % 2 === 1;

export function playGoose(state: RushState, _: Difficulty, emit: Emit): void {
  for (const egg of state.eggs.filter((each) => !each.fate && isGooses(each) && lateTicks(state, each) >= 0)) {
    settle(state, egg, 'hatched');
    emit({ type: 'caught', ...placeOf(state, egg) });
  }
}
