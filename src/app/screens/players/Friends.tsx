import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { shownName } from '../../../formats/names';
import type { Friend } from '../../../formats/rows';
import { allFriends, mergeFriends, removeFriend, renameFriend } from '../../../storage/friends';
import { useAction, type Act } from '../../base/action';
import { useQuery } from '../../base/query';
import { SendBests } from '../../exchange/SendBests';
import { paths } from '../../pages/paths';
import { NameForm } from '../../players/NameForm';
import { Name } from '../../players/Who';
import { Message } from '../../ui/Message';
import { rich } from '../../ui/rich';
import { Undoable } from '../../ui/Undoable';
import { MergeInto } from './merging';
import { words } from './words';

interface Props {
  friend: Friend;
  runs: number;
  others: readonly Friend[];
  act: Act;
}

function FriendCard({ friend, runs: count, others, act }: Props) {
  const [doing, setDoing] = useState<keyof typeof words.onFriend>();
  const name = shownName(friend);

  function rename(next: string): void {
    setDoing(undefined);
    act(() => renameFriend(friend, next).then(() => words.rename.done({ name: next })));
  }

  async function remove(): Promise<ReactNode> {
    const restore = await removeFriend(friend);
    return (
      <Undoable onUndo={() => act(() => restore().then(() => words.friends.back({ name })))}>
        {rich(words.friends.removed, { name: <Name>{name}</Name>, count })}
      </Undoable>
    );
  }

  const button = (task: keyof typeof words.onFriend, onClick?: () => void) => (
    <button
      className="button quiet"
      aria-label={words.onFriend[task]({ name })}
      aria-expanded={onClick ? undefined : doing === task}
      onClick={onClick ?? (() => setDoing(doing === task ? undefined : task))}
    >
      {words.verbs[task]()}
    </button>
  );
  return (
    <li className="card stack tight">
      <p>
        <Link to={paths.player(friend.id)}>
          <Name>{name}</Name>
        </Link>{' '}
        <small>{words.runs({ count })}</small>
      </p>
      <div className="row fill">
        {button('rename')}
        {others.length > 0 && button('merge')}
        {button('remove', () => act(remove))}
      </div>
      {doing === 'rename' && (
        <NameForm label={words.rename.label()} action={words.rename.button()} player={friend} anyone onName={rename} />
      )}
      {doing === 'merge' && (
        <MergeInto from={friend} others={others} merge={mergeFriends} act={act} onChosen={() => setDoing(undefined)} />
      )}
    </li>
  );
}

/** Those whose runs have been added from links and files. */
export function Friends() {
  const { said, act } = useAction();
  const { data: friends = [] } = useQuery(allFriends);
  return (
    <section className="stack tight">
      <h2>{words.friends.title()}</h2>
      <small>{words.friends.about()}</small>
      <ul className="player-list">
        {friends.map(({ runs, ...friend }) => (
          <FriendCard
            key={friend.id}
            friend={friend}
            runs={runs}
            others={friends.filter(({ id }) => id !== friend.id)}
            act={act}
          />
        ))}
        <li>
          <SendBests />
        </li>
      </ul>
      <Message said={said} follow />
    </section>
  );
}
