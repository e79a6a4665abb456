import { deflateSync } from 'fflate';
import { setupOf } from '../../src/formats/rows';
import { replayRun } from '../../src/sim/run';
import { median } from '../tools/games';
import { botRun } from '../tools/runs';
import { titleOf } from './pages';

const MINUTE = 3600;

function timesRealTime(game, record) {
  const start = performance.now();
  const { ticks } = replayRun(game, setupOf(record), record.replay);
  return (ticks * 1000) / 60 / (performance.now() - start);
}

/** The expert bot's run in each mode, on Normal. A game is given by its slowest mode, and by its bulkiest. */
export function benchReplays({ games }) {
  const rows = games.map((loaded) => {
    const records = loaded.info.modes.map(({ id }) =>
      botRun(loaded, { mode: id, bot: 'expert', maxTicks: 5 * MINUTE }),
    );
    const speeds = records.map((record) => median(Array.from({ length: 3 }, () => timesRealTime(loaded.game, record))));
    const range = (sizeOf) => {
      const sizes = records.map(({ row, replay }) => Math.round((sizeOf(replay) * MINUTE) / row.ticks / 10) * 10);
      return [...new Set([Math.min(...sizes), Math.max(...sizes)])].map((size) => size.toLocaleString('en')).join('–');
    };
    return {
      Game: titleOf(loaded),
      '× real time (≥ 1,000)': Number(Math.min(...speeds).toPrecision(2)).toLocaleString('en'),
      'Bytes a minute, stored': range((replay) => replay.length),
      'In a link or file': range((replay) => deflateSync(replay, { level: 9 }).length),
    };
  });
  return [rows];
}
