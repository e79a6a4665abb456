import { useCallback } from 'react';
import { Link } from 'react-router-dom';
import { placeRun } from '../../../formats/board-key';
import { nameProblem, tidyName } from '../../../formats/names';
import { Refusal } from '../../../formats/refusal';
import { newId, ROW_VERSION, type Creation } from '../../../formats/rows';
import type { GameProps } from '../../../games/contract';
import type { Json } from '../../../sim/hash';
import type { Setup } from '../../../sim/rules';
import { fitsSheet, type Tuning } from '../../../sim/tuning';
import { creationsOf, deleteCreation, saveCreation } from '../../../storage/creations';
import { useAction } from '../../model/action';
import { packSetup } from '../../model/challenge';
import { paths } from '../../model/paths';
import { useQuery } from '../../model/query';
import { Message } from '../../ui/Message';
import { ShareButtons } from '../../widgets/ShareButtons';
import type { DraftHistory } from './useDraft';

interface Props<C extends Json> extends GameProps {
  kind: Creation['kind'];
  history: DraftHistory<C>;
  /** Why the draft cannot be played, and so cannot be saved or shared. */
  problem: string | null;
  setupOf(content: C): Omit<Setup, 'seed'>;
  playPath(id: string): string;
}

/** Naming, saving and sharing the draft, and the creations saved before. */
export function SavedCreations<C extends Json>({ info, game, kind, history, problem, setupOf, playPath }: Props<C>) {
  const { draft } = history;
  const { data: saved = [], failure } = useQuery(useCallback(() => creationsOf(info.id, kind), [info, kind]));
  const { said, act } = useAction();
  const noun = kind === 'level' ? 'level' : 'difficulty';

  async function save(): Promise<string> {
    const name = tidyName(draft.name);
    const wrong = problem ?? (name ? nameProblem(name) : `Give the ${noun} a name first.`);
    if (wrong) throw new Refusal(wrong);
    // Saving replaces only the creation that was opened, and only under its own name.
    const same = saved.find((creation) => creation.name === name);
    if (same && same.id !== draft.id)
      throw new Refusal(`Another ${noun} is already called “${name}”. Choose another name, or edit that one.`);
    const id = same?.id ?? newId();
    await saveCreation({
      ...same,
      v: ROW_VERSION,
      id,
      kind,
      game: info.id,
      name,
      content: draft.content,
      updated: Date.now(),
    });
    history.amend({ id, name });
    return `Saved “${name}”.${kind === 'tuning' ? ' It is now in the game’s options.' : ''}`;
  }
  function pack() {
    if (problem) throw new Refusal(problem);
    return { payload: packSetup(info.id, game, setupOf(draft.content), tidyName(draft.name) || `A ${noun}`) };
  }
  async function remove(creation: Creation) {
    await deleteCreation(creation.id);
    return (
      <>
        Deleted “<bdi>{creation.name}</bdi>”. Its runs are kept.{' '}
        <button className="button" onClick={() => act(() => saveCreation(creation).then(() => 'It is back.'))}>
          Undo
        </button>
      </>
    );
  }

  return (
    <div className="columns saved">
      <div className="stack tight">
        <h2>Keep and share</h2>
        <form
          className="field-row"
          onSubmit={(event) => {
            event.preventDefault();
            act(save);
          }}
        >
          <label className="field">
            <span>Name</span>
            <input
              value={draft.name}
              dir="auto"
              autoComplete="off"
              onChange={(event) => history.amend({ name: event.target.value })}
            />
          </label>
          <button className="button">Save</button>
        </form>
        <Message said={said} />
        <ShareButtons
          pack={pack}
          copyLabel="Copy link"
          text={`Try my ${noun} for ${info.title}.`}
          fileName={`${info.id}-${noun}`}
          alwaysFile
        />
      </div>
      <div className="stack tight">
        <h2>Saved</h2>
        {saved.length === 0 && <small>{failure ?? `Each ${noun} that you save gets a board of its own.`}</small>}
        <ul className="stack tight">
          {saved
            .filter(({ content }) => kind === 'level' || fitsSheet(game.tuning, content as Tuning))
            .map((creation) => {
              const { id, name } = creation;
              const content = creation.content as C;
              const action = (verb: string) => ({
                className: 'button quiet',
                'aria-label': `${verb} ${name}`,
                children: verb,
              });
              return (
                <li key={id} className="row creation">
                  <bdi>{name}</bdi>
                  <Link to={playPath(id)} {...action('Play')} />
                  <Link
                    to={paths.board(info.id, { board: placeRun(info.id, game, setupOf(content), 100, null).board })}
                    {...action('Board')}
                  />
                  <button onClick={() => history.replace({ id, name, content })} {...action('Edit')} />
                  <button onClick={() => act(() => remove(creation))} {...action('Delete')} />
                </li>
              );
            })}
        </ul>
      </div>
    </div>
  );
}
