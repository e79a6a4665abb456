// Screenshots of one game's every screen, at laptop and phone size: npm run shots -- <game> [mode] [difficulty] [ticks…]
// An encore is played through: npm run shots -- <encore> [difficulty]
// Stops of the Trail: npm run shots -- trail [game or stop…]
import { mkdirSync, rmSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { endingTicksOf, isTriumph } from '../../src/runtime/finale';
import { IDLE } from '../../src/sim/input';
import { openGame, PHONE } from '../browser/arcade';
import { autoplay } from '../browser/autoplay';
import { controlFrames } from '../browser/frames';
import { launchOptions } from './find-browser';
import { loadAll } from './games';
import { playEncore } from './play-encore';
import { startHost } from './static-host';
import { shootStops } from './stop-shots';
import { loadStops } from './stops';

const [name, ...rest] = process.argv.slice(2);
if (!name) throw new Error('Usage: npm run shots -- <game> [mode] [difficulty] [ticks…], or <encore> [difficulty]');
if (name === 'trail') {
  await shootStops(await loadStops(rest));
  process.exit();
}
const [part] = await loadAll([name]);
const { id, info, game, encore } = part;
const [mode = info.modes[0].id, difficulty = 'normal', ...tickList] = encore ? [name, ...rest] : rest;
if (!info.modes.some((each) => each.id === mode))
  throw new Error(`${name} has no mode called ${mode}. An encore goes by its own name: npm run shots -- <encore>`);
const setup = { mode, difficulty, seed: 'shots' };
const moments = tickList.length > 0 ? tickList.map(Number) : [300, 1500];
const folder = `.output/shots/${name}`;
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

/** The bot plays until the last picture of play, and then lets go. */
async function playOriginal(page, clock, shoot) {
  let playing = true;
  const play = await autoplay(page, clock, game, { ...setup, decide: (state) => (playing ? game.bot(state) : IDLE) });
  for (const ticks of moments) {
    const { state } = await play(ticks);
    if (!state.outcome) await shoot(`play-${ticks}`);
  }
  playing = false;
  return play(moments.at(-1) + 7200);
}

const host = await startHost();
const browser = await chromium.launch(launchOptions());
for (const [size, options] of Object.entries({ laptop: { viewport: { width: 1280, height: 800 } }, phone: PHONE })) {
  const page = await browser.newPage({ ...options, baseURL: host.url, serviceWorkers: 'block' });
  page.on('pageerror', (error) => console.error(error));
  const clock = await controlFrames(page);
  async function shoot(title, waitMs = 0) {
    await page.waitForTimeout(waitMs);
    await page.screenshot({ path: `${folder}/${size}-${title}.png`, fullPage: true });
  }
  for (const screen of ['', 'how-to-play', 'options', game.menu.levelSelect && 'levels', 'look']) {
    if (typeof screen !== 'string') continue;
    await page.goto(`#/games/${id}/${screen}${encore ? `?mode=${mode}` : ''}`);
    await page.waitForSelector('h1');
    await shoot(screen || 'menu', 900);
  }
  await openGame(page, id, setup);
  await shoot('ready', 400);
  const run = await (encore ? playEncore(page, clock, shoot, part, setup) : playOriginal(page, clock, shoot));
  if (run.state.outcome) {
    const title = isTriumph(run.state) ? 'finale' : `ending-${run.state.outcome}`;
    for (const quarter of [1, 2, 3]) {
      await clock.ticks(Math.floor(endingTicksOf(game, run.state) / 4));
      await shoot(`${title}-${quarter}`);
    }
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
