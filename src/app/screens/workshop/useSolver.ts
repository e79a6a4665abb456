import { useCallback } from 'react';
import type { GameProps } from '../../../games/contract';
import { describeProblem } from '../../../games/naming';
import type { Json } from '../../../sim/hash';
import { currentPreset, type Difficulty } from '../../../sim/tuning';
import { formatDifficulty, messageOf } from '../../base/format';
import { withSimulator } from '../../runs/simulator/client';
import { useTask } from '../../base/task';
import type { Said } from '../../ui/Message';
import { words } from './words';

/** What the game's solver makes of a playable level, and what to know before sharing it. Empty without either. */
export function useSolver(
  { info, game }: GameProps,
  level: Json | undefined,
  difficulty: Difficulty,
): { said?: Said; warning?: string } {
  const solve = useCallback(
    async (signal: AbortSignal) => {
      if (level === undefined || !game.levels?.solve) return undefined;
      const tuning = currentPreset(game.tuning, difficulty);
      return withSimulator((simulator) => simulator.solve(info.id, level, tuning), signal);
    },
    [info, game, level, difficulty],
  );
  const { value, error } = useTask(solve);
  if (level === undefined || !game.levels?.solve) return {};
  const on = { difficulty: formatDifficulty({ difficulty }) };
  const unchecked = words.solver.unchecked();
  if (error)
    return { said: { text: words.solver.failed({ error: messageOf(error) }), failed: true }, warning: unchecked };
  if (value === undefined) return { said: { text: words.solver.looking(on) }, warning: unchecked };
  if (value === null) return { said: { text: words.solver.solved(on) } };
  const text = words.solver.unsolved({ ...on, problem: describeProblem(game, value) });
  return { said: { text, failed: true }, warning: words.solver.noWay(on) };
}
