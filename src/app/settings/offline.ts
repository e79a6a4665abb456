import { registerSW } from 'virtual:pwa-register';
import { create } from 'zustand';
import { language } from '../../words/language';
import { useActivity } from '../base/activity';

interface Offline {
  /** `impossible` where there is no service worker, as over plain HTTP; `missing` if the copy failed or was cleared. */
  state: 'impossible' | 'preparing' | 'ready' | 'missing';
  /** `waiting` until some tab accepts it; then `active`, and this page is the only old part left. */
  update: 'none' | 'waiting' | 'active';
  /** What the player has said to it in this tab. */
  answer: 'none' | 'later' | 'now';
}

const UPDATE_CHECK_MS = 60 * 60 * 1000;

export const useOffline = create<Offline>(() => ({ state: 'preparing', update: 'none', answer: 'none' }));

const impossible = (): void => useOffline.setState({ state: 'impossible' });

/** A worker fills its cache only as it installs, so one that has lost it makes way for another at the next load. */
async function dropWorker(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  if (registration?.active?.scriptURL === new URL('sw.js', location.href).href) await registration.unregister();
}

/** Whether the worker now holds the language in use. One that waits to take over is told too, as its words are its own. */
async function keepLanguage(): Promise<boolean> {
  const { active, waiting, installing } = await navigator.serviceWorker.ready;
  const message = { language: language.getState().id };
  for (const next of [waiting, installing]) next?.postMessage(message, []);
  const { port1, port2 } = new MessageChannel();
  active?.postMessage(message, [port2]);
  // English is in the arcade's own files.
  if (message.language === 'en') return true;
  port1.start();
  return new Promise((resolve) => port1.addEventListener('message', ({ data }) => resolve(data === true)));
}

async function readState(): Promise<Offline['state']> {
  if (await caches.match('index.html', { ignoreSearch: true })) return (await keepLanguage()) ? 'ready' : 'missing';
  await dropWorker();
  return 'missing';
}

/** A browser can empty the cache and leave the worker, so the cache itself is asked. */
export function checkOffline(): void {
  readState().then((state) => useOffline.setState({ state }), impossible);
}

function followInstall({ active, installing, waiting }: ServiceWorkerRegistration): void {
  const worker = installing ?? waiting;
  if (active || !worker) return checkOffline();
  worker.addEventListener('statechange', () => {
    if (worker.state === 'activated') checkOffline();
    else if (worker.state === 'redundant' && useOffline.getState().state === 'preparing')
      useOffline.setState({ state: 'missing' });
  });
}

export function startOffline(): void {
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
      if (!registration) return;
      followInstall(registration);
      setInterval(() => void registration.update().catch(() => {}), UPDATE_CHECK_MS);
    },
  });
  language.subscribe((now, before) => now.id !== before.id && void keepLanguage());
  let controlled = Boolean(workers.controller);
  workers.addEventListener('controllerchange', () => {
    const { update, answer } = useOffline.getState();
    const { phase } = useActivity.getState();
    // Another tab may accept a new build before this one has heard that it waits.
    const replaced = controlled || update !== 'none';
    controlled = true;
    if (!replaced) return;
    // Only the tab in which the player accepted reloads, and never in the middle of a run.
    if (answer === 'now' && (phase === null || phase === 'ready')) location.reload();
    else useOffline.setState({ update: 'active', answer: answer === 'now' ? 'none' : answer });
  });
  useOffline.subscribe(({ update, answer }, before) => {
    if (answer !== 'now' || before.answer === 'now') return;
    if (update === 'active') location.reload();
    else void activate();
  });
}
