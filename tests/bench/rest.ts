import { expectPhase, openGame } from '../browser/arcade';

const COUNT = `window.counts = { frames: 0, copies: 0 };
for (const [owner, name, key] of [[window, 'requestAnimationFrame', 'frames'], [CanvasRenderingContext2D.prototype, 'drawImage', 'copies']]) {
  const real = owner[name];
  owner[name] = function (...args) {
    counts[key]++;
    return real.apply(this, args);
  };
}`;

// A headless page is never hidden, and goes on getting frames: the app has to stop of its own accord.
const HIDE = `Object.defineProperty(document, 'hidden', { value: true }); document.dispatchEvent(new Event('visibilitychange'))`;

/** What each screen asks for in two seconds. Ticks run only in frames. A game in play shows that the count works. */
export async function benchRest({ browser, app, games: [{ id }] }) {
  const page = await browser.newPage({ baseURL: app, serviceWorkers: 'block' });
  await page.addInitScript(COUNT);
  async function play() {
    await openGame(page, id, { difficulty: 'easy' });
    await page.keyboard.press('Space');
    await expectPhase(page, 'playing');
  }
  const screens = {
    'A game in play': play,
    'The hall at rest': () => page.goto('').then(() => page.waitForTimeout(3000)),
    'A paused game': () => play().then(() => page.keyboard.press('Escape')),
    'A game in a hidden tab': () => play().then(() => page.evaluate(HIDE)),
  };
  const rows = [];
  for (const [name, open] of Object.entries(screens)) {
    await page.goto('about:blank');
    await open();
    await page.waitForTimeout(1500);
    await page.evaluate('counts = { frames: 0, copies: 0 }');
    await page.waitForTimeout(2000);
    const { frames, copies } = await page.evaluate('counts');
    rows.push({ Screen: name, 'Frames asked for': frames, 'Sprites drawn': copies });
  }
  await page.close();
  return [rows];
}
