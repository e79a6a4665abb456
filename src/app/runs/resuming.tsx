import { useNavigate } from 'react-router-dom';
import { findPlayer } from '../../formats/roster';
import { parseTurnId } from '../../formats/turn-id';
import { findGame, findMode } from '../../games/catalog';
import { formatClock } from '../base/format';
import { afterPath, againPath } from '../pages/paths';
import { switchPlayer, useNames, usePlayers } from '../players/players';
import { rich } from '../ui/rich';
import { settleInterrupted, type Interrupted } from './recovery';
import { words } from './resuming.words';

/** What is said of an interrupted run, and its two answers. The hall and the notices each show them in their own way. */
export function useResuming({ row, replay, test, game }: Interrupted) {
  const navigate = useNavigate();
  const name = <bdi translate="no">{useNames()(row)}</bdi>;
  const info = findGame(row.game);
  const titles = { game: info?.title ?? row.game, mode: (info && findMode(info, row.mode)?.title()) ?? row.mode };

  function seatOwner(): void {
    // Whoever goes on with a run plays the next one too. A cup calls its own players.
    const owner = findPlayer(usePlayers.getState().all, row.playerId);
    if (owner && !parseTurnId(row.id)) switchPlayer(owner);
  }
  async function settle(): Promise<void> {
    await settleInterrupted(row.id);
    if (row.score !== 0) await navigate(afterPath(row.id, { test }));
  }
  return {
    text: (
      <>
        {rich(words.text, { name, ...titles, time: formatClock(row.ticks), score: row.score })}{' '}
        {!replay && <span>{words.noReplay()}</span>}
      </>
    ),
    resume: replay &&
      game && { label: words.resume(), to: againPath(game, row, { resume: row.id, test }), onClick: seatOwner },
    settle: { label: words[row.score === 0 ? 'drop' : 'keep'](), onClick: () => void settle() },
  };
}
