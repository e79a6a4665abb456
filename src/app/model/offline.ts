import { registerSW } from 'virtual:pwa-register';
import { create } from 'zustand';

interface Offline {
  /** `impossible` where there is no service worker, as over plain HTTP. */
  state: 'impossible' | 'preparing' | 'ready';
  /** `waiting` until some tab accepts it; then `active`, and this page is the only old part left. */
  update: 'none' | 'waiting' | 'active';
  putOff: boolean;
}

const UPDATE_CHECK_MS = 60 * 60 * 1000;

export const useOffline = create<Offline>(() => ({ state: 'preparing', update: 'none', putOff: false }));

let activate = async (): Promise<void> => {};
let acceptedHere = false;

/** Only the tab in which the player accepted reloads. Any other may be in the middle of a run. */
function onTakeOver(): void {
  if (acceptedHere && !document.querySelector('[data-phase=playing], [data-phase=paused]')) location.reload();
  else useOffline.setState({ update: 'active' });
}

export function startOffline(): void {
  const impossible = (): void => useOffline.setState({ state: 'impossible' });
  let workers: ServiceWorkerContainer | undefined;
  try {
    workers = navigator.serviceWorker;
  } catch {
    // Where storage is blocked, reading it throws.
  }
  if (!workers) return impossible();
  activate = registerSW({
    immediate: true,
    onNeedRefresh: () => useOffline.setState({ update: 'waiting' }),
    // Without this the library would reload every tab. The listener below does its job, on a first visit too.
    onNeedReload() {},
    onRegisterError: impossible,
    onRegisteredSW(_, registration) {
      setInterval(() => void registration?.update().catch(() => {}), UPDATE_CHECK_MS);
    },
  });
  workers.addEventListener('controllerchange', () => {
    if (useOffline.getState().update !== 'none') onTakeOver();
  });
  workers.ready.then(() => useOffline.setState({ state: 'ready' }), impossible);
}

export function acceptUpdate(): void {
  acceptedHere = true;
  if (useOffline.getState().update === 'active') location.reload();
  else void activate();
}
