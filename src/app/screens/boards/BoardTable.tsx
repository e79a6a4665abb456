import { Link } from 'react-router-dom';
import type { Game, Mode } from '../../../games/contract';
import type { NamedColumn } from '../../../games/naming';
import { heldIn } from '../../../sim/offers';
import type { StoredRun } from '../../../storage/database';
import { formatDate, formatResult, formatNumber, formatStat } from '../../base/format';
import type { BoardMark } from '../../boards/medals';
import { paths } from '../../pages/paths';
import { useNames, usePlayer } from '../../players/players';
import { IconButton, IconLink } from '../../ui/Icon';
import { Held } from '../../field/Held';
import { StopTally } from '../../trail/StopTally';
import { MarkRow } from './MarkRow';
import { tagsOf } from './tags';
import { words as common } from '../../base/words';
import { words } from './words';

interface Props {
  game: Game;
  board: string;
  /** Those that fall on this page, the highest first. */
  marks: readonly BoardMark[];
  runs: readonly StoredRun[];
  ranks: readonly number[];
  mode: Mode;
  columns: readonly NamedColumn[];
  onDelete: (run: StoredRun) => void;
}

export function BoardTable({ game, board, marks, runs, ranks, mode, columns, onDelete }: Props) {
  const nameOf = useNames();
  const ownId = usePlayer().id;
  /** A run that equals a mark has reached it, and stands above it. */
  const marksBefore = (i: number) =>
    marks
      .filter(({ order }) => order >= (runs[i - 1]?.order ?? -Infinity) && order < (runs[i]?.order ?? Infinity))
      .map((mark) => <MarkRow key={mark.medal} board={board} mark={mark} span={columns.length + 2} />);
  return (
    <table className="board">
      <thead>
        <tr>
          <th scope="col">{words.heads.rank()}</th>
          <th scope="col">{words.heads.player()}</th>
          <th scope="col">{mode.kind === 'stop' ? columns[0]?.label : words.heads[mode.rankBy]()}</th>
          <th scope="col">{words.heads.date()}</th>
          <th scope="col">{words.heads.device()}</th>
          {columns.map(({ id, label }) => (
            <th key={id} scope="col">
              {mode.kind === 'stop' ? words.heads.score() : label}
            </th>
          ))}
          <th scope="col">
            <span className="unseen">{words.heads.actions()}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {runs.flatMap((run, i) => {
          const rank = ranks[i] ?? 0;
          const action = (verb: keyof typeof words.verbs) => ({
            title: words.verbs[verb](),
            label: words.onRun[verb]({ rank }),
          });
          return [
            ...marksBefore(i),
            <tr key={run.id} data-run={run.id} className={run.playerId === ownId ? 'own' : undefined}>
              <td className="board-rank">
                <span data-place={rank}>{formatNumber(rank)}</span>
              </td>
              <td className="board-player">
                <bdi translate="no">{nameOf(run)}</bdi>{' '}
                {tagsOf(run).map((tag) => (
                  <small key={tag} className="tag">
                    {words.tags[tag].name()}
                  </small>
                ))}
                <Held game={game} held={heldIn(run.stats)} />
              </td>
              <td className="board-mark">
                <Link to={paths.run(run.id)}>{formatResult(run)}</Link>
              </td>
              <td className="board-detail">{formatDate(run.date)}</td>
              <td className="board-detail">
                {run.device === 'unknown' ? words.unknownDevice() : common.devices[run.device]?.()}
              </td>
              {columns.map((column) =>
                // A stop's one statistic is its stars, which its mark has told.
                mode.kind === 'stop' ? (
                  <td key={column.id} className="board-detail">
                    <StopTally game={game} run={run} />
                  </td>
                ) : (
                  <td key={column.id} className="board-detail" data-label={column.label}>
                    {formatStat(column, run.stats[column.id])}
                  </td>
                ),
              )}
              <td className="board-actions">
                {run.check !== 'unchecked' && <IconLink name="play" to={paths.replay(run.id)} {...action('watch')} />}
                <IconLink name="flag" to={paths.play(run.game, { rival: run.id })} {...action('race')} />
                {/* The second click of a double one would fall on the row that took this one's place. */}
                <IconButton name="bin" onClick={(event) => event.detail < 2 && onDelete(run)} {...action('delete')} />
              </td>
            </tr>,
          ];
        })}
        {marksBefore(runs.length)}
      </tbody>
    </table>
  );
}
