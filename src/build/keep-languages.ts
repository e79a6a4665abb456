interface WorkerEvent extends MessageEvent<{ language?: string } | null> {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

interface WorkerScope {
  registration: { scope: string };
  addEventListener(type: 'install' | 'activate' | 'message' | 'fetch', listener: (event: WorkerEvent) => void): void;
}

/**
 * The part of the service worker that keeps the language in use, and no other. `files` are this build's, by language.
 * The build copies this function's text, so it may use nothing from outside itself.
 */
export function keepLanguages(worker: WorkerScope, files: Record<string, string[]>): void {
  const { scope } = worker.registration;
  const cacheName = `highwater-language-${scope}`;
  const urlsOf = (id: string): string[] => (files[id] ?? []).map((path) => scope + path);
  const ours = new Set(Object.keys(files).flatMap(urlsOf));

  async function drop(unwanted: (url: string) => boolean): Promise<void> {
    const cache = await caches.open(cacheName);
    await Promise.all((await cache.keys()).map(async (request) => unwanted(request.url) && cache.delete(request)));
  }

  /** The last language goes only once this one is whole. Another build's files are left to that build. */
  async function keep(id: string): Promise<void> {
    const cache = await caches.open(cacheName);
    const held = new Set((await cache.keys()).map(({ url }) => url));
    await cache.addAll(urlsOf(id).filter((url) => !held.has(url)));
    await drop((url) => ours.has(url) && !urlsOf(id).includes(url));
  }

  /** An update brings its own words for the language that is kept, or does not install. */
  async function inherit(): Promise<void> {
    const held = await (await caches.open(cacheName)).keys();
    const id = held.flatMap(({ url }) => /([^/]+)\/play\.json$/.exec(url)?.[1] ?? []).at(-1);
    if (id) await keep(id);
  }

  worker.addEventListener('install', (event) => event.waitUntil(inherit()));
  worker.addEventListener('activate', (event) => event.waitUntil(drop((url) => !ours.has(url))));
  worker.addEventListener('message', (event) => {
    const id = event.data?.language;
    if (!id) return;
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A port takes no origin.
    const answer = (kept: boolean) => () => event.ports[0]?.postMessage(kept);
    event.waitUntil(navigator.locks.request(cacheName, () => keep(id)).then(answer(true), answer(false)));
  });
  worker.addEventListener('fetch', (event) => {
    if (!ours.has(event.request.url)) return;
    const held = caches.match(event.request, { cacheName, ignoreVary: true });
    event.respondWith(held.then((response) => response ?? fetch(event.request)));
  });
}
