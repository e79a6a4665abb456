import { displayName } from '../../../formats/names';
import { GUEST, newId } from '../../../formats/rows';
import { catalog } from '../../../games/catalog';
import { allTallies } from '../../../storage/boards';
import { useAction } from '../../model/action';
import { revised, switchPlayer, usePlayer, usePlayers } from '../../model/players';
import { progressOf } from '../../model/progress';
import { useQuery } from '../../model/query';
import { Message } from '../../ui/Message';
import { Page } from '../../widgets/Page';
import { Badges } from './Badges';
import { NameForm } from './NameForm';
import { PlayerCard } from './PlayerCard';

export function PlayersScreen() {
  const players = usePlayers();
  const current = usePlayer();
  const { data: tallies = [], failure } = useQuery(allTallies);
  const { said, act } = useAction();
  const own = progressOf(tallies, current.id);
  return (
    <Page title="Players">
      <section className="panel stack roomy">
        <h1>Players</h1>
        {failure && <p role="alert">{failure}</p>}
        <ul className="player-list">
          {players.all.map((player) => (
            <PlayerCard
              key={player.id}
              player={player}
              progress={progressOf(tallies, player.id)}
              current={player.id === current.id}
              act={act}
            />
          ))}
          <li className="card stack">
            <NameForm
              label="New player"
              action="Add"
              onName={(name) => switchPlayer(revised(GUEST, { id: newId(), name }))}
            />
            <small>Each player has their own scores, difficulty, game speed and badges.</small>
          </li>
        </ul>
        <Message said={said} />
        <h2>
          <bdi>{displayName(current.name)}</bdi>’s badges: {own.badges.size}
        </h2>
        <small>Badges are earned on Easy, Normal or Hard, at full speed.</small>
        {catalog.map((info) => (
          <Badges key={info.id} info={info} progress={own} />
        ))}
      </section>
    </Page>
  );
}
