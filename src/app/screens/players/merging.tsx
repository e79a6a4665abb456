import { shownName } from '../../../formats/names';
import { Refusal } from '../../../formats/refusal';
import type { Person } from '../../../formats/roster';
import type { Change, OnProgress } from '../../../storage/database';
import { revert } from '../../../storage/undo';
import type { Act } from '../../base/action';
import { Name } from '../../players/Who';
import { rich } from '../../ui/rich';
import { Undoable } from '../../ui/Undoable';
import { words } from './words';

interface Props<P> {
  from: P;
  others: readonly P[];
  merge: (log: Change[], from: P, into: P, onProgress: OnProgress) => Promise<unknown>;
  act: Act;
  onChosen: () => void;
}

/** Makes two players, or two friends, one, and offers to take that back. */
export function MergeInto<P extends Person>({ from, others, merge, act, onChosen }: Props<P>) {
  function choose(into: P): void {
    const log: Change[] = [];
    async function undo(onProgress: OnProgress): Promise<string> {
      if ((await revert(log, onProgress)).isWhole) return words.merge.undone();
      throw new Refusal(words.merge.notUndone());
    }
    onChosen();
    act(async (onProgress) => {
      await merge(log, from, into, onProgress);
      return (
        <Undoable onUndo={() => act(undo)}>
          {rich(words.merge.done, { from: <Name>{shownName(from)}</Name>, into: <Name>{shownName(into)}</Name> })}
        </Undoable>
      );
    });
  }
  return (
    <div className="row" role="group" aria-label={words.merge.group({ name: shownName(from) })}>
      {others.map((other) => (
        <button
          key={other.id}
          className="button quiet"
          aria-label={words.merge.into({ name: shownName(other) })}
          onClick={() => choose(other)}
        >
          <span>{rich(words.merge.into, { name: <Name>{shownName(other)}</Name> })}</span>
        </button>
      ))}
    </div>
  );
}
