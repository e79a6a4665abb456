import { useState } from 'react';
import { findByTypedName, nameProblem, tidyName } from '../../formats/names';
import { usePlayers } from './players';
import { focusAndSelect } from '../ui/focus';
import { Form } from '../ui/Form';
import { words } from './words';

interface Props {
  label: string;
  action: string;
  /** The player being renamed. */
  player?: { id: string; name: string };
  /** Takes the name of somebody who is here, too. */
  anyone?: boolean;
  /** The screen opens with its field in focus. */
  primary?: boolean;
  onName: (name: string) => void;
  /** Follows what has been typed and not yet given. */
  onText?: (text: string) => void;
}

/** Asks for a name that nobody else here has. */
export function NameForm({ label, action, player, anyone, primary, onName, onText }: Props) {
  const [text, setText] = useState(player?.name ?? '');
  const [problem, setProblem] = useState<string | null>(null);
  function type(next: string): void {
    setText(next);
    onText?.(next);
  }

  function submit(): void {
    const name = tidyName(text);
    const holder = findByTypedName(usePlayers.getState().all, name);
    const wrong = !name
      ? words.noName()
      : holder && !anyone && holder.id !== player?.id
        ? words.nameTaken()
        : nameProblem(name);
    setProblem(wrong);
    if (wrong) return;
    type('');
    onName(name);
  }
  return (
    <Form className="stack tight" onSubmit={submit}>
      <div className="field-row">
        <label className="field">
          <span>{label}</span>
          <input
            ref={player && focusAndSelect}
            value={text}
            data-primary={primary || undefined}
            dir="auto"
            autoComplete="off"
            aria-invalid={problem !== null}
            onChange={(event) => type(event.target.value)}
          />
        </label>
        <button className="button">{action}</button>
      </div>
      {problem && <p role="alert">{problem}</p>}
    </Form>
  );
}
