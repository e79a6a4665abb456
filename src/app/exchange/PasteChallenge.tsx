import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { decodeBests } from '../../formats/bests-code';
import { decodeCode, findCode, findReplayPart } from '../../formats/challenge-code';
import { Refusal } from '../../formats/refusal';
import { useAction } from '../base/action';
import { addressFor } from './challenge';
import { paths } from '../pages/paths';
import { Message } from '../ui/Message';
import { Form } from '../ui/Form';
import { words } from './words';

/** Takes a link that was made at any address, since an installed app or a home server has its own. */
export function PasteChallenge() {
  const [text, setText] = useState('');
  const { said, act } = useAction();
  const navigate = useNavigate();
  async function open(): Promise<undefined> {
    const inFile = /"code"\s*:\s*"([^"]*)/.exec(text)?.[1];
    const code = findCode(inFile ?? text);
    if (/[/-]bests[/"]/.test(text)) {
      decodeBests(code);
      return void navigate(paths.bests(addressFor(code)));
    }
    if (!/challenge(\/|%(25)*2f)/i.test(text) && !/^\d[\da-z]{12}/.test(code)) throw new Refusal(words.paste.none());
    decodeCode(code);
    await navigate(inFile ? paths.challenge(addressFor(code)) : paths.challenge(code, findReplayPart(text)));
  }
  return (
    <Form className="stack tight paste" onSubmit={() => act(open)}>
      <div className="field-row">
        <div className="field">
          <input
            value={text}
            aria-label={words.paste.label()}
            placeholder={words.paste.label()}
            autoComplete="off"
            onChange={(event) => setText(event.target.value)}
          />
        </div>
        <button className="button quiet">{words.paste.open()}</button>
      </div>
      <Message said={said} />
    </Form>
  );
}
