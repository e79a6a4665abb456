import { useState } from 'react';
import type { Creation } from '../../../formats/rows';
import { reviseCreation } from '../../../storage/creations';
import { useAction } from '../../base/action';
import { Message } from '../../ui/Message';
import { Form } from '../../ui/Form';
import { words } from './words';
import { focusAndSelect } from '../../ui/focus';

interface Props {
  creation: Creation;
  onRenamed: (name: string) => void;
  onCancel: () => void;
}

export function RenameForm({ creation, onRenamed, onCancel }: Props) {
  const [name, setName] = useState(creation.name);
  const { said, act } = useAction();

  async function rename(): Promise<null> {
    onRenamed((await reviseCreation(creation.id, { name })).name);
    return null;
  }
  return (
    <Form className="stack tight" onSubmit={() => act(rename)}>
      <label className="field">
        <span>{words.list.newName()}</span>
        <input
          ref={focusAndSelect}
          value={name}
          dir="auto"
          autoComplete="off"
          onChange={(event) => setName(event.target.value)}
        />
      </label>
      <div className="row even">
        <button type="button" className="button quiet" onClick={onCancel}>
          {words.cancel()}
        </button>
        <button className="button">{words.list.verbs.rename()}</button>
      </div>
      <Message said={said} />
    </Form>
  );
}
