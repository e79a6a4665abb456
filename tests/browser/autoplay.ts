import { Button, isTap, Pointer, pointAt, tapAt, toInput } from '../../src/sim/input';
import { asksToFinish, pickInput } from '../../src/sim/offers';
import { questionOf, startRun, stepRun } from '../../src/sim/run';
import { currentPreset } from '../../src/sim/tuning';
import { FINALE_TICKS } from '../../src/runtime/finale';
import { bindActions } from '../../src/runtime/input/controls';
import { fieldMapper } from './arcade';

/**
 * Plays an open, ready game with the real mouse and keyboard. The same rules run here as a twin, fed what the page is
 * sent, and `decide(state)` gives the next input; by default it is the game's own bot. Needs `controlFrames`, and a
 * seed in the address. Returns `play(untilTicks, stopsAt)`, which plays until that tick or until `stopsAt(state)`, and
 * resolves to the twin run; frames stay held afterwards. Offers are picked by a click on their buttons.
 */
export async function autoplay(
  page,
  clock,
  game,
  { mode, difficulty = 'normal', seed, decide = (state) => game.bot(state), every = 3 },
) {
  const run = startRun(game, { mode, seed, tuning: currentPreset(game.tuning, difficulty) });
  const controls = game.controls(mode);
  const actions = bindActions(controls, {});
  const follows = controls.pointer === 'aim' || controls.pointer === 'steer';
  const toPage = await fieldMapper(page, game.field);
  const viewport = page.viewportSize();
  let place = null;
  let held = 0;
  let owedTicks = 0;
  let resumed = 0;
  await clock.hold();

  /** Ticks in which nothing changes are run together, just before the next event. */
  async function send(event) {
    await clock.ticks(owedTicks);
    owedTicks = 0;
    await event?.();
  }
  async function moveTo({ pointerX, pointerY }) {
    const at = toPage(pointerX, pointerY);
    if (at.x < 0 || at.y < 0 || at.x >= viewport.width || at.y >= viewport.height) return;
    if (place?.pointerX !== pointerX || place?.pointerY !== pointerY) await send(() => page.mouse.move(at.x, at.y));
    place = pointAt(pointerX, pointerY);
  }
  async function pressKeys(wish) {
    let pressed = 0;
    for (const { bit, keys, hold } of actions) {
      const wanted = hold ? (wish.held | wish.pressed) & bit : 0;
      // One press a tick, as the page takes them.
      if (wanted && !(held & bit) && !pressed) {
        await send(() => page.keyboard.down(keys[0]));
        held |= pressed = bit;
      } else if (!wanted && held & bit) {
        await send(() => page.keyboard.up(keys[0]));
        held &= ~bit;
      } else if (wish.pressed & bit && !pressed) {
        await send(async () => {
          if (held & bit) await page.keyboard.up(keys[0]);
          await (hold ? page.keyboard.down(keys[0]) : page.keyboard.press(keys[0]));
        });
        pressed = bit;
      }
    }
    const steers = pressed & (Button.left | Button.right | Button.up | Button.down);
    if (pressed && (steers || controls.pointer !== 'steer')) place = null;
    return pressed;
  }

  async function pick({ choices }, wish) {
    const { id } = choices.find((_, i) => wish.pressed & pickInput(i).pressed) ?? choices[0];
    if (asksToFinish(run.state.offers)) owedTicks += FINALE_TICKS;
    await send(() => page.locator(`[data-offer="${id}"]`).click());
    stepRun(run, wish);
    resumed = Button.resumed;
    if (!follows || run.state.outcome) return;
    // The click took the mouse away from where it was steering.
    const back = place ?? pointAt(game.field.width / 2, game.field.height / 2);
    place = null;
    await moveTo(back);
  }

  return async function play(untilTicks = Infinity, stopsAt = (_state) => false) {
    while (!run.state.outcome && run.ticks < untilTicks) {
      const wish = toInput(decide(run.state));
      const question = questionOf(run.state);
      if (question) {
        await pick(question, wish);
        if (stopsAt(run.state)) break;
        continue;
      }
      let pressed = 0;
      if (wish.pressed & Button.pointer) {
        await moveTo(isTap(wish) ? wish : tapAt(game.field.width / 2, game.field.height / 2));
        await send(async () => {
          await page.mouse.down();
          await page.mouse.up();
        });
        pressed = Button.pointer;
        if (controls.pointer === 'button' || controls.pointer === 'hold') place = null;
      } else {
        if (follows && wish.pointer === Pointer.place && run.ticks % every === 0) await moveTo(wish);
        pressed = await pressKeys(wish);
      }
      if (run.ticks === 0 && !pressed) {
        await page.keyboard.press('Space');
        pressed = Button.action;
        if (controls.pointer !== 'steer') place = null;
      }
      stepRun(run, toInput({ ...place, held, pressed: pressed | resumed }));
      resumed = 0;
      owedTicks++;
      if (stopsAt(run.state)) break;
    }
    await send();
    return run;
  };
}
