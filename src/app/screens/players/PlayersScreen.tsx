import { useState } from 'react';
import { displayName } from '../../../formats/names';
import { Refusal } from '../../../formats/refusal';
import type { Player } from '../../../formats/rows';
import { allTallies } from '../../../storage/boards';
import { describeFailure } from '../../../storage/failure';
import { mergePlayers, savePlayer } from '../../../storage/players';
import { nothingChanged, restore } from '../../../storage/undo';
import { useAction } from '../../base/action';
import { offerGuestRuns } from '../../players/guest-offer';
import { addPlayer, switchPlayer, usePlayer, usePlayers } from '../../players/players';
import { progressOf } from '../../runs/progress';
import { useQuery } from '../../base/query';
import { Message } from '../../ui/Message';
import { Undoable } from '../../ui/Undoable';
import { NameForm } from '../../players/NameForm';
import { Page } from '../../pages/Page';
import { Badges } from './Badges';
import { Friends } from './Friends';
import { PlayerCard } from './PlayerCard';

export function PlayersScreen() {
  const players = usePlayers();
  const current = usePlayer();
  const { data: tallies = [], failure } = useQuery(allTallies);
  const { said, act } = useAction();
  const [addedId, setAddedId] = useState<string>();

  function add(name: string): void {
    const player = addPlayer(name);
    setAddedId(player.id);
    switchPlayer(player);
    offerGuestRuns(player);
    act(() =>
      savePlayer(player).then(
        () => `Added ${name}.`,
        (error: unknown) =>
          Promise.reject(new Refusal(`${name} can play, but has not been saved. ${describeFailure(error)}`)),
      ),
    );
  }
  function merge(from: Player, into: Player): void {
    const before = nothingChanged();
    const undo = (): void => act((onProgress) => restore(before, onProgress).then(() => 'The merge is undone.'));
    act(async (onProgress) => {
      await mergePlayers(from, into, before, onProgress);
      return (
        <Undoable onUndo={undo}>
          Merged <bdi translate="no">{displayName(from.name)}</bdi> into <bdi translate="no">{into.name}</bdi>.
        </Undoable>
      );
    });
  }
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
              isNew={player.id === addedId}
              act={act}
              onMerge={(into) => merge(player, into)}
            />
          ))}
          <li className="card stack">
            <NameForm label="New player" action="Add" onName={add} />
            <small>Each player has their own scores, difficulty, game speed and badges.</small>
          </li>
        </ul>
        <Message said={said} follow />
        <Friends />
        <Badges name={displayName(current.name)} progress={progressOf(tallies, current.id)} />
      </section>
    </Page>
  );
}
