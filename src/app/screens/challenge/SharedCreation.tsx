import type { ReactNode } from 'react';
import { fitName } from '../../../formats/names';
import { keepShared } from '../../../storage/creations';
import { useAction } from '../../base/action';
import type { Challenge } from '../../exchange/challenge';
import { Message } from '../../ui/Message';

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
    if (!isNew) return `It is already in your workshop, as “${creation.name}”.`;
    return creation.name === fitName(name)
      ? 'Saved in your workshop.'
      : `Saved in your workshop, as “${creation.name}”.`;
  }
  return (
    <>
      <p className="lead">
        A {kind === 'level' ? 'level' : 'custom difficulty'} called “<bdi translate="no">{fitName(name)}</bdi>”.
      </p>
      {children}
      <button className="button quiet" onClick={() => act(keep)}>
        Save to my workshop
      </button>
      <Message said={said} />
    </>
  );
}
