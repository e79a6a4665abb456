import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { displayName } from '../../../formats/names';
import { Refusal } from '../../../formats/refusal';
import { allTallies } from '../../../storage/boards';
import { describeFailure } from '../../../storage/failure';
import { savePlayer } from '../../../storage/players';
import { useAction } from '../../base/action';
import { offerGuestRuns } from '../../players/guest-offer';
import { addPlayer, switchPlayer, usePlayer, usePlayers } from '../../players/players';
import { progressOf } from '../../runs/progress';
import { useQuery } from '../../base/query';
import { Message } from '../../ui/Message';
import { Namesakes } from '../../exchange/Namesakes';
import { NameForm } from '../../players/NameForm';
import { Page } from '../../pages/Page';
import { Badges } from './Badges';
import { Friends } from './Friends';
import { PlayerCard } from './PlayerCard';
import { words } from './words';

export function PlayersScreen() {
  const players = usePlayers();
  const current = usePlayer();
  const { data: tallies = [], failure } = useQuery(allTallies);
  const { said, act } = useAction();
  const [addedId, setAddedId] = useState<string>();
  const isAdding = useSearchParams()[0].has('new');

  function add(name: string): void {
    const player = addPlayer(name);
    setAddedId(player.id);
    switchPlayer(player);
    offerGuestRuns(player);
    act(() =>
      savePlayer(player).then(
        () => words.add.done({ name }),
        (error: unknown) => Promise.reject(new Refusal(words.add.unsaved({ name, cause: describeFailure(error) }))),
      ),
    );
  }
  return (
    <Page title={words.title()}>
      <section className="panel stack roomy">
        <h1>{words.title()}</h1>
        {failure && <p role="alert">{failure}</p>}
        <Namesakes />
        <ul className="player-list">
          {players.all.map((player) => (
            <PlayerCard
              key={player.id}
              player={player}
              progress={progressOf(tallies, player.id)}
              current={player.id === current.id}
              isNew={player.id === addedId}
              act={act}
            />
          ))}
          <li className="card stack">
            <NameForm label={words.add.label()} action={words.add.button()} primary={isAdding} onName={add} />
            <small>{words.add.about()}</small>
          </li>
        </ul>
        <Message said={said} follow />
        <Friends />
        <Badges name={displayName(current.name)} progress={progressOf(tallies, current.id)} />
      </section>
    </Page>
  );
}
