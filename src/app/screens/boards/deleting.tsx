import { useRef, useState, type ReactNode } from 'react';
import type { RunWithBadges } from '../../../formats/rows';
import type { StoredRun } from '../../../storage/database';
import { addRuns, deleteRun, loadRun } from '../../../storage/runs';
import { useAction } from '../../base/action';
import { formatResult } from '../../base/format';
import { Message } from '../../ui/Message';
import { words } from './words';

/** Deletes runs, and offers each of them back, the latest first, for as long as the board is open. */
export function useDeleting(): { remove: (row: StoredRun) => void; undoing: ReactNode } {
  const [deleted, setDeleted] = useState<readonly RunWithBadges[]>([]);
  const { said, act } = useAction();
  const area = useRef<HTMLDivElement>(null);
  const [last, ...earlier] = deleted;

  async function remove(row: StoredRun): Promise<string | undefined> {
    const run = await loadRun(row.id);
    if (!run) return words.deleting.gone();
    await deleteRun(row.id);

    setDeleted((runs) => [run, ...runs]);
    return undefined;
  }
  async function restore(run: RunWithBadges): Promise<string> {
    await addRuns([run]);
    setDeleted((runs) => runs.filter((each) => each !== run));
    area.current?.focus({ preventScroll: true });
    return words.deleting.back();
  }

  const offer = last && (
    <>
      <span>{words.deleting.done({ figure: formatResult(last.row), count: earlier.length })}</span>
      <span> </span>
      <button key={last.row.id} className="button" ref={focus} onClick={() => act(() => restore(last))}>
        {words.deleting.undo()}
      </button>
    </>
  );
  return {
    remove: (row) => act(() => remove(row)),
    undoing: (
      <div ref={area} tabIndex={-1}>
        <Message said={offer && !said?.failed ? { text: offer } : said} />
        {said?.failed && <Message said={offer && { text: offer }} />}
      </div>
    ),
  };
}

const focus = (button: HTMLButtonElement | null): void => button?.focus({ preventScroll: true });
