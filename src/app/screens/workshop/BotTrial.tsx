import { useCallback, useState } from 'react';
import type { GameProps } from '../../../games/contract';
import { BOT_LEVELS } from '../../../sim/bots';
import type { Setup } from '../../../sim/rules';
import { measureOf, type Trial } from '../../../sim/trial';
import { currentPreset, labelTuning } from '../../../sim/tuning';
import { capitalise, formatClock, formatNumber, messageOf } from '../../model/format';
import { withSimulator } from '../../model/simulator/client';
import { useTask } from '../../model/task';
import { COLUMNS, verdictOf, type TrialRow } from './verdict';

const SEEDS = 20;

const MEASURES = {
  winShare: { caption: 'Runs won', format: (trial: Trial) => `${Math.round(trial.winShare * 100)}%` },
  ticks: { caption: 'Median length', format: (trial: Trial) => formatClock(trial.ticks) },
  score: { caption: 'Median score', format: (trial: Trial) => formatNumber(trial.score) },
};

type Props = GameProps & { setup: Omit<Setup, 'seed'> };

function Running({ info, game, setup }: Props) {
  const [done, setDone] = useState(0);
  const work = useCallback(
    (signal: AbortSignal) =>
      withSimulator(async (simulator) => {
        const rows: TrialRow[] = [];
        for (const bot of BOT_LEVELS) {
          const row: Partial<TrialRow> = {};
          for (const column of COLUMNS) {
            const tuning = column === 'yours' ? setup.tuning : currentPreset(game.tuning, column);
            row[column] = await simulator.trial(info.id, { ...setup, tuning }, bot, SEEDS);
            setDone((count) => count + 1);
          }
          rows.push(row as TrialRow);
        }
        return rows;
      }, signal),
    [info, game, setup],
  );
  const { value: rows, error } = useTask(work);
  if (error) return <p role="alert">The bots could not play it. {messageOf(error)}</p>;
  if (!rows)
    return <progress aria-label="The bots are playing" value={done} max={BOT_LEVELS.length * COLUMNS.length} />;
  const { difficulty } = labelTuning(game.tuning, setup.mode, setup.tuning);
  const { caption, format } = MEASURES[measureOf(rows.flatMap((row) => [row.easy, row.normal, row.hard]))];
  return (
    <>
      <p className="message" role="status">
        <strong>{verdictOf(rows, difficulty)}</strong> {caption}, over {SEEDS} games each:
      </p>
      <table className="presets" aria-label={caption}>
        <thead>
          <tr>
            {['bot', ...COLUMNS].map((column) => (
              <th key={column} scope="col">
                {capitalise(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, i) => (
            <tr key={BOT_LEVELS[i]}>
              <th scope="row">{capitalise(BOT_LEVELS[i] ?? '')}</th>
              {COLUMNS.map((column) => (
                <td key={column} className={column === 'yours' ? 'chosen' : undefined}>
                  {format(row[column])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** Has the three bots play a tuning beside the presets. A change to the tuning stops them, and clears their answer. */
export function BotTrial(props: Props) {
  const [tried, setTried] = useState<Props['setup']>();
  if (tried === props.setup) return <Running {...props} />;
  return (
    <button className="button quiet" onClick={() => setTried(props.setup)}>
      Try it on the bots
    </button>
  );
}
