import { createEgg } from './dealing';
import { machine, paired, work } from './machines';
import { BAR_STEPS, inPlay, placeOf, settle, type Egg, type RushEmit, type RushState } from './state';

// What machines do to the eggs on the belts, as against what they make a crack pay.

const GILD_EVERY = [0, 6, 3];

const isDecoy = ({ kind }: Egg): boolean => kind === 'good' || kind === 'fox';

function gild(state: RushState, egg: Egg, emit: RushEmit): void {
  egg.kind = 'gold';
  emit({ type: 'gilded', ...placeOf(state, egg) });
}

/** Lays a gold egg between the steps, where no other can be. */
export function layGold(state: RushState, belt: number, afterStep: number): void {
  const step = Math.floor(afterStep) + 0.5;
  state.eggs.splice(state.eggs.findLastIndex((egg) => egg.step <= step) + 1, 0, createEgg('gold', belt, step));
}

/** After a perfect crack of this egg. */
export function workGadgets(state: RushState, egg: Egg, emit: RushEmit): void {
  const opensBar = egg.step % BAR_STEPS === 0;
  for (const decoy of opensBar && work(state, 'broom') ? inPlay(state).filter(isDecoy) : []) {
    if (paired(state, 'goldDust')) gild(state, decoy, emit);
    else {
      settle(state, decoy, 'swept');
      emit({ type: 'swept', ...placeOf(state, decoy) });
    }
  }
  const next = state.eggs.find((each) => !each.fate && isDecoy(each));
  if (next && state.streak % (GILD_EVERY[machine(state, 'gilder')] ?? 0) === 0 && work(state, 'gilder'))
    gild(state, next, emit);
  if (opensBar && paired(state, 'goldPress')) layGold(state, egg.belt, egg.step + 3);
}
