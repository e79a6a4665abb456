import { work } from './machines';
import { placeOf, SEEN_STEPS, settle, stepNow, type Egg, type Fault, type RushEmit, type RushState } from './state';

/** It costs a life and the fever, and sweeps the belts, so that losses come singly. */
export function blunder(state: RushState, egg: Egg, kind: Fault, emit: RushEmit): void {
  const at = placeOf(state, egg);
  settle(state, egg, kind === 'slipped' ? 'gone' : 'broken');
  state.fault = { kind, belt: egg.belt, tick: state.tick };
  state.mistakes++;
  state.lives--;
  state.streak = state.links = state.pressure = 0;
  state.hold = null;
  emit({ type: kind, ...at });
  if (state.lives === 0) {
    state.outcome = 'lost';
    return emit({ type: 'over', ...at });
  }
  state.fever = work(state, 'thermos') ? Math.floor((state.fever * 2) / 3) : 0;
  for (const other of state.eggs) {
    if (other.fate || other.step > stepNow(state) + SEEN_STEPS) continue;
    settle(state, other, 'swept');
    emit({ type: 'swept', ...placeOf(state, other) });
  }
}
