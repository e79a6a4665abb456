import { readFileSync } from 'node:fs';

export const SMALL = { viewport: { width: 480, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const SLOWDOWN = 4;

/** A page in a new profile, with a DevTools session that counts thread time. */
export async function openPage(browser, options, slowdown = 1) {
  const page = await browser.newPage({ serviceWorkers: 'block', ...options });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return { page, session };
}

export const metric = async (session, name) =>
  (await session.send('Performance.getMetrics')).metrics.find((each) => each.name === name).value;

/** Waits without a locator: Playwright would run its own large script for one, in the page that is being measured. */
export const until = (page, selector, then = '') =>
  page.evaluate(`new Promise((resolve, reject) => {
    const deadline = performance.now() + 60000;
    (function look() {
      const found = document.querySelector(${JSON.stringify(selector)});
      if (found) resolve(void found${then});
      else if (performance.now() > deadline) reject(new Error(${JSON.stringify(`Nothing matched ${selector}`)}));
      else setTimeout(look, 20);
    })();
  })`);

/** Quits the run in play, and waits until it is saved. */
export async function quitRun(page) {
  await page.keyboard.press('Escape');
  await until(page, '[data-restart] + button', '.click()');
  await until(page, '[data-save=saved]');
}

/** What a page's main thread does while `work` goes on, and the id of its process. */
async function traceMain(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
  await work();
  await page.evaluate(`void performance.mark('this thread')`);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const main = traceEvents.find(({ name }) => name === 'this thread');
  return { pid: main.pid, tasks: traceEvents.filter(({ pid, tid }) => pid === main.pid && tid === main.tid) };
}

/** In ms. */
export const longestTask = async (page, work) =>
  (await traceMain(page, work)).tasks.reduce((most, { dur = 0 }) => Math.max(most, dur), 0) / 1000;

/** Gives a way to read the resident memory of a page's process, in MB, by Linux's account. */
export async function rendererScale(page) {
  const { pid } = await traceMain(page, () => {});
  return () => Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
}

export const titleOf = ({ info, encore }) => (encore ? info.modes[0].title() : info.title);

/** A ratio, in bold if it is over its target. */
export const against = (value, target, digits = 2) =>
  Number(value.toFixed(digits)) > target ? `**${value.toFixed(digits)}**` : value.toFixed(digits);
