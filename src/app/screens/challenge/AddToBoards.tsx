import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { isFriend } from '../../../formats/rows';
import { useAction } from '../../base/action';
import type { Challenge } from '../../exchange/challenge';
import { addToBoards } from '../../exchange/friends';
import { Message } from '../../ui/Message';
import { Name } from '../../players/Who';
import { rich } from '../../ui/rich';
import { words } from './words';

interface Props {
  challenges: readonly Challenge[];
  /** They are all of a friend's bests, which replace those sent before. */
  asBests?: boolean;
  /** Where to see them. */
  to: string;
}

export function AddToBoards({ challenges, asBests, to }: Props) {
  const { said, act } = useAction();
  async function add(): Promise<ReactNode> {
    const { added: count, holder } = await addToBoards(challenges, asBests);
    const own = holder && !isFriend({ playerId: holder.id }) && <Name>{holder.name}</Name>;
    return (
      <>
        <span>
          {count === 0
            ? words.add.nothing()
            : own
              ? rich(words.add.own, { count, name: own })
              : words.add.added({ count })}
        </span>
        <span> </span>
        <Link to={to}>{words.add.see()}</Link>
      </>
    );
  }
  return (
    <>
      <button className={asBests ? 'button large' : 'button quiet'} onClick={() => act(add)}>
        {words.add.button()}
      </button>
      <Message said={said} follow />
    </>
  );
}
