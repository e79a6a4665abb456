import type { Game, Mode } from '../../../games/contract';
import type { Standing } from '../../../storage/boards';
import type { RunRow } from '../../../formats/rows';
import { formatMark, formatNumber, formatStat, formatTime } from '../../model/format';
import { statColumnsOf } from '../../model/boards';

interface Props {
  game: Game;
  mode: Mode;
  row: RunRow;
  standing: Standing | null | undefined;
}

export function Figures({ game, mode, row, standing }: Props) {
  const timeFirst = row.rankBy === 'time' && row.outcome === 'won';
  return (
    <dl className="figures">
      <div className={timeFirst ? undefined : 'headline'}>
        <dt>{mode.scoreLabel ?? 'Score'}</dt>
        <dd data-stat="score" data-value={row.score}>
          {formatNumber(row.score)}
        </dd>
      </div>
      <div className={timeFirst ? 'headline' : undefined}>
        <dt>Time</dt>
        <dd data-stat="ticks" data-value={row.ticks}>
          {formatTime(row.ticks)}
        </dd>
      </div>
      <div>
        <dt>Best</dt>
        <dd>{standing?.best ? formatMark(standing.best) : '–'}</dd>
      </div>
      <div>
        <dt>Rank</dt>
        <dd>{standing?.rank ? `${formatNumber(standing.rank)} of ${formatNumber(standing.of)}` : '–'}</dd>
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
