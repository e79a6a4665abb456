import { useCallback } from 'react';
import type { GameProps } from '../../../games/contract';
import { describeProblem } from '../../../games/naming';
import type { Json } from '../../../sim/hash';
import { currentPreset, type Difficulty } from '../../../sim/tuning';
import { capitalise, messageOf } from '../../base/format';
import { withSimulator } from '../../runs/simulator/client';
import { useTask } from '../../base/task';
import type { Said } from '../../ui/Message';

/** What the game's solver makes of a playable level, and what to know before sharing it. Empty without either. */
export function useSolver(
  { info, game }: GameProps,
  level: Json | undefined,
  difficulty: Difficulty,
): { said?: Said; warning?: string } {
  const solve = useCallback(
    async (signal: AbortSignal) => {
      if (level === undefined || !game.solveLevel) return undefined;
      const tuning = currentPreset(game.tuning, difficulty);
      return withSimulator((simulator) => simulator.solve(info.id, level, tuning), signal);
    },
    [info, game, level, difficulty],
  );
  const { value, error } = useTask(solve);
  if (level === undefined || !game.solveLevel) return {};
  const preset = capitalise(difficulty);
  const unchecked = 'The solver has not checked this level, so whoever you send it to may be unable to finish it.';
  if (error) return { said: { text: `The solver failed. ${messageOf(error)}`, failed: true }, warning: unchecked };
  if (value === undefined) return { said: { text: `On ${preset}: looking for a way through…` }, warning: unchecked };
  return {
    said: {
      text: `On ${preset}: ${value ? describeProblem(game, value) : 'The solver rang the bell untouched, so it can be finished.'}`,
      failed: value !== null,
    },
    warning: !value
      ? undefined
      : `The solver found no way through on ${preset}, so whoever you send this level to may be unable to finish it.`,
  };
}
