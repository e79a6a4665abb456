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

/** Gives a way to read the resident memory of a page's process, in MB, by Linux's account. */
export async function rendererScale(page) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['blink.user_timing'] });
  await page.evaluate(`void performance.mark('this process')`);
  const { pid } = JSON.parse(await browser.stopTracing()).traceEvents.find(({ name }) => name === 'this process');
  return () => Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
}

export const titleOf = ({ info, encore }) => (encore ? info.modes[0].title() : info.title);

/** A ratio, in bold if it is over its target. */
export const against = (value, target, digits = 2) =>
  Number(value.toFixed(digits)) > target ? `**${value.toFixed(digits)}**` : value.toFixed(digits);

export const atLeast = (value, target) =>
  Number(value.toFixed(2)) < target ? `**${value.toFixed(2)}**` : value.toFixed(2);

/** This release's figure, and in brackets that of the one beside it. */
export const byRelease = (results, figure) =>
  results.map((each, i) => (i ? `(${figure(each)})` : figure(each))).join(' ');
