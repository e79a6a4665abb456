// Replays every golden run in four engines and compares them, then plays a run in Firefox: npm run test:engines
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { catalog } from '../../src/games/catalog';
import { launchOptions, onPath } from '../tools/find-browser';
import { startHost } from '../tools/static-host';
import { installPackages } from '../tools/system-packages';
import { bundleGolden, inNode } from './bundle';

function program(setting, names, packages) {
  const find = () => process.env[setting] || onPath(...names);
  if (!find()) packages.some((name) => installPackages(name));
  return find() || assert.fail(`${names[0]} is not installed. Install it, or set ${setting} to its path.`);
}

async function using(browser, work) {
  try {
    return await work(await browser.newPage());
  } finally {
    await browser.close();
  }
}

async function playInFirefox(page) {
  const host = await startHost();
  const [{ id }] = catalog;
  await page.goto(`${host.url}#/games/${id}/play`);
  await page.waitForSelector('[data-phase=ready]');
  await page.click('[data-phase] canvas');
  await page.waitForSelector('[data-save=saved]', { timeout: 120_000 });
  const run = (await page.evaluate('location.hash')).split('/').at(-1);
  await page.evaluate(`location.hash = '/leaderboards/${id}'`);
  await page.waitForSelector(`tr[data-run="${run}"]`);
  await page.reload();
  await page.waitForSelector(`tr[data-run="${run}"]`);
  await host.stop();
  console.log('Firefox: a run was played, saved, and found after a reload.');
}

const script = await bundleGolden();
const ENGINES = {
  Node: () => inNode(script),
  Chromium: async () => using(await chromium.launch(launchOptions()), (page) => page.evaluate(script)),
  async Firefox() {
    const executablePath = program('HIGHWATER_FIREFOX', ['firefox-esr', 'firefox'], ['firefox-esr', 'firefox']);
    return using(await puppeteer.launch({ browser: 'firefox', executablePath }), async (page) => {
      const lines = await page.evaluate(script);
      await playInFirefox(page);
      return lines;
    });
  },
  JavaScriptCore() {
    const jsc = program('HIGHWATER_JSC', ['jsc'], ['libjavascriptcoregtk-4.0-bin', 'libjavascriptcoregtk-bin']);
    mkdirSync('.output', { recursive: true });
    writeFileSync('.output/golden.js', `print(JSON.stringify(${script}));`);
    return JSON.parse(execFileSync(jsc, ['.output/golden.js'], { encoding: 'utf8' }));
  },
};

let first;
for (const [name, run] of Object.entries(ENGINES)) {
  const lines = await run();
  assert.ok(lines.length > 0);
  assert.deepEqual(
    lines.filter((line) => !line.endsWith(' as released')),
    [],
  );
  assert.deepEqual(lines, (first ??= lines));
  console.log(`${name}: ${lines.length} golden runs give their released results and the same states.`);
}
