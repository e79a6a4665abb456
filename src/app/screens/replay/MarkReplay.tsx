import { useCallback } from 'react';
import { useParams } from 'react-router-dom';
import { parseBoardKey } from '../../../formats/board-key';
import { currentPreset, isDifficulty } from '../../../sim/tuning';
import { markRace, marksOn } from '../../boards/medals';
import { findRunMode, loadGameOf } from '../../runs/open-run';
import { paths } from '../../pages/paths';
import { withSimulator } from '../../runs/simulator/client';
import { useTask } from '../../base/task';
import { Problem } from '../../pages/Problem';
import { ReplayPlayer } from '../../field/replay/ReplayPlayer';
import { words } from './words';

/** A mark is a bot and a seed, from which its run is made again. */
async function remake(key: string, medal: string, signal: AbortSignal) {
  const [board, mark] = [parseBoardKey(key), marksOn(key).find((each) => each.medal === medal)];
  if (!mark?.run || !isDifficulty(board?.difficulty)) return null;
  const game = await loadGameOf(board);
  const { bot, seed } = mark.run;
  const setup = { mode: board.mode, seed, tuning: currentPreset(game.tuning, board.difficulty) };
  const { replay } = await withSimulator((simulator) => simulator.playBot(board.game, setup, bot), signal);
  return { ...findRunMode(board), game, setup, replay, name: mark.title, race: markRace(key, mark.medal) };
}

export function MarkReplay() {
  const { board = '', medal = '' } = useParams();
  const { value: run, error } = useTask(
    useCallback((signal: AbortSignal) => remake(board, medal, signal), [board, medal]),
  );
  if (error) throw error;
  if (run === null) return <Problem title={words.noMark.title()}>{words.noMark.text({ medal })}</Problem>;
  if (!run) return <div className="screen" aria-busy />;
  return (
    <ReplayPlayer {...run} look={{}} back={{ to: paths.board(run.info.id, { board }), label: words.leaderboard() }} />
  );
}
