import { IDLE, type Input } from '../../../../sim/input';
import type { Strategies } from '../../../strategies';
import { play, tapEgg } from '../bot';
import type { MachineId } from '../machines';
import { inPlay, isRevealed, mustCrack, type RushState } from '../state';

const plans: Record<string, MachineId[]> = {
  'on the beat': ['piston', 'metronome', 'till', 'boiler', 'cooker', 'shuttle', 'tunnel', 'flywheel'],
  'full steam': ['furnace', 'boiler', 'flywheel', 'metronome', 'valve', 'cooker', 'till', 'tunnel', 'shuttle'],
  'off the beat': ['cam', 'shuttle', 'metronome', 'micrometer', 'till', 'boiler', 'tunnel', 'flywheel'],
};

/** It goes for whatever looks yellow, so a fox fools it. */
function tapAsItEnters(state: RushState): Input {
  const egg = inPlay(state).find((each) =>
    each.kind === 'sleeper'
      ? isRevealed(state, each)
      : each.kind === 'fox'
        ? !isRevealed(state, each)
        : mustCrack(each),
  );
  return egg ? tapEgg(state, egg) : IDLE;
}

export const strategies: Strategies<RushState> = {
  neverBets: (state, person) => play(state, 'none', person),
  allBets: (state, person) => play(state, 'all', person),
  plans,
  lazy: { 'tapping each egg as it enters': tapAsItEnters },
  stage: ({ stage }) => stage,
  dealt: ({ eggs }) => eggs.map(({ belt, step }) => [belt, step]),
  busy: (state) => state.hold !== null || inPlay(state).length > 0,
  mistakes: ({ mistakes }) => mistakes,
};
