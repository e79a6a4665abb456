import { fromBase64 } from '../../src/formats/base64';
import { readStopRuns } from '../golden/stops';
import { botRun } from './runs';
import { stopSetup } from './stops';

/** A stop's recorded three-star run, as the app would store it. `row` overrides its fields. */
export function starRun(stop, { difficulty = 'normal', playerId = 'guest', ...row } = {}) {
  const [setup, { result, replay }] = [stopSetup(stop, difficulty), readStopRuns(stop)[difficulty]];
  const info = { id: stop.game, modes: [{ id: setup.mode, rankBy: 'score' }] };
  const id = `${stop.id}-${difficulty}-${playerId}`;
  const begun = botRun({ info, game: stop.logic }, { difficulty, seed: setup.seed, maxTicks: 1, id, playerId });
  return { ...begun, replay: fromBase64(replay), row: { ...begun.row, ...result, ...row } };
}
