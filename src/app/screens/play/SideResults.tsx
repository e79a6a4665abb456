import { useCallback } from 'react';
import { Link } from 'react-router-dom';
import { orderOf } from '../../../formats/board-key';
import type { RunRow } from '../../../formats/rows';
import type { GameProps } from '../../../games/contract';
import { formatResult } from '../../base/format';
import { useTask } from '../../base/task';
import { useBoardName } from '../../boards/board-name';
import { paths } from '../../pages/paths';
import { useNames } from '../../players/players';
import { findRunMode } from '../../runs/open-run';
import { findRun } from '../../runs/runs';
import { words } from './side.words';

function Row({ game, row }: Pick<GameProps, 'game'> & { row: RunRow }) {
  return (
    <Link to={paths.run(row.id)}>
      <span>
        <bdi translate="no">{useNames()(row)}</bdi>{' '}
        <small>{useBoardName(game, findRunMode(row).mode, row.board)}</small>
      </span>
      <strong>{orderOf(row) === undefined ? words.notFinished() : formatResult(row)}</strong>
    </Link>
  );
}

interface Props extends GameProps {
  /** The runs' ids, with commas between them. */
  ids: string;
  onAgain: (rows: readonly RunRow[]) => void;
}

export function SideResults({ info, game, ids, onAgain }: Props) {
  const { value: found = [] } = useTask(useCallback(() => Promise.all(ids.split(',').map(findRun)), [ids]));
  const rows = found.flatMap((finished) => (finished?.run.row.game === info.id ? finished.run.row : []));
  return (
    <section className="panel narrow stack" aria-labelledby="over">
      <h2 id="over">{words.results()}</h2>
      <ol className="records">
        {rows
          .toSorted((a, b) => (orderOf(a) ?? 1e9 - a.score) - (orderOf(b) ?? 1e9 - b.score))
          .map((row) => (
            <li key={row.id}>
              <Row game={game} row={row} />
            </li>
          ))}
      </ol>
      <div className="row even">
        <button className="button" data-restart onClick={() => onAgain(rows)}>
          {words.playAgain()}
        </button>
        <Link className="button quiet" to={paths.menu(info.id)}>
          {words.menu()}
        </Link>
      </div>
    </section>
  );
}
