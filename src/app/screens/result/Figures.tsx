import type { RunRow } from '../../../formats/rows';
import type { Game, Mode } from '../../../games/contract';
import { statColumnsOf } from '../../../games/naming';
import type { Standing } from '../../../storage/boards';
import { formatResult, formatStat } from '../../base/format';
import { Who } from '../../players/Who';
import { Figure } from '../../pages/Figure';
import { words } from './words';
import { rich } from '../../ui/rich';

/** The score, and how it stands. */
export function Figures({ mode, row, standing }: { mode: Mode; row: RunRow; standing: Standing | undefined }) {
  const timeFirst = row.rankBy === 'time' && row.outcome === 'won';
  const { best, rank, of = 0 } = standing ?? {};
  const record = best ? formatResult(best) : '–';
  return (
    <dl className="figures">
      <Figure
        stat="score"
        label={mode.scoreLabel?.() ?? words.figures.score()}
        value={row.score}
        className={timeFirst ? '' : 'headline'}
      />
      <Figure stat="ticks" label={words.figures.time()} value={row.ticks} className={timeFirst ? 'headline' : ''} />
      <div>
        <dt>{words.figures.rank()}</dt>
        <dd>{rank ? words.figures.place({ rank, count: of }) : '–'}</dd>
      </div>
      <div>
        <dt>{best ? rich(words.figures.recordOf, { name: <Who run={best} /> }) : words.figures.record()}</dt>
        <dd className={record.length > 7 ? 'long' : undefined}>{record}</dd>
      </div>
    </dl>
  );
}

/** The game's own statistics. */
export function Stats({ game, row }: { game: Game; row: RunRow }) {
  return (
    <dl className="figures">
      {statColumnsOf(game, row.mode).map((column) => (
        <div key={column.id}>
          <dt>{column.label}</dt>
          <dd>{formatStat(column, row.stats[column.id])}</dd>
        </div>
      ))}
    </dl>
  );
}
