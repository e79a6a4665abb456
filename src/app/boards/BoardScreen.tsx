import { useCallback } from 'react';
import { useSearchParams } from 'react-router-dom';
import { boardPage } from '../../storage/boards';
import { formatMark } from '../format';
import { presetBoard } from '../judging';
import { paths } from '../paths';
import { readDifficulty, readMode } from '../play/plan';
import { displayName } from '../session/players';
import { useQuery } from '../session/query';
import { Page } from '../shell/Page';
import type { GameProps } from '../shell/WithGame';

export function BoardScreen({ card, game }: GameProps) {
  const [params] = useSearchParams();
  const board =
    params.get('board') ??
    presetBoard(card.id, game, readMode(card, params, card.modes[0]).id, readDifficulty(params, 'normal' as const));
  const { data: runs } = useQuery(useCallback(() => boardPage(board, {}, 50), [board]));
  return (
    <Page title="Leaderboard" card={card} game={game} back={{ to: paths.menu(card.id), label: 'Menu' }}>
      <section className="panel stack">
        <h1>Leaderboard</h1>
        <table>
          <tbody>
            {runs?.map((run, i) => (
              <tr key={run.id} data-run={run.id}>
                <td>{i + 1}</td>
                <td>{displayName(run.playerName)}</td>
                <td>{formatMark(run)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </Page>
  );
}
