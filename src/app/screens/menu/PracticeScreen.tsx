import { useCallback } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { parseBoardKey } from '../../../formats/board-key';
import { setupOf } from '../../../formats/rows';
import type { GameInfo, Mode, ModeProps } from '../../../games/contract';
import { startRun } from '../../../sim/run';
import { TICKS_PER_SECOND } from '../../../sim/ticks';
import { boardPage, latestRuns, playerTallies } from '../../../storage/boards';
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

/** The longest of a player's bests and latest runs in a mode. */
async function furthestRun(playerId: string, info: GameInfo, mode: Mode): Promise<string | undefined> {
  const boards = (await playerTallies(playerId, info.id))
    .map(({ board }) => board)
    .filter((board) => parseBoardKey(board)?.mode === mode.id && !parseBoardKey(board)?.levelHash);
  const runs = await Promise.all(
    boards.flatMap((board) => [boardPage(board, { playerId }, 1), latestRuns(board, { playerId }, 10)]),
  );
  return runs
    .flat()
    .filter(({ check }) => check === 'checked')
    .toSorted((a, b) => b.ticks - a.ticks)[0]?.id;
}

/** Where practice can begin: at the start, or anywhere that a run has reached. */
export function PracticeScreen({ info, game, mode }: ModeProps) {
  const [params, setParams] = useSearchParams();
  const [named, player] = [params.get('run'), usePlayer()];
  const load = useCallback(
    async (signal: AbortSignal) => {
      const id = named ?? (await furthestRun(player.id, info, mode));
      const run = id ? (await findRun(id))?.run : undefined;
      if (!run?.replay) return null;
      const { row, replay } = run;
      const reached = await withSimulator(
        (simulator) => simulator.stages(row.game, row.rulesVersion, setupOf(run), replay),
        signal,
      );
      const played = await loadGameOf(row);
      const { state } = startRun(played, setupOf(run));
      const stages = reached.map(({ index, ticks }) => ({ name: played.captions.stage(index, state), ticks }));
      const ending = { name: 'Just before the end', ticks: row.ticks - 4 * TICKS_PER_SECOND };
      return { row, stages: ending.ticks > 0 ? [...stages, ending] : stages };
    },
    [named, player.id, info, mode],
  );
  const { value: from, error } = useTask(load);
  return (
    <Page title="Practice" info={info} game={game} back={{ to: paths.menu(info.id), label: 'Menu' }}>
      <section className="panel stack narrow">
        <h1>Practice</h1>
        <p>Begin anywhere that you have been. After a slip, go back a few seconds and carry on. Nothing is saved.</p>
        <ModeTabs info={info} mode={mode} onChange={({ id }) => setParams({ mode: id }, { replace: true })} />
        <Link className="button large" data-primary to={paths.play(info.id, { mode: mode.id, practice: 'start' })}>
          From the start
        </Link>
        {error !== undefined && <p role="alert">{reasonOf(error)}</p>}
        {from && from.stages.length > 0 && (
          <small>
            Or from your run of {formatDate(from.row.date)}, on {formatDifficulty(from.row)}:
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
