import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

export const HEADLESS_SHELL = 'chromium-headless-shell';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
  'microsoft-edge-stable',
  'msedge',
];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  '/opt/google/chrome/chrome',
  '/opt/microsoft/msedge/msedge',
  '/snap/bin/chromium',
  ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA]
    .filter((folder) => folder !== undefined)
    .flatMap((folder) => [
      join(folder, 'Google/Chrome/Application/chrome.exe'),
      join(folder, 'Microsoft/Edge/Application/msedge.exe'),
    ]),
];

export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find((path) => existsSync(path));
}

/** An installed Chrome, Chromium or Edge: by the setting, on PATH, in the usual places, or Playwright's own. */
export function findBrowser() {
  const setting = process.env.HIGHWATER_BROWSER;
  if (setting && !existsSync(setting)) throw new Error(`HIGHWATER_BROWSER is set to ${setting}, which does not exist.`);
  return setting || onPath(...NAMES) || [...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path));
}

const FEATURES_OFF = [
  // The address bar's pop-ups are pages of their own, which cost each window a second of processor time.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup',
  // Chromium reads only the last such list, so Playwright's is repeated.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable',
  'LensOverlay,MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning',
  'AvoidCorsURLLoaderRestartOnRedirect,TcpPortRandomizationWin,OptimizationHints,NetworkTimeServiceQuerying',
  'AimEnabled,PreconnectToSearch,msForceBrowserSignIn,msEdgeUpdateLaunchServicesPreferredVersion',
];

export const launchOptions = () => ({
  executablePath: findBrowser(),
  args: ['--disable-gpu', '--disable-quic', `--disable-features=${FEATURES_OFF.join()}`],
});

/** Chromium's headless shell has no window of its own to paint, so the tests, which open many, prefer it. */
export function testLaunchOptions() {
  const shell = process.env.HIGHWATER_BROWSER ? undefined : onPath(HEADLESS_SHELL);
  const { executablePath, args } = launchOptions();
  // A test's page is gone before V8's top compiler has paid for itself.
  return { executablePath: shell ?? executablePath, args: [...args, '--js-flags=--no-turbofan', '--in-process-gpu'] };
}
