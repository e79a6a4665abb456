import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { median } from '../tools/games';
import { DIST } from '../tools/static-host';
import { against, openPage, SLOWDOWN, SMALL, titleOf } from './pages';

const ROUNDS = 3;
/** The language whose words and fonts weigh most. */
const LONGEST = 'ru';
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const TYPES = { html: 'text/html', js: 'text/javascript', css: 'text/css' };

/** Serves the app and the baselines gzipped, as a real host would. */
async function startGzipHost() {
  const packed = new Map();
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const path = pathname.startsWith('/baselines/') ? `.output${pathname}` : DIST + pathname;
    try {
      if (!packed.has(path)) packed.set(path, gzipSync(readFileSync(path)));
      response
        .writeHead(200, {
          ...(pathname.startsWith('/baselines/') && { 'Cache-Control': 'max-age=3600' }),
          'Content-Encoding': 'gzip',
          'Content-Type': TYPES[path.split('.').at(-1)] ?? 'application/octet-stream',
        })
        .end(packed.get(path));
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { url: `http://127.0.0.1:${server.address().port}/`, server };
}

// The first frame is the one after the first sprite lands on a canvas that is in the page. A game is playable from the
// frame after it is marked ready and painted.
const WATCH = `function nextFrame(resolve) {
  const scripts = performance.getEntriesByType('resource').filter((entry) => entry.name.endsWith('.js'));
  requestAnimationFrame(() => resolve({ ms: performance.now(), bytes: scripts.reduce((sum, entry) => sum + entry.encodedBodySize, 0) }));
}
window.firstFrame = new Promise((resolve) => {
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    if (this.canvas.isConnected) {
      CanvasRenderingContext2D.prototype.drawImage = drawImage;
      nextFrame(resolve);
    }
    return drawImage.apply(this, args);
  };
});
window.playable = !location.hash ? firstFrame : new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    if (!document.querySelector('[data-phase=ready] > [data-painted]')) return;
    observer.disconnect();
    nextFrame(resolve);
  }).observe(document, { childList: true, subtree: true, attributes: true });
})`;

async function timeLoad(page, url) {
  await page.addInitScript(WATCH);
  await page.goto(url, { waitUntil: 'commit' });
  const [first, playable] = await page.evaluate('Promise.all([window.firstFrame, window.playable])');
  await page.close();
  return { first: first.ms, playable: playable.ms, bytes: playable.bytes };
}

async function coldLoad(browser, { url, locale = 'en' }) {
  const { page, session } = await openPage(browser, { ...SMALL, locale }, SLOWDOWN);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  return timeLoad(page, url);
}

/** A new tab, in a profile that has been there before. */
async function secondLoad(context, url) {
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return timeLoad(page, url);
}

/** For each address, the medians of its loads. */
async function timeAll(urls, load) {
  const loads = urls.map(() => []);
  for (let round = 0; round < ROUNDS; round++) for (const [i, url] of urls.entries()) loads[i].push(await load(url));
  return loads.map((each) => (key) => median(each.map((times) => times[key])));
}

function cachedKb() {
  const files = [...readFileSync(`${DIST}/sw.js`, 'utf8').matchAll(/url:"(.+?)"/g)].map(([, name]) => name);
  return [...new Set(files)].reduce((sum, name) => sum + gzipSync(readFileSync(`${DIST}/${name}`)).length, 0) / 1000;
}

export async function benchLoading({ browser, games }) {
  const { url, server } = await startGzipHost();
  const urls = [
    `${url}baselines/p5.html`,
    ...games.map(({ id, name, encore }) => `${url}index.html#/games/${id}/play${encore ? `?mode=${name}` : ''}`),
  ];
  const visits = [
    ...urls.map((each) => ({ url: each })),
    ...urls.slice(1).map((each) => ({ url: each, locale: LONGEST })),
  ];
  const [p5, ...cold] = await timeAll(visits, (each) => coldLoad(browser, each));
  const translated = cold.slice(games.length);

  const context = await browser.newContext(SMALL);
  const page = await context.newPage();
  await page.goto(urls[0]);
  await page.goto(`${url}index.html`);
  await page.evaluate('navigator.serviceWorker.ready.then(() => {})');
  await page.close();
  server.closeAllConnections();
  server.close();
  const [p5Again, ...again] = await timeAll(urls, (each) => secondLoad(context, each));
  await context.close();

  return [
    `p5 draws and takes input after ${p5('first').toFixed(0)} ms cold, with ${(p5('bytes') / 1000).toFixed(0)} kB of script, and after ${p5Again('first').toFixed(0)} ms from its cache. Everything that the service worker caches comes to ${against(cachedKb(), 900, 0)} kB gzipped (≤ 900).`,
    games.map((loaded, i) => ({
      Game: titleOf(loaded),
      'First frame, × p5 (≤ 0.35)': against(cold[i]('first') / p5('first'), 0.35),
      'In Russian, × English (≤ 1.1)': against(translated[i]('first') / cold[i]('first'), 1.1),
      'Takes input, × p5 (≤ 0.6)': against(cold[i]('playable') / p5('first'), 0.6),
      'Again, offline (≤ 0.5)': against(again[i]('playable') / p5Again('first'), 0.5),
      'Script, kB gzipped (≤ 145; an encore 175)': against(cold[i]('bytes') / 1000, loaded.encore ? 175 : 145, 1),
    })),
  ];
}
