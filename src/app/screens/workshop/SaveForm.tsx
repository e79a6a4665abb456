import { useState, type ReactNode } from 'react';
import { tidyName } from '../../../formats/names';
import { Refusal } from '../../../formats/refusal';
import type { Creation } from '../../../formats/rows';
import type { Json } from '../../../sim/hash';
import { loadCreation, reviseCreation, saveDraft } from '../../../storage/creations';
import { useAction } from '../../base/action';
import { Confirm } from '../../ui/Confirm';
import { Message } from '../../ui/Message';
import type { Bench } from './bench';
import { strandedRuns } from './stranded';
import { Form } from '../../ui/Form';
import { words } from './words';
import { rich } from '../../ui/rich';

/** Names the draft and saves it: over the creation that it began as or, under a new name, beside it. */
export function SaveForm<C extends Json>({ bench: { info, game, kind, history, problem } }: { bench: Bench<C> }) {
  const { draft } = history;
  const name = tidyName(draft.name);
  const named = <bdi translate="no">{name}</bdi>;
  const { said, act } = useAction();
  const [asking, setAsking] = useState(false);

  async function restore({ id, content }: Creation): Promise<string> {
    await reviseCreation(id, { content });
    return words.saving.restored();
  }
  async function save(): Promise<ReactNode> {
    setAsking(false);
    const { creation, replaced } = await saveDraft({ kind, game: info.id, name, content: draft.content }, draft.id);
    history.label({ id: creation.id, name });
    return (
      <>
        {rich(words[kind].saved, { name: named })}
        <span> </span>
        {replaced && (
          <button className="button quiet" onClick={() => act(() => restore(replaced))}>
            {words.saving.keepEarlier()}
          </button>
        )}
      </>
    );
  }
  async function saveOrAsk(): Promise<ReactNode> {
    if (problem) throw new Refusal(problem);
    const opened = draft.id === undefined ? undefined : await loadCreation(draft.id);
    const replaces = opened?.name.toLowerCase() === name.toLowerCase();
    if (!replaces || (await strandedRuns(game.tuning, opened, draft.content)) === 0) return save();
    setAsking(true);
    return null;
  }

  return (
    <>
      <Form className="field-row" onSubmit={() => act(saveOrAsk)}>
        <label className="field">
          <span>{words.saving.name()}</span>
          <input
            value={draft.name}
            dir="auto"
            autoComplete="off"
            onChange={(event) => history.label({ name: event.target.value })}
          />
        </label>
        <button className="button">{words.saving.save()}</button>
      </Form>
      <Message said={said} />
      {asking && (
        <Confirm
          title={words.saving.newBoard()}
          action={words.saving.confirm()}
          onConfirm={() => act(save)}
          onCancel={() => setAsking(false)}
        >
          {rich(words.saving.played, { name: named })}
        </Confirm>
      )}
    </>
  );
}
