import { median } from '../tools/games';
import { openScene, scenesOf } from './live';
import { openPage, PHONE, SLOWDOWN, titleOf } from './pages';

const TAPS = 7;

// A tap is answered by the first frame whose tick is given its press. A message posted there arrives once that frame
// has been painted and handed on. The bot goes on playing, so that the run lasts.
const WATCH = `{
  const bot = feed, { port1, port2 } = new MessageChannel();
  let down, frames, frameAt;
  window.answers = [];
  addEventListener('pointerdown', (event) => ([down, frames] = [event.timeStamp, 0]), true);
  port1.onmessage = ({ data }) => answers.push({ ms: performance.now() - data.down, frames: data.frames });
  window.feed = (tick, input) => {
    if (frameAt !== document.timeline.currentTime) frames++;
    frameAt = document.timeline.currentTime;
    if (down && input.pressed & 64) port2.postMessage({ down, frames });
    return bot(tick);
  };
}`;

/** Real touches on the phone profile, early in a run. */
export async function benchLatency({ browser, fed, games }) {
  const baseURL = await fed();
  const rows = [];
  for (const loaded of games) {
    const { page } = await openPage(browser, { ...PHONE, baseURL }, SLOWDOWN);
    await openScene(page, scenesOf(loaded).first);
    await page.evaluate(`${WATCH}; window.started = reached(20); 0`);
    await page.keyboard.press('Space');
    await page.evaluate('started');
    for (let tap = 0; tap < TAPS; tap++) {
      await page.touchscreen.tap(195, 450);
      await page.waitForTimeout(90);
    }
    const answers = await page.evaluate('answers');
    await page.close();
    const ms = answers.map((answer) => answer.ms);
    rows.push({
      Game: titleOf(loaded),
      'Taps answered': `${answers.length} of ${TAPS}`,
      'Median, ms': median(ms).toFixed(0),
      'Worst, ms': Math.max(...ms).toFixed(0),
      'Frames, at worst (1)': Math.max(...answers.map(({ frames }) => frames)),
    });
  }
  return [rows];
}
