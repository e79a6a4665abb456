import { test as base, expect } from '@playwright/test';
import { startHost } from '../tools/static-host';
import { startDriver } from './driver';

export const ESCAPE = '\uE00C';

const retry = (work) => expect(work).toPass({ timeout: 45_000, intervals: [100] });

/** Opens a browser with empty storage. A selector is CSS, or XPath if it starts with a slash. */
async function openWindow(driver, baseUrl) {
  // Without a binary, the driver starts the MiniBrowser that it was packaged with.
  const capabilities = { alwaysMatch: { pageLoadStrategy: 'eager' } };
  const { sessionId } = await driver.send('POST', '/session', { capabilities });
  const get = (path) => driver.send('GET', `/session/${sessionId}${path}`);
  const post = (path, body = {}) => driver.send('POST', `/session/${sessionId}${path}`, body);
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
    goto: (address) => post('/url', { url: new URL(address, baseUrl).href }),
    reload: () => post('/refresh'),
    back: () => post('/back'),
    url: () => get('/url'),
    screenshot: () => get('/screenshot'),
    evaluate: (work, ...args) => post('/execute/sync', { script: `return (${work})(...arguments)`, args }),
    waitFor: (selector) => onElement(selector, () => {}),
    attribute: (selector, name) => onElement(selector, (element) => get(`${element}/attribute/${name}`)),
    value: (selector) => onElement(selector, (element) => get(`${element}/property/value`)),
    type: (selector, text) => onElement(selector, (element) => post(`${element}/value`, { text })),
    click: (name) =>
      onElement(`//*[self::a or self::button][normalize-space()="${name}"]`, (element) => post(`${element}/click`)),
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
