import { useCallback, useState } from 'react';
import { useTask } from '../../base/task';

/** Whether the browser has promised not to evict this site's storage, as it really answers. */
export function StorageState() {
  const [asks, setAsks] = useState(0);
  const { value: lasting, error } = useTask(
    useCallback(async () => (asks > 0 ? navigator.storage.persist() : navigator.storage.persisted()), [asks]),
  );
  if (error)
    return (
      <p>
        This browser cannot promise lasting storage here{isSecureContext ? '' : ': that needs HTTPS'}. Keep a backup.
      </p>
    );
  if (lasting === undefined) return null;
  if (lasting)
    return <p>This browser has granted lasting storage: it will keep your scores until you clear the site’s data.</p>;
  return (
    <>
      <p>
        This browser has {asks > 0 && 'still '}not granted lasting storage. It may clear the site when space runs low,
        and Safari does so after a week of use without a visit. Installing the arcade helps, but an installed app may
        start empty: export first, and import there.
      </p>
      <div className="row">
        <button className="button quiet" onClick={() => setAsks(asks + 1)}>
          Ask for lasting storage
        </button>
      </div>
    </>
  );
}
