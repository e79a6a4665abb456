import { mkdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { fromBase64 } from '../../src/formats/base64';
import { encodeCode } from '../../src/formats/challenge-code';
import { readReplay } from '../../src/sim/replay';
import { startRun, stepRecorded } from '../../src/sim/run';
import { expectPhase, PHONE } from '../browser/arcade';
import { readStopRuns } from '../golden/stops';
import { launchOptions } from './find-browser';
import { startHost } from './static-host';
import { stopSetup } from './stops';

const FOLDER = '.output/shots/trail';

/** In a lesson, as each move is about to be made, and its end. Otherwise three moments of play. */
function momentsOf(stop, { replay, result }) {
  if (stop.kind !== 'lesson') return [0.2, 0.55, 0.9].map((share) => Math.round(share * result.ticks));
  const [run, reader] = [startRun(stop.logic, stopSetup(stop, 'normal')), readReplay(fromBase64(replay))];
  const waits = new Map();
  while (stepRecorded(run, reader))
    if (run.state.phase === 'waiting')
      waits.set(run.state.move, run.state.phaseTicks === 12 ? run.ticks : (waits.get(run.state.move) ?? run.ticks));
  return [...waits.values()].slice(1).concat(result.ticks);
}

/** Each stop's ready screen on a phone, and moments from the replay of its golden run on Normal. */
export async function shootStops(stops) {
  mkdirSync(FOLDER, { recursive: true });
  const [host, browser] = [await startHost(), await chromium.launch(launchOptions())];
  const page = await browser.newPage({ ...PHONE, baseURL: host.url, serviceWorkers: 'block' });
  page.on('pageerror', (error) => console.error(error));
  await page.addInitScript('delete window.AudioBuffer; delete window.AudioContext');
  for (const stop of stops) {
    await page.goto(`#/trail/${stop.id}`);
    await expectPhase(page, 'ready');
    await page.waitForTimeout(700);
    await page.screenshot({ path: `${FOLDER}/${stop.id}-0.png` });
    const golden = readStopRuns(stop).normal;
    if (!golden) continue;
    const { mode, seed } = stopSetup(stop, 'normal');
    const run = { ...golden.result, seed, device: 'touch' };
    const payload = { game: stop.game, mode, rules: 1, tuning: 'normal.1', name: '', run };
    await page.goto(`#/challenge/${encodeCode({ payload, replay: fromBase64(golden.replay) })}/replay`);
    for (const [i, tick] of momentsOf(stop, golden).entries()) {
      await page.getByRole('slider', { name: 'Position' }).fill(`${tick}`);
      await page.waitForTimeout(150);
      await page.screenshot({ path: `${FOLDER}/${stop.id}-${i + 1}.png` });
    }
  }
  await browser.close();
  await host.stop();
  console.log(`Written to ${FOLDER}`);
}
