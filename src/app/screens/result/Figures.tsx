import type { RunRow } from '../../../formats/rows';
import type { Game, Mode } from '../../../games/contract';
import { statColumnsOf } from '../../../games/naming';
import type { Standing } from '../../../storage/boards';
import { formatResult, formatStat } from '../../base/format';
import { Figure } from '../../pages/Figure';
import { Who } from '../../players/Who';
import { rich } from '../../ui/rich';
import { words } from './words';

/** What the run is ranked by, large, and the other of its score and its time. */
export function Score({ mode, row }: { mode: Mode; row: RunRow }) {
  const score = { stat: 'score', label: mode.scoreLabel?.() ?? words.figures.score(), value: row.score } as const;
  const time = { stat: 'ticks', label: words.figures.time(), value: row.ticks } as const;
  const [first, second] = row.rankBy === 'time' && row.outcome === 'won' ? [time, score] : [score, time];
  return (
    <dl className="score">
      <Figure {...first} className={first === score && mode.scoreLabel ? 'named' : undefined} />
      <Figure {...second} className={second === score ? 'named' : undefined} />
    </dl>
  );
}

/** The board's record, and the game's own statistics. */
export function Stats({ game, row, standing }: { game: Game; row: RunRow; standing: Standing | undefined }) {
  const { best, rank, of = 0 } = standing ?? {};
  return (
    <dl className="figures">
      <div>
        <dt>{words.figures.rank()}</dt>
        <dd>{rank ? words.figures.place({ rank, count: of }) : '–'}</dd>
      </div>
      <div className="record">
        <dt>{best ? rich(words.figures.recordOf, { name: <Who run={best} /> }) : words.figures.record()}</dt>
        <dd>{best ? formatResult(best) : '–'}</dd>
      </div>
      {statColumnsOf(game, row.mode).map((column) => (
        <div key={column.id}>
          <dt>{column.label}</dt>
          <dd>{formatStat(column, row.stats[column.id])}</dd>
        </div>
      ))}
    </dl>
  );
}
