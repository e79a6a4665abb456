import { scatter } from '../../src/runtime/drawing';

const TAPS = 20;

// A touch is answered by the first frame whose tick is given its press. A message posted there arrives once that frame
// has been painted and handed on. The bot goes on playing, so that the run lasts.
const WATCH = `{
  const bot = feed, { port1, port2 } = new MessageChannel();
  let down;
  window.answers = [];
  onpointerdown = (event) => void (down = event.timeStamp);
  port1.onmessage = ({ data }) => answers.push(performance.now() - data);
  window.feed = (tick, input) => {
    if (down && input.pressed) port2.postMessage(down), (down = undefined);
    return bot(tick);
  };
}`;

/** Gives the bare canvas a `feed` of its own, which it asks after each frame. */
export const BARE_FEED = `{
  let pressed = 0;
  window.feed = () => {};
  addEventListener('pointerdown', () => (pressed = 1));
  requestAnimationFrame(function frame() {
    requestAnimationFrame(frame);
    feed(0, { pressed });
    pressed = 0;
  });
}`;

/** The ms from each of some real touches to the frame that shows it. They come at uneven times, as a player's do. */
export async function timeTouches(page) {
  await page.evaluate(WATCH);
  for (let tap = 1; tap <= TAPS; tap++) {
    await page.touchscreen.tap(195, 450);
    await page.waitForTimeout(40 + 34 * scatter(tap));
  }
  return page.evaluate('answers');
}
