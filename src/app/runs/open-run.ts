import { Refusal } from '../../formats/refusal';
import { RULES_VERSION, setupOf, type RunRecord, type RunRow } from '../../formats/rows';
import { findGame, findMode, loaderOf } from '../../games/catalog';
import type { Game, ModeProps } from '../../games/contract';
import { setupProblem } from '../../games/logic';
import { describeProblem } from '../../games/naming';
import { readReplay } from '../../sim/replay';
import type { Setup } from '../../sim/rules';
import { findStopMode } from '../../trail/modes';
import { messageOf } from '../base/format';
import { loadOnce } from '../base/loader';
import { words } from './run.words';

/** A run's setup, found playable. */
export interface OpenRun extends ModeProps {
  setup: Setup;
}

/** What says how a run is played, whether it is stored, in a file or in a link. */
export type RunSource = Omit<RunRecord, 'row'> & { row: Omit<Setup, 'level'> & Pick<RunRow, 'game' | 'rulesVersion'> };

export function findRunMode({ game, mode: id }: Pick<RunRow, 'game' | 'mode'>): Pick<OpenRun, 'info' | 'mode'> {
  const info = findGame(game);
  if (!info) throw new Refusal(words.noGame({ game }), words.noSuchGame());
  const mode = findMode(info, id) ?? findStopMode(game, id);
  if (!mode) throw new Refusal(words.noMode({ game: info.title, mode: id }), words.noSuchGame());
  return { info, mode };
}

export async function loadGameOf(row: Pick<RunRow, 'game' | 'mode'>): Promise<Game> {
  const { info, mode } = findRunMode(row);
  return (await loadOnce(loaderOf(info, mode))).game;
}

/** The one door to a run's rules, for replays, ghosts, imports, resuming and results. Throws a `Refusal`. */
export function openRun(game: Game, run: RunSource): OpenRun {
  const { info, mode } = findRunMode(run.row);
  if (run.row.rulesVersion !== RULES_VERSION)
    throw new Refusal(words.otherRules({ version: run.row.rulesVersion, game: info.title }));
  const setup = setupOf(run);
  const problem = setupProblem(game, setup);
  if (problem) throw new Refusal(words.badSetup({ problem: describeProblem(game, problem) }));
  return { info, game, mode, setup };
}

/** Reads only the replay's head; whether it gives its score is the simulator's question. */
export function validateReplay(replay: Uint8Array): void {
  try {
    readReplay(replay);
  } catch (error) {
    throw new Refusal(messageOf(error));
  }
}
