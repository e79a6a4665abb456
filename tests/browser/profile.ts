import { chromium } from '@playwright/test';
import { launchOptions } from '../tools/find-browser';

/** A browser of its own on the test's profile folder, which outlasts it. */
export async function openProfile(testInfo, baseURL, options = {}) {
  const context = await chromium.launchPersistentContext(testInfo.outputPath('profile'), {
    ...launchOptions(),
    baseURL,
    ...options,
  });
  return { context, page: await context.newPage() };
}

/** Ends the browser as a crash would, with no chance to write anything. */
export async function killBrowser(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = new Promise((resolve) => context.on('close', resolve));
  for (const { id } of processInfo.toSorted((a, b) => (b.type === 'browser') - (a.type === 'browser'))) {
    try {
      process.kill(id, 'SIGKILL');
    } catch {
      // It went with its parent.
    }
  }
  await closed;
}
