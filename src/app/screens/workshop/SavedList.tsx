import { useCallback, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { placeRun } from '../../../formats/board-key';
import type { Creation } from '../../../formats/rows';
import { describeProblem } from '../../../games/naming';
import type { Json } from '../../../sim/hash';
import { fitsSheet, tuningProblem, type Tuning } from '../../../sim/tuning';
import { creationsOf } from '../../../storage/creations';
import { useAction } from '../../base/action';
import { paths } from '../../pages/paths';
import { useQuery } from '../../base/query';
import { Message } from '../../ui/Message';
import type { Bench } from './bench';
import { removeCreation } from './deleting';
import { RenameForm } from './RenameForm';
import { words } from './words';
import { rich } from '../../ui/rich';
import { Undoable } from '../../ui/Undoable';
import { useReplacing } from './useReplacing';

interface RowProps<C extends Json> {
  bench: Bench<C>;
  creation: Creation;
  onEdit: () => void;
  onDelete: () => void;
}

function Row<C extends Json>({ bench, creation, onEdit, onDelete }: RowProps<C>) {
  const { info, game, history } = bench;
  const { id, name } = creation;
  const [renaming, setRenaming] = useState(false);
  const setup = bench.setupOf(creation.content as C);
  const problem = tuningProblem(game.tuning, setup.mode, setup.tuning);
  const action = (verb: keyof typeof words.list.verbs) => ({
    className: 'button quiet',
    'aria-label': words.list.labels[verb]({ name }),
    children: words.list.verbs[verb](),
  });
  function onRenamed(next: string): void {
    history.renamed(id, next);
    setRenaming(false);
  }
  if (renaming) return <RenameForm creation={creation} onRenamed={onRenamed} onCancel={() => setRenaming(false)} />;
  return (
    <div className="row creation">
      <bdi translate="no">{name}</bdi>
      <div className="row">
        {!problem && <Link to={bench.playPath(id)} {...action('play')} />}
        <Link to={paths.board(info.id, { board: placeRun(info.id, game, setup).board })} {...action('board')} />
        <button onClick={onEdit} {...action('edit')} />
        <button onClick={() => setRenaming(true)} {...action('rename')} />
        <button onClick={onDelete} {...action('delete')} />
      </div>
      {problem && <small>{words.list.unplayable({ problem: describeProblem(game, problem) })}</small>}
    </div>
  );
}

/** The creations saved before. */
export function SavedList<C extends Json>({ bench }: { bench: Bench<C> }) {
  const { info, game, kind } = bench;
  const { data = [], failure } = useQuery(useCallback(() => creationsOf(info.id, kind), [info, kind]));
  const saved = data.filter(({ content }) => kind === 'level' || fitsSheet(game.tuning, content as Tuning));
  const { said, act } = useAction();
  const { replace, question } = useReplacing(bench, words.replacing.edit());
  const edit = ({ id, name, content }: Creation): void => replace({ id, name, content: content as C }, name);
  async function remove(creation: Creation): Promise<ReactNode> {
    const undo = await removeCreation(creation);
    return (
      <Undoable onUndo={() => act(async () => words.list.back(await undo()))}>
        {rich(words.list.deleted, { name: <bdi translate="no">{creation.name}</bdi> })}
      </Undoable>
    );
  }

  return (
    <div className="stack tight">
      <h2>{words.list.title()}</h2>
      {saved.length === 0 && <small>{failure ?? words[kind].noneSaved()}</small>}
      <ul className="stack tight">
        {saved.map((creation) => (
          <li key={creation.id}>
            <Row
              bench={bench}
              creation={creation}
              onEdit={() => edit(creation)}
              onDelete={() => act(() => remove(creation))}
            />
          </li>
        ))}
      </ul>
      <Message said={said} />
      {question}
    </div>
  );
}
