import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAction } from '../../base/action';
import type { Challenge } from '../../exchange/challenge';
import { countOf } from '../../base/format';
import { addToBoards } from '../../exchange/friends';
import { Message } from '../../ui/Message';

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
    const added = await addToBoards(challenges, asBests);
    return (
      <>
        {added > 0 ? `Added ${countOf(added, 'run')}.` : 'There is nothing new: your boards have it all.'}{' '}
        <Link to={to}>See how you stand</Link>
      </>
    );
  }
  return (
    <>
      <button className={asBests ? 'button large' : 'button quiet'} onClick={() => act(add)}>
        Add to my boards
      </button>
      <Message said={said} follow />
    </>
  );
}
