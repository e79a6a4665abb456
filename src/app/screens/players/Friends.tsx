import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { allFriends, removeFriend, renameFriend, type Friend } from '../../../storage/friends';
import { addRuns } from '../../../storage/runs';
import { useAction } from '../../base/action';
import { countOf } from '../../base/format';
import { paths } from '../../pages/paths';
import { useQuery } from '../../base/query';
import { Message } from '../../ui/Message';
import { Undoable } from '../../ui/Undoable';
import { NameForm } from '../../players/NameForm';
import { SendBests } from '../../exchange/SendBests';

/** Those whose runs have been added from links and files. */
export function Friends() {
  const { said, act } = useAction();
  const { data: friends = [] } = useQuery(allFriends);
  const [renaming, setRenaming] = useState<string>();
  function rename(id: string, name: string): void {
    setRenaming(undefined);
    act(() => renameFriend(id, name).then(() => `Renamed to ${name}.`));
  }
  async function remove({ playerId, playerName }: Friend): Promise<ReactNode> {
    const runs = await removeFriend(playerId);
    const undo = (): void => act(() => addRuns(runs).then(() => `${playerName} is back.`));
    return (
      <Undoable onUndo={undo}>
        Removed <bdi translate="no">{playerName}</bdi> and their {countOf(runs.length, 'run')}.
      </Undoable>
    );
  }
  return (
    <section className="stack tight">
      <h2>Friends</h2>
      <small>Send your bests to a friend, and add theirs to your boards from the link that they send back.</small>
      <ul className="player-list">
        {friends.map((friend) => {
          const { playerId: id, playerName: name, runs } = friend;
          return (
            <li key={id} className="card stack tight">
              <div className="panel-head">
                <p>
                  <Link to={paths.player(id)}>
                    <bdi translate="no">{name}</bdi>
                  </Link>{' '}
                  <small>{countOf(runs, 'run')}</small>
                </p>
                <div className="row">
                  <button
                    className="button quiet"
                    aria-label={`Rename friend ${name}`}
                    aria-expanded={renaming === id}
                    onClick={() => setRenaming(renaming === id ? undefined : id)}
                  >
                    Rename
                  </button>
                  <button
                    className="button quiet"
                    aria-label={`Remove friend ${name}`}
                    onClick={() => act(() => remove(friend))}
                  >
                    Remove
                  </button>
                </div>
              </div>
              {renaming === id && (
                <NameForm
                  label="New name"
                  action="Save"
                  player={{ id, name }}
                  anyone
                  onName={(next) => rename(id, next)}
                />
              )}
            </li>
          );
        })}
        <li>
          <SendBests />
        </li>
      </ul>
      <Message said={said} follow />
    </section>
  );
}
