import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { RunRow } from '../../formats/rows';
import { formatResult, formatSetup } from '../base/format';
import { medalsFor } from './medals';
import { findRunMode } from '../runs/open-run';
import { paths } from '../pages/paths';
import { Medals } from './Medals';

interface Props {
  runs: readonly RunRow[];
  /** What each starts with, in place of its game. */
  lead?: (run: RunRow) => ReactNode;
  /** What is said of each, after its mode and difficulty. */
  detail: (run: RunRow) => ReactNode;
}

/** Runs from many boards, each leading to its own. */
export function Records({ runs, lead, detail }: Props) {
  return (
    <ul className="records">
      {runs.map((run) => {
        const { info, mode } = findRunMode(run);
        const more = detail(run);
        return (
          <li key={run.id}>
            <Link to={paths.board(run.game, { board: run.board })}>
              <span>
                <span dir="auto">{lead?.(run) ?? info.title}</span>{' '}
                <small>
                  <span>{formatSetup(mode, run)}</span>
                  {more && <span> · {more}</span>}
                </small>
              </span>
              <Medals medals={medalsFor(run).slice(-1)} />
              <strong>{formatResult(run)}</strong>
            </Link>
          </li>
        );
      })}
    </ul>
  );
}
