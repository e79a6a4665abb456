import { Link } from 'react-router-dom';
import type { Game, Mode } from '../../../games/contract';
import type { StatColumn } from '../../../games/logic';
import { heldIn } from '../../../sim/offers';
import type { StoredRun } from '../../../storage/database';
import { capitalise, formatDate, formatMark, formatNumber, formatStat } from '../../model/format';
import { paths } from '../../model/paths';
import { useNames } from '../../model/players';
import { IconButton, IconLink } from '../../ui/Icon';
import { Held } from '../../widgets/Held';

function marksOf(run: StoredRun): string[] {
  const marks = [
    run.rival ? 'race' : run.seedChosen && !run.daily && 'chosen game',
    run.recoveries > 0 && 'recovered',
    run.outcome === 'quit' && 'quit',
    run.pending ? 'checking' : run.check === 'unchecked' && 'unchecked',
  ];
  return marks.filter((mark) => mark !== false);
}

interface Props {
  game: Game;
  runs: readonly StoredRun[];
  ranks: readonly number[];
  mode: Mode;
  columns: readonly StatColumn[];
  onDelete: (run: StoredRun) => void;
}

export function BoardTable({ game, runs, ranks, mode, columns, onDelete }: Props) {
  const nameOf = useNames();
  return (
    <table className="board">
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col">Player</th>
          <th scope="col">{mode.rankBy === 'time' ? 'Time' : 'Score'}</th>
          <th scope="col">Date</th>
          <th scope="col">Device</th>
          {columns.map(({ id, label }) => (
            <th key={id} scope="col">
              {label}
            </th>
          ))}
          <th scope="col">
            <span className="unseen">Actions</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {runs.map((run, i) => {
          const rank = ranks[i] ?? 0;
          const action = (verb: string) => ({ title: verb, label: `${verb} run ${rank}` });
          return (
            <tr key={run.id} data-run={run.id}>
              <td className="board-rank">
                <span data-place={rank}>{formatNumber(rank)}</span>
              </td>
              <td className="board-player">
                <bdi translate="no">{nameOf(run)}</bdi>{' '}
                {marksOf(run).map((mark) => (
                  <small key={mark} className="tag">
                    {mark}
                  </small>
                ))}
                <Held game={game} held={heldIn(run.stats)} />
              </td>
              <td className="board-mark">
                <Link to={paths.run(run.id)}>{formatMark(run)}</Link>
              </td>
              <td className="board-detail">{formatDate(run.date)}</td>
              <td className="board-detail">{capitalise(run.device)}</td>
              {columns.map((column) => (
                <td key={column.id} className="board-detail" data-label={column.label}>
                  {formatStat(column, run.stats[column.id])}
                </td>
              ))}
              <td className="board-actions">
                {run.check !== 'unchecked' && <IconLink name="play" to={paths.replay(run.id)} {...action('Watch')} />}
                <IconLink name="flag" to={paths.play(run.game, { rival: run.id })} {...action('Race')} />
                {/* The second click of a double one would fall on the row that took this one's place. */}
                <IconButton name="bin" onClick={(event) => event.detail < 2 && onDelete(run)} {...action('Delete')} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
