import { useEffect } from 'react';
import { checkOffline, useOffline } from './offline';
import { words } from './options.words';

export function OfflineState() {
  const state = useOffline((offline) => offline.state);
  useEffect(() => {
    if (state !== 'ready') return undefined;
    checkOffline();
    addEventListener('focus', checkOffline);
    return () => removeEventListener('focus', checkOffline);
  }, [state]);
  const said = state === 'impossible' && !isSecureContext ? 'insecure' : state;
  return <span role={state === 'ready' ? 'status' : undefined}>{words.offline[said]()}</span>;
}
