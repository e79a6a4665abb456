import { useAction } from '../../base/action';
import { askLasting, useLasting } from '../../exchange/lasting';
import { Message } from '../../ui/Message';
import { words } from './words';

export function StorageState() {
  const { answer } = useLasting();
  const { said, act } = useAction();
  return (
    <>
      <h2>{words.storage.title()}</h2>
      {answer && <p>{words.storage[answer]()}</p>}
      {answer === 'refused' && (
        <>
          <p>{words.storage.install()}</p>
          <div className="row">
            <button className="button quiet" onClick={() => act(() => askLasting().then(words.storage.stillRefused))}>
              {words.storage.ask()}
            </button>
          </div>
          <Message said={said} />
        </>
      )}
    </>
  );
}
