import { registerSW } from 'virtual:pwa-register';
import { create } from 'zustand';
import { useActivity } from './activity';

interface Offline {
  /** `impossible` where there is no service worker, as over plain HTTP. */
  state: 'impossible' | 'preparing' | 'ready';
  /** `waiting` until some tab accepts it; then `active`, and this page is the only old part left. */
  update: 'none' | 'waiting' | 'active';
  /** What the player has said to it in this tab. */
  answer: 'none' | 'later' | 'now';
}

const UPDATE_CHECK_MS = 60 * 60 * 1000;

export const useOffline = create<Offline>(() => ({ state: 'preparing', update: 'none', answer: 'none' }));

export function startOffline(): void {
  const impossible = (): void => useOffline.setState({ state: 'impossible' });
  let workers: ServiceWorkerContainer | undefined;
  try {
    workers = navigator.serviceWorker;
  } catch {
    // Where storage is blocked, reading it throws.
  }
  if (!workers) return impossible();
  const activate = registerSW({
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
    const { update, answer } = useOffline.getState();
    const { phase } = useActivity.getState();
    if (update === 'none') return;
    // Only the tab in which the player accepted reloads, and never in the middle of a run.
    if (answer === 'now' && phase !== 'playing' && phase !== 'paused') location.reload();
    else useOffline.setState({ update: 'active', answer: answer === 'now' ? 'none' : answer });
  });
  useOffline.subscribe(({ update, answer }, before) => {
    if (answer !== 'now' || before.answer === 'now') return;
    if (update === 'active') location.reload();
    else void activate();
  });
  workers.ready.then(() => useOffline.setState({ state: 'ready' }), impossible);
}
