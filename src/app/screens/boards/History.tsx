import { useCallback } from 'react';
import type { RunRow } from '../../../formats/rows';
import { boardHistory, type BoardFilter } from '../../../storage/boards';
import { formatDate, formatResult } from '../../base/format';
import { useQuery } from '../../base/query';
import { words } from './words';

const RUNS_SHOWN = 100;

const markOf = (run: RunRow): number => (run.rankBy === 'time' ? run.ticks : run.score);

/** The board's latest runs in the order played, and the best as it stood after each. */
export function History({ board, filter }: { board: string; filter: BoardFilter }) {
  const { data } = useQuery(useCallback(() => boardHistory(board, filter, RUNS_SHOWN), [board, filter]));
  const [first, last] = [data?.runs[0], data?.runs.at(-1)];
  if (!data || !first || !last || first === last) return null;
  const { runs, bestBefore } = data;
  const better = first.rankBy === 'time' ? Math.min : Math.max;
  const bests = runs.map((_, i) => better(markOf(bestBefore ?? first), ...runs.slice(0, i + 1).map(markOf)));
  const low = Math.min(0, ...runs.map(markOf));
  const high = Math.max(low + 1, ...runs.map(markOf), ...bests);
  const x = (i: number): number => (100 * i) / (runs.length - 1);
  const y = (mark: number): number => 100 - (100 * (mark - low)) / (high - low);
  const format = (mark: number): string => formatResult({ rankBy: first.rankBy, score: mark, ticks: mark });
  const summary = words.history.summary({
    count: runs.length,
    first: format(bests[0] ?? 0),
    last: format(bests.at(-1) ?? 0),
  });
  return (
    <figure className="history">
      <figcaption>
        <h2>{words.history.title()}</h2>
        <small>{`${summary} ${words.history.key()}`}</small>
      </figcaption>
      <div className="history-axis" aria-hidden>
        <small>{format(high)}</small>
        <small>{format(low)}</small>
      </div>
      <svg role="img" aria-label={summary}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path className="water" d={`M0 100${bests.map((best, i) => `H${x(i)}V${y(best)}`).join('')}V100Z`} />
          <path
            className="tide"
            d={`M0 ${y(bests[0] ?? 0)}${bests.map((best, i) => `H${x(i)}V${y(best)}`).join('')}`}
          />
        </svg>
        {runs.map((run, i) => (
          <circle key={run.id} cx={`${x(i)}%`} cy={`${y(markOf(run))}%`} r={4}>
            <title>{`${formatResult(run)}, ${formatDate(run.date)}`}</title>
          </circle>
        ))}
      </svg>
      <div className="history-dates" aria-hidden>
        <small>{formatDate(first.date)}</small>
        <small>{formatDate(last.date)}</small>
      </div>
    </figure>
  );
}
