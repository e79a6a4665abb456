import { useCallback } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { parseBoardKey } from '../../../formats/board-key';
import { setupOf, type RunRow } from '../../../formats/rows';
import type { GameInfo, Mode, ModeProps } from '../../../games/contract';
import { startRun } from '../../../sim/run';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import { latestRuns, playerTallies } from '../../../storage/boards';
import { reasonOf } from '../../base/action';
import { formatDate, formatDifficulty } from '../../base/format';
import { paths } from '../../pages/paths';
import { usePlayer } from '../../players/players';
import { loadGameOf } from '../../runs/open-run';
import { findRun } from '../../runs/runs';
import { withSimulator } from '../../runs/simulator/client';
import { useTask } from '../../base/task';
import { ModeTabs } from '../../pages/ModeTabs';
import { Page } from '../../pages/Page';
import { words } from './words';

/** A player's runs in a mode that may have gone furthest: the first in score, in length and in each statistic. */
async function farRuns(playerId: string, info: GameInfo, mode: Mode): Promise<string[]> {
  const boards = (await playerTallies(playerId, info.id))
    .map(({ board }) => board)
    .filter((board) => parseBoardKey(board)?.mode === mode.id && !parseBoardKey(board)?.levelHash);
  const runs = await Promise.all(boards.map((board) => latestRuns(board, { playerId }, Infinity)));
  const firsts = new Map<string, { value: number; row: RunRow }>();
  for (const row of runs.flat().filter(({ check }) => check === 'checked')) {
    const figures = Object.entries({ score: row.score, ticks: row.ticks, ...row.stats });
    for (const [id, value] of figures.filter(([key]) => !key.includes(':')))
      if (value > (firsts.get(id)?.value ?? -Infinity)) firsts.set(id, { value, row });
  }
  return [...new Set([...firsts.values()].map(({ row }) => row.id))];
}

/** Of these runs, the one that reached the most stages, with when it reached each. */
async function furthestOf(ids: readonly string[], signal: AbortSignal) {
  const found = await Promise.all(ids.map(findRun));
  const reaches = await withSimulator(
    (simulator) =>
      Promise.all(
        found.flatMap((finished) => {
          if (!finished?.run.replay) return [];
          const { row, replay } = finished.run;
          const setup = setupOf(finished.run);
          return simulator.stages(row.game, setup, replay).then((reached) => ({ row, setup, reached }));
        }),
      ),
    signal,
  );
  return reaches.toSorted((a, b) => b.reached.length - a.reached.length)[0];
}

/** Where practice can begin: at the start, or anywhere that a run has reached. */
export function PracticeScreen({ info, game, mode }: ModeProps) {
  const [params, setParams] = useSearchParams();
  const [named, player] = [params.get('run'), usePlayer()];
  const load = useCallback(
    async (signal: AbortSignal) => {
      const furthest = await furthestOf(named ? [named] : await farRuns(player.id, info, mode), signal);
      if (!furthest) return null;
      const { row, setup, reached } = furthest;
      const played = await loadGameOf(row);
      const { state } = startRun(played, setup);
      const stages = reached.map(({ index, ticks }) => ({ name: played.captions.stage(index, state), ticks }));
      const ending = { name: words.practice.ending(), ticks: row.ticks - 4 * TICKS_PER_SECOND };
      return { row, stages: ending.ticks > 0 ? [...stages, ending] : stages };
    },
    [named, player.id, info, mode],
  );
  const { value: from, error } = useTask(load);
  return (
    <Page
      title={words.practice.title()}
      info={info}
      game={game}
      back={{ to: paths.menu(info.id), label: words.menu() }}
    >
      <section className="panel stack narrow">
        <h1>{words.practice.title()}</h1>
        <p>{words.practice.about()}</p>
        <ModeTabs info={info} mode={mode} onChange={({ id }) => setParams({ mode: id }, { replace: true })} />
        <Link className="button large" data-primary to={paths.play(info.id, { mode: mode.id, practice: 'start' })}>
          {words.practice.start()}
        </Link>
        {error !== undefined && <p role="alert">{reasonOf(error)}</p>}
        {from && from.stages.length > 0 && (
          <small>
            {words.practice.fromRun({ date: formatDate(from.row.date), difficulty: formatDifficulty(from.row) })}
          </small>
        )}
        <div className="row fill">
          {from?.stages.map(({ name, ticks }) => (
            <Link
              key={name}
              className="button quiet"
              to={paths.play(info.id, { practice: from.row.id, tick: String(ticks) })}
            >
              {name}
            </Link>
          ))}
        </div>
      </section>
    </Page>
  );
}
