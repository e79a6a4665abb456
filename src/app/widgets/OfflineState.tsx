import { useOffline } from '../model/offline';

export function OfflineState() {
  const state = useOffline((offline) => offline.state);
  if (state === 'ready') return <span role="status">Ready for offline use.</span>;
  if (state === 'preparing') return <span>Getting ready for offline use…</span>;
  return <span>{isSecureContext ? 'Offline use is not available in this browser.' : 'Offline use needs HTTPS.'}</span>;
}
