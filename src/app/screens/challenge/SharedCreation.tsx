import type { ReactNode } from 'react';
import { fitName } from '../../../formats/names';
import { keepShared } from '../../../storage/creations';
import { useAction } from '../../base/action';
import type { Challenge } from '../../exchange/challenge';
import { Message } from '../../ui/Message';
import { rich } from '../../ui/rich';
import { words } from './words';

interface Props {
  challenge: Challenge;
  /** The button that plays it. */
  children: ReactNode;
}

/** A level or a custom difficulty that came by link or file. */
export function SharedCreation({ challenge: { info, setup, name }, children }: Props) {
  const { said, act } = useAction();
  const kind = setup.level === undefined ? 'tuning' : 'level';
  async function keep(): Promise<string> {
    const { creation, isNew } = await keepShared({ kind, game: info.id, name, content: setup.level ?? setup.tuning });
    if (!isNew) return words.creation.known(creation);
    return creation.name === fitName(name) ? words.creation.saved() : words.creation.renamed(creation);
  }
  return (
    <>
      <p className="lead">{rich(words.creation[kind], { name: <bdi translate="no">{fitName(name)}</bdi> })}</p>
      {children}
      <button className="button quiet" onClick={() => act(keep)}>
        {words.creation.keep()}
      </button>
      <Message said={said} />
    </>
  );
}
