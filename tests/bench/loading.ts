import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { median } from '../tools/games';
import { against, byRelease, openPage, SLOWDOWN, SMALL, titleOf } from './pages';

const ROUNDS = 5;
/** The language whose words and fonts weigh most. */
const LONGEST = 'ru';
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const TYPES = { html: 'text/html', js: 'text/javascript', css: 'text/css' };

/** Serves the app and the baselines gzipped, as a real host would. */
async function startGzipHost(dist) {
  const packed = new Map();
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const path = pathname.startsWith('/baselines/') ? `.output${pathname}` : dist + pathname;
    try {
      if (!packed.has(path)) packed.set(path, gzipSync(readFileSync(path)));
      response
        .writeHead(200, {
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

// The first frame is the one after the first sprite lands on a canvas that is in the page. Space is pressed as soon as
// a game says that it is ready, and it has taken that input once it is playing on a painted field.
const WATCH = `window.firstFrame = new Promise((resolve) => {
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    if (this.canvas.isConnected) {
      CanvasRenderingContext2D.prototype.drawImage = drawImage;
      requestAnimationFrame(() => resolve({ ms: performance.now() }));
    }
    return drawImage.apply(this, args);
  };
});
const appears = (selector) => new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    if (document.querySelector(selector)) resolve(observer.disconnect());
  }).observe(document, { childList: true, subtree: true, attributes: true });
});
window.playable = !location.hash ? firstFrame : (async () => {
  const playing = appears('[data-phase=playing] > [data-painted]');
  await appears('[data-phase=ready]');
  const scripts = performance.getEntriesByType('resource').filter((entry) => entry.name.endsWith('.js'));
  document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'Space', key: ' ', bubbles: true }));
  await playing;
  return { ms: performance.now(), bytes: scripts.reduce((sum, entry) => sum + entry.encodedBodySize, 0) };
})()`;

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

function cachedKb(dist) {
  const files = [...readFileSync(`${dist}/sw.js`, 'utf8').matchAll(/url:"(.+?)"/g)].map(([, name]) => name);
  return [...new Set(files)].reduce((sum, name) => sum + gzipSync(readFileSync(`${dist}/${name}`)).length, 0) / 1000;
}

export async function benchLoading({ browser, releases, games }) {
  const hosts = await Promise.all(releases.map(({ dist }) => startGzipHost(dist)));
  const linkTo = ({ url }, { id, name, encore }) =>
    `${url}index.html#/games/${id}/play${encore ? `?mode=${name}` : ''}`;
  const sketch = { url: `${hosts[0].url}baselines/p5.html`, loads: [] };
  const visits = games.map((loaded) => ({
    english: hosts.map((host) => ({ url: linkTo(host, loaded), loads: [] })),
    translated: { url: linkTo(hosts[0], loaded), locale: LONGEST, loads: [] },
  }));
  const all = [sketch, ...visits.flatMap(({ english, translated }) => [...english, translated])];
  for (let round = 0; round < ROUNDS; round++) for (const each of all) each.loads.push(await coldLoad(browser, each));
  for (const { server } of hosts) server.close();

  const usual = ({ loads }, key = 'first') => median(loads.map((load) => load[key]));
  const p5 = usual(sketch);
  const offline = byRelease(releases, ({ dist }) => against(cachedKb(dist), 1200, 0));
  return [
    `p5 draws and takes input after ${p5.toFixed(0)} ms. All that is kept offline comes to ${offline} kB gzipped (≤ 1,200).`,
    visits.map(({ english, translated }, i) => ({
      Game: titleOf(games[i]),
      'First frame, × p5 (≤ 0.35)': byRelease(english, (each) => against(usual(each) / p5, 0.35)),
      'In Russian, × English (≤ 1.1)': against(usual(translated) / usual(english[0]), 1.1),
      'Takes input, × p5 (≤ 0.5)': byRelease(english, (each) => against(usual(each, 'playable') / p5, 0.5)),
      'Script by then, kB': byRelease(english, (each) => (usual(each, 'bytes') / 1000).toFixed(0)),
    })),
  ];
}
