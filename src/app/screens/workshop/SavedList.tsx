import { useCallback, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { placeRun } from '../../../formats/board-key';
import type { Creation } from '../../../formats/rows';
import { describeProblem } from '../../../games/naming';
import { canonicalJson, type Json } from '../../../sim/hash';
import { fitsSheet, tuningProblem, type Tuning } from '../../../sim/tuning';
import { creationsOf } from '../../../storage/creations';
import { useAction } from '../../base/action';
import { paths } from '../../pages/paths';
import { useQuery } from '../../base/query';
import { Confirm } from '../../ui/Confirm';
import { Message } from '../../ui/Message';
import { NOUNS, type Bench } from './bench';
import { removeCreation } from './deleting';
import { RenameForm } from './RenameForm';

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
  const action = (verb: string) => ({ className: 'button quiet', 'aria-label': `${verb} ${name}`, children: verb });
  function onRenamed(next: string): void {
    history.renamed(id, next);
    setRenaming(false);
  }
  if (renaming) return <RenameForm creation={creation} onRenamed={onRenamed} onCancel={() => setRenaming(false)} />;
  return (
    <div className="row creation">
      <bdi translate="no">{name}</bdi>
      <div className="row">
        {!problem && <Link to={bench.playPath(id)} {...action('Play')} />}
        <Link to={paths.board(info.id, { board: placeRun(info.id, game, setup).board })} {...action('Board')} />
        <button onClick={onEdit} {...action('Edit')} />
        <button onClick={() => setRenaming(true)} {...action('Rename')} />
        <button onClick={onDelete} {...action('Delete')} />
      </div>
      {problem && <small>It cannot be played in this mode. {describeProblem(game, problem)}</small>}
    </div>
  );
}

/** The creations saved before. */
export function SavedList<C extends Json>({ bench }: { bench: Bench<C> }) {
  const { info, game, kind, history, starters } = bench;
  const { data = [], failure } = useQuery(useCallback(() => creationsOf(info.id, kind), [info, kind]));
  const saved = data.filter(({ content }) => kind === 'level' || fitsSheet(game.tuning, content as Tuning));
  const { said, act } = useAction();
  const [wanted, setWanted] = useState<Creation>();

  function edit({ id, name, content }: Creation): void {
    setWanted(undefined);
    history.open({ id, name, content: content as C });
  }
  function editOrAsk(creation: Creation): void {
    const kept = [...starters, ...saved.map(({ content }) => content)].map(canonicalJson);
    if (kept.includes(canonicalJson(history.draft.content))) edit(creation);
    else setWanted(creation);
  }
  async function remove(creation: Creation): Promise<ReactNode> {
    const undo = await removeCreation(creation);
    return (
      <>
        Deleted “<bdi translate="no">{creation.name}</bdi>”. Its runs are kept.{' '}
        <button className="button" onClick={() => act(async () => `“${(await undo()).name}” is back.`)}>
          Undo
        </button>
      </>
    );
  }

  return (
    <div className="stack tight">
      <h2>Saved</h2>
      {saved.length === 0 && <small>{failure ?? `Each ${NOUNS[kind]} that you save gets a board of its own.`}</small>}
      <ul className="stack tight">
        {saved.map((creation) => (
          <li key={creation.id}>
            <Row
              bench={bench}
              creation={creation}
              onEdit={() => editOrAsk(creation)}
              onDelete={() => act(() => remove(creation))}
            />
          </li>
        ))}
      </ul>
      <Message said={said} />
      {wanted && (
        <Confirm
          title="Leave your unsaved changes?"
          action="Edit it anyway"
          onConfirm={() => edit(wanted)}
          onCancel={() => setWanted(undefined)}
        >
          “<bdi translate="no">{wanted.name}</bdi>” will take the place of what is in the editor. Undo brings that back
          for as long as this tab is open.
        </Confirm>
      )}
    </div>
  );
}
