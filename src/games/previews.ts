import { IDLE, toInput, type Input } from '../sim/input';
import { ignoreCues, type Rules, type State } from '../sim/rules';

/** A preview's input: what a bot does in a copy of its scene. */
export function playedBy<S extends State>(
  bot: (state: S) => Input,
  step: Rules<S>['step'],
  scene: S,
  ticks: number,
): (tick: number) => Input {
  const state = structuredClone(scene);
  const inputs = Array.from({ length: ticks }, () => {
    const input = toInput(bot(state));
    step(state, input, ignoreCues);
    return input;
  });
  return (tick) => inputs[tick] ?? IDLE;
}

/** A card's figure, for an offer that multiplies something. */
export const timesBy = (factor: (rank: number) => number) => (rank: number) => `×${factor(rank)}`;

/** A card's figure, for an offer that gives lives. */
export const plusLives = (count: number): string => `+${count}♥`;
