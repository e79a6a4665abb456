import type { RunRow } from '../../../formats/rows';
import type { Game, Mode } from '../../../games/contract';
import { statColumnsOf } from '../../../games/logic';
import type { Standing } from '../../../storage/boards';
import { formatMark, formatNumber, formatStat } from '../../model/format';
import { Figure } from '../../widgets/Figure';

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
      <Figure
        stat="score"
        label={mode.scoreLabel ?? 'Score'}
        value={row.score}
        className={timeFirst ? '' : 'headline'}
      />
      <Figure stat="ticks" label="Time" value={row.ticks} className={timeFirst ? 'headline' : ''} />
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
