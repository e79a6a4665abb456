// Screenshots of one game's every screen, at laptop and phone size: npm run shots -- <game> [mode] [difficulty] [ticks…]
import { mkdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findGame } from '../../src/games/catalog';
import { IDLE } from '../../src/sim/input';
import { openGame, PHONE } from '../browser/arcade';
import { autoplay } from '../browser/autoplay';
import { controlFrames } from '../browser/frames';
import { launchOptions } from './find-browser';
import { startHost } from './static-host';

const [id, modeId, difficulty = 'normal', ...tickList] = process.argv.slice(2);
const info = findGame(id);
if (!info) throw new Error('Usage: npm run shots -- <game> [mode] [difficulty] [ticks…]');
const { game } = await info.load();
const mode = modeId ?? info.modes[0].id;
const moments = tickList.length > 0 ? tickList.map(Number) : [300, 1500];
const folder = `.output/shots/${id}`;
mkdirSync(folder, { recursive: true });

const host = await startHost();
const browser = await chromium.launch(launchOptions());
for (const [size, options] of Object.entries({ laptop: { viewport: { width: 1280, height: 800 } }, phone: PHONE })) {
  const page = await browser.newPage({ ...options, baseURL: host.url, serviceWorkers: 'block' });
  page.on('pageerror', (error) => console.error(error));
  const clock = await controlFrames(page);
  async function shoot(name, waitMs = 0) {
    await page.waitForTimeout(waitMs);
    await page.screenshot({ path: `${folder}/${size}-${name}.png`, fullPage: true });
  }
  for (const screen of ['', 'how-to-play', 'options', game.levelSelect && 'levels', game.wardrobe && 'look']) {
    if (typeof screen !== 'string') continue;
    await page.goto(`#/games/${id}/${screen}`);
    await page.waitForSelector('h1');
    await shoot(screen || 'menu', 900);
  }
  await openGame(page, id, { mode, difficulty, seed: 'shots' });
  await shoot('ready', 400);
  // The bot plays until the last picture of play, and then lets go.
  let playing = true;
  const play = await autoplay(page, clock, game, {
    mode,
    difficulty,
    seed: 'shots',
    decide: (state) => (playing ? game.bot(state) : IDLE),
  });
  for (const ticks of moments) {
    const { state } = await play(ticks);
    if (!state.outcome) await shoot(`play-${ticks}`);
  }
  playing = false;
  const run = await play(moments.at(-1) + 7200);
  if (run.state.outcome) {
    await clock.ticks(Math.floor(game.endingTicks * 0.6));
    await shoot(`ending-${run.state.outcome}`);
    await clock.release();
  } else {
    await clock.release();
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Quit' }).click();
  }
  await page.waitForSelector('[data-save=saved]');
  await shoot(`result-${run.state.outcome ?? 'quit'}`, 1500);
  await page.goto('#/');
  await shoot('hall', 1500);
  await page.close();
}
await browser.close();
await host.stop();
console.log(`Written to ${folder}`);
