import type { Ending, Game } from '../../../games/contract';
import type { State } from '../../../sim/rules';
import { replayRun } from '../../../sim/run';
import { setupOf, type RunRecord } from '../../../formats/rows';

function lastState(game: Game, record: RunRecord): State {
  try {
    if (record.replay) return replayRun(game, setupOf(record), record.replay).state;
  } catch {
    // The row is the fact. A damaged replay only costs the picture its detail.
  }
  return game.start(setupOf(record));
}

export function endingOf(game: Game, record: RunRecord, state = lastState(game, record)): Ending {
  const { mode, outcome, score, ticks, stats } = record.row;
  return { mode, outcome, score, ticks, stats, state };
}
