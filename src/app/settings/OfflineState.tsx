import { useEffect } from 'react';
import { checkOffline, useOffline } from './offline';

export function OfflineState() {
  const state = useOffline((offline) => offline.state);
  useEffect(() => {
    if (state !== 'ready') return undefined;
    checkOffline();
    addEventListener('focus', checkOffline);
    return () => removeEventListener('focus', checkOffline);
  }, [state]);
  if (state === 'missing') return <span>Not stored for offline use. Reload while online to store it.</span>;
  if (state === 'ready') return <span role="status">Ready for offline use.</span>;
  if (state === 'preparing') return <span>Getting ready for offline use…</span>;
  return <span>{isSecureContext ? 'Offline use is not available in this browser.' : 'Offline use needs HTTPS.'}</span>;
}
