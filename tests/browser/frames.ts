/**
 * Puts the test in charge of the page's frames, so that real input lands on a known tick however busy the machine is.
 * Call it before opening a page. Frames run freely until `hold`, and again after `release`.
 */
export async function controlFrames(page) {
  // Hit-stop would put ticks off, so the player has turned it off with the shake, unless a test has said otherwise.
  await page.addInitScript(() => {
    try {
      const settings = JSON.parse(localStorage.getItem('highwater:settings') ?? '{}');
      localStorage.setItem('highwater:settings', JSON.stringify({ shake: false, ...settings }));
    } catch {
      // Some tests block or damage the storage.
    }
  });
  // Under tsx, named functions come wrapped in this helper, which the page does not have.
  await page.addInitScript('window.__name = (fn) => fn');
  await page.addInitScript(() => {
    const realRequest = requestAnimationFrame.bind(window);
    let waiting = new Map();
    let due = new Map();
    let nextId = 1;
    let nowMs = 0;
    let lastRealMs = 0;
    let held = false;
    function frame(elapsedMs) {
      nowMs += elapsedMs;
      due = waiting;
      waiting = new Map();
      for (const callback of due.values()) callback(nowMs);
    }
    realRequest(function free(realMs) {
      realRequest(free);
      if (!held) frame(realMs - lastRealMs);
      lastRealMs = realMs;
    });
    window.requestAnimationFrame = (callback) => waiting.set(nextId, callback) && nextId++;
    window.cancelAnimationFrame = (id) => void (waiting.delete(id) || due.delete(id));
    window.holdFrames = (hold) => void (held = hold);
    /** Turns painting on the field off, which is most of a frame's cost. Returns how to turn it on again. */
    window.stopPainting = () => {
      const ctx = document.querySelector('[data-phase] canvas')?.getContext('2d') ?? {};
      const names = ['drawImage', 'fill', 'fillRect', 'fillText', 'stroke', 'strokeText'].filter(
        (name) => !Object.hasOwn(ctx, name),
      );
      for (const name of names) ctx[name] = () => {};
      return () => names.forEach((name) => delete ctx[name]);
    };
    window.runFrames = async (count, elapsedMs) => {
      for (let left = count - 1; left >= 0; left--) {
        // The page shows only the last of these frames.
        const paintAgain = left > 0 && window.stopPainting();
        frame(elapsedMs);
        if (paintAgain) paintAgain();
        // Lets React commit between frames, as it would between real ones.
        await Promise.resolve();
      }
    };
  });
  const run = (count, elapsedMs) => page.evaluate((args) => window.runFrames(...args), [count, elapsedMs]);
  return {
    hold: () => page.evaluate(() => window.holdFrames(true)),
    release: () => page.evaluate(() => window.holdFrames(false)),
    /** Runs frames at a screen's refresh rate. */
    frames: (count, perSecond = 60) => run(count, 1000 / perSecond),
    /** Runs `work` with nothing painted on the field, and then paints it. */
    async unpainted(work) {
      const paintAgain = await page.evaluateHandle(() => window.stopPainting());
      const result = await work();
      await paintAgain.evaluate((call) => call());
      await run(1, 0);
      // A phone's surround follows the field's edges slowly, and needs frames to catch up.
      await run(150, 0);
      return result;
    },
    /** Runs exactly this many ticks, drawing as few frames as the catch-up limit allows. */
    async ticks(count) {
      if (count >= 5) await run(Math.floor(count / 5), 5000 / 60);
      if (count % 5) await run(1, ((count % 5) * 1000) / 60);
    },
  };
}
