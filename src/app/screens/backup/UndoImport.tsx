import type { ReactNode } from 'react';
import { Refusal } from '../../../formats/refusal';
import type { Import, OnProgress } from '../../../storage/database';
import type { Counts } from '../../../storage/merging';
import { lastImport } from '../../../storage/undo';
import { useAction } from '../../base/action';
import { formatDate, formatList } from '../../base/format';
import { useQuery } from '../../base/query';
import { undoImport } from '../../exchange/importing';
import { Message } from '../../ui/Message';
import { useImports } from './imports';
import { words } from './words';

const PARTS = ['runs', 'players', 'creations', 'cups'] as const;

function listed(say: (values: { things: string }) => string, counts: Counts): ReactNode {
  const things = PARTS.filter((part) => counts[part] > 0).map((part) => words.undo[part]({ count: counts[part] }));
  return things.length > 0 && <p>{say({ things: formatList(things) })}</p>;
}

async function takeBack(of: Import, onProgress: OnProgress): Promise<ReactNode> {
  const { removed, restored, kept, isWhole } = await undoImport(of, onProgress);
  const files = formatList(of.files);
  useImports.setState({ outcomes: [] });
  if (!isWhole) throw new Refusal(words.undo.partly({ files }));
  return (
    <>
      <p>{words.undo.done({ files })}</p>
      {listed(words.undo.removed, removed)}
      {listed(words.undo.restored, restored)}
      {listed(words.undo.kept, kept)}
    </>
  );
}

/** Offers to take back the last import that changed anything, and names it. */
export function UndoImport() {
  const { data: last } = useQuery(lastImport);
  const { said, act } = useAction();
  return (
    <>
      {last && said?.progress === undefined && (
        <div className="row">
          <button
            className="button quiet"
            aria-describedby="undo-about"
            onClick={({ detail }) => detail < 2 && act((onProgress) => takeBack(last, onProgress))}
          >
            {words.undo.button()}
          </button>
          <p id="undo-about">{words.undo.about({ files: formatList(last.files), date: formatDate(last.date) })}</p>
        </div>
      )}
      <Message said={said} />
    </>
  );
}
