import { test as base, expect } from '@playwright/test';
import { startHost } from '../tools/static-host';
import { startDriver } from './driver';

export const ESCAPE = '\uE00C';

const retry = (work) => expect(work).toPass({ timeout: 45_000, intervals: [100] });

/** Opens a browser with empty storage. A selector is CSS, or XPath if it starts with a slash. */
async function openWindow(driver, baseUrl) {
  // Without a binary, the driver starts the MiniBrowser that it was packaged with.
  // It would wait for ever for a load after a change of the hash alone, so the waiting is done here.
  const capabilities = { alwaysMatch: { pageLoadStrategy: 'none' } };
  const { sessionId } = await driver.send('POST', '/session', { capabilities });
  const get = (path) => driver.send('GET', `/session/${sessionId}${path}`);
  const post = (path, body = {}) => driver.send('POST', `/session/${sessionId}${path}`, body);
  const evaluate = (work, ...args) => post('/execute/sync', { script: `return (${work})(...arguments)`, args });
  async function onElement(selector, work) {
    let result;
    await retry(async () => {
      const found = await post('/element', { using: selector[0] === '/' ? 'xpath' : 'css selector', value: selector });
      result = await work(`/element/${Object.values(found)[0]}`);
    });
    return result;
  }
  await post('/window/rect', { width: 860, height: 700 });
  return {
    async goto(address) {
      const url = new URL(address, baseUrl).href;
      await post('/url', { url });
      await retry(async () => expect(await evaluate(() => location.href)).toBe(url));
    },
    async reload() {
      await evaluate(() => void (window.left = true));
      await post('/refresh');
      await retry(async () => expect(await evaluate(() => 'left' in window)).toBe(false));
    },
    url: () => get('/url'),
    screenshot: () => get('/screenshot'),
    evaluate,
    waitFor: (selector) => onElement(selector, () => {}),
    attribute: (selector, name) => onElement(selector, (element) => get(`${element}/attribute/${name}`)),
    value: (selector) => onElement(selector, (element) => get(`${element}/property/value`)),
    type: (selector, text) => onElement(selector, (element) => post(`${element}/value`, { text })),
    click: (name) =>
      onElement(`//*[self::a or self::button][normalize-space()="${name}" or @aria-label="${name}"]`, (element) =>
        post(`${element}/click`),
      ),
    press(value) {
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value }));
      return post('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    close: () => driver.send('DELETE', `/session/${sessionId}`),
  };
}

export const test = base.extend({
  driver: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const driver = await startDriver();
      await provide(driver);
      await driver.stop();
    },
    { scope: 'worker' },
  ],
  /** Holds back the fonts until it resolves. */
  // oxlint-disable-next-line no-empty-pattern -- As above.
  fonts: ({}, provide) => provide({ allowed: Promise.resolve() }),
  async webkit({ driver, fonts }, provide) {
    const host = await startHost(undefined, 0, (url) => url.endsWith('.woff2') && fonts.allowed);
    const webkit = await openWindow(driver, host.url);
    await provide(webkit);
    await webkit.close();
    await host.stop();
  },
});
