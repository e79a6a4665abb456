// Makes sure that the browser tests have a browser, or fails. They are never skipped.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { findBrowser, HEADLESS_SHELL, testLaunchOptions } from './find-browser';
import { installPackages, run } from './system-packages';

if (!findBrowser()) {
  console.log('No Chrome, Chromium or Edge was found. Installing Chromium from the system’s packages…');
  if (installPackages('chromium')) installPackages(HEADLESS_SHELL);
}
if (!findBrowser()) {
  console.log('That did not work. Trying Playwright’s download…');
  run(process.execPath, createRequire(import.meta.url).resolve('@playwright/test/cli'), 'install', 'chromium');
}
if (!findBrowser()) {
  console.error(
    'The browser tests cannot run. Install Chrome, Chromium or Edge, or set HIGHWATER_BROWSER to its path.',
  );
  process.exit(1);
}
// Linux may lack a face for a script, and text is then measured as boxes. Other systems have no `fc-list`, and have both.
for (const [language, fonts] of Object.entries({ 'zh-cn': 'fonts-wqy-microhei', ar: 'fonts-dejavu-core' }))
  if (spawnSync('fc-list', [`:lang=${language}`]).stdout?.length === 0 && !installPackages(fonts)) {
    console.error(`The browser tests need a font for ${language}, such as Debian’s ${fonts}.`);
    process.exit(1);
  }
console.log(`Browser tests use ${testLaunchOptions().executablePath}`);
