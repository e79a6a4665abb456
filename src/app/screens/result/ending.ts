import type { RunRecord } from '../../../formats/rows';
import type { Ending } from '../../../games/contract';
import type { State } from '../../../sim/rules';
import { replayRun } from '../../../sim/run';
import type { OpenRun } from '../../runs/open-run';

function lastState({ game, setup }: OpenRun, { replay }: RunRecord): State {
  try {
    if (replay) return replayRun(game, setup, replay).state;
  } catch {
    // The row is the fact. A damaged replay only costs the picture its detail.
  }
  return game.start(setup);
}

export function endingOf(opened: OpenRun, record: RunRecord, state = lastState(opened, record)): Ending {
  const { mode, outcome, score, ticks, stats } = record.row;
  return { mode, outcome, score, ticks, stats, state };
}
