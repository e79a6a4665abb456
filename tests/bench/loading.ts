import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { median } from '../tools/games';
import { DIST } from '../tools/static-host';

const ROUNDS = 5;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const TYPES = { html: 'text/html', js: 'text/javascript', css: 'text/css' };

/** Serves the app and the baselines gzipped, as a real host would. */
async function startGzipHost() {
  const packed = new Map();
  const server = createServer((request, response) => {
    const path = request.url.startsWith('/baselines/') ? `.output${request.url}` : DIST + request.url;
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

// The first frame is the one after the first sprite lands on a canvas that is in the page. A game is playable from the
// frame after it is marked ready.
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
    if (!document.querySelector('[data-phase=ready]')) return;
    observer.disconnect();
    nextFrame(resolve);
  }).observe(document, { childList: true, subtree: true });
})`;

async function coldLoad(browser, url) {
  const page = await browser.newPage({ viewport: { width: 480, height: 800 }, serviceWorkers: 'block' });
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(WATCH);
  await page.goto(url, { waitUntil: 'commit' });
  const [first, playable] = await page.evaluate('Promise.all([window.firstFrame, window.playable])');
  await page.close();
  return { first, playable };
}

export async function benchLoading({ browser, games }) {
  const { url, server } = await startGzipHost();
  const pages = [
    ['bare canvas', 'baselines/bare.html'],
    ['p5', 'baselines/p5.html'],
    ...games.map(({ id }) => [id, `index.html#/games/${id}/play`]),
  ];
  const loads = pages.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, [, path]] of pages.entries()) loads[i].push(await coldLoad(browser, url + path));
  }
  server.closeAllConnections();
  server.close();
  const typical = (moment, key) => loads.map((each) => median(each.map((load) => load[moment][key])));
  const [firstMs, playableMs, bytes] = [
    typical('first', 'ms'),
    typical('playable', 'ms'),
    typical('playable', 'bytes'),
  ];
  return pages.map(([name], i) => ({
    Page: name,
    'First frame, ms': Math.round(firstMs[i]),
    '× p5 (≤ 0.5)': (firstMs[i] / firstMs[1]).toFixed(2),
    'Playable, × p5': (playableMs[i] / firstMs[1]).toFixed(2),
    'Script by then, kB gzipped (≤ 145)': (bytes[i] / 1000).toFixed(1),
  }));
}
