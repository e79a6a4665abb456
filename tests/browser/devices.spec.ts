import { tapAt } from '../../src/sim/input';
import { Pad } from '../../src/runtime/input/controls';
import { loadAll, setupFor } from '../tools/games';
import { backupOf, importFile, runToOffer } from '../tools/runs';
import {
  expect,
  expectPhase,
  fieldMapper,
  fingers,
  openGame,
  openOffer,
  PHONE,
  plugPad,
  savedResult,
  test,
  unfold,
} from './arcade';
import { controlFrames } from './frames';

const games = await loadAll();
const MAX_ROUNDS = 6;

const focusedName = (page) =>
  page.evaluate(() => document.activeElement.getAttribute('aria-label') ?? document.activeElement.textContent);

const named = (page, name) =>
  page.getByRole('link', { name, exact: true }).or(page.getByRole('button', { name, exact: true }));

const firstOffer = (page) => page.locator('[data-offer]').first();

const phaseOf = (page) => page.evaluate(() => document.querySelector('[data-phase]')?.dataset.phase);

const storedRun = (page, id) =>
  page.evaluate(
    (key) =>
      new Promise((resolve) => {
        indexedDB.open('highwater-arcade').onsuccess = ({ target }) => {
          target.result.transaction('runs').objectStore('runs').get(key).onsuccess = (event) =>
            resolve(event.target.result);
        };
      }),
    id,
  );

/** A place near the middle if a click there starts the game, or else the place that its bot clicks. */
function startingPlace(game, mode) {
  const state = game.start(setupFor(game, mode, 'hard', 'ends'));
  const middle = tapAt(game.field.width / 2, game.field.height * 0.7);
  const { pointerX, pointerY } = game.startsOn?.(state, middle) === false ? game.bot(state) : middle;
  return [pointerX, pointerY];
}

/** Each device's way to reach and choose a control by its name, to start and play, to pause, and to pick an offer. */
const HANDS = {
  async mouse(page) {
    const choose = (name) => named(page, name).click();
    async function play(clock, game) {
      const at = await fieldMapper(page, game.field);
      const { x, y } = at(...startingPlace(game, new URLSearchParams(page.url().split('?')[1]).get('mode')));
      await page.mouse.click(x, y);
      await clock.ticks(3);
      await page.mouse.move(x + 60, y - 60);
      await clock.ticks(6);
    }
    return { choose, play, pause: () => choose('Pause'), pick: () => firstOffer(page).click() };
  },
  async touch(page) {
    const touch = await fingers(page);
    const reach = (name) => named(page, name).tap({ trial: true });
    const choose = (name) => named(page, name).tap();
    async function play(clock, game) {
      const at = await fieldMapper(page, game.field);
      await touch.down(at(game.field.width / 2, game.field.height / 2));
      await clock.ticks(3);
      await touch.move(at(game.field.width * 0.6, game.field.height * 0.7));
      await clock.ticks(3);
      await touch.up();
    }
    return { reach, choose, play, pause: () => choose('Pause'), pick: () => firstOffer(page).tap() };
  },
  async keyboard(page) {
    async function reach(name) {
      for (let i = 0; i < 60 && (await focusedName(page)) !== name; i++) await page.keyboard.press('Tab');
      await expect(named(page, name)).toBeFocused();
    }
    const choose = (name) => reach(name).then(() => page.keyboard.press('Enter'));
    async function play(clock) {
      await page.keyboard.press('Space');
      await page.keyboard.down('ArrowRight');
      await clock.ticks(6);
      await page.keyboard.up('ArrowRight');
    }
    return { reach, choose, play, pause: () => page.keyboard.press('Escape'), pick: () => page.keyboard.press('1') };
  },
  async gamepad(page) {
    const pad = await plugPad(page);
    /** Steers focus towards the control, as a player looking at the screen would. */
    async function reach(name) {
      const target = named(page, name);
      for (let i = 0; i < 30 && (await focusedName(page)) !== name; i++) {
        const [dx, dy] = await target.evaluate((element) => {
          const [to, from] = [element, document.activeElement].map((each) => each.getBoundingClientRect());
          return [
            to.x + to.width / 2 - from.x - from.width / 2,
            to.top > from.bottom - 1 ? 1 : to.bottom < from.top + 1 ? -1 : 0,
          ];
        });
        await pad.press(dy > 0 ? Pad.down : dy < 0 ? Pad.up : dx > 0 ? Pad.right : Pad.left);
      }
      await expect(target).toBeFocused();
    }
    const choose = (name) => reach(name).then(() => pad.press(Pad.a));
    async function play(clock) {
      await pad.set(Pad.a, true);
      await pad.tilt(1, 0);
      await clock.ticks(6);
      await pad.set(Pad.a, false);
      await pad.tilt(0, 0);
    }
    const pick = () => pad.press(Pad.down).then(() => pad.press(Pad.a));
    return { reach, choose, play, pause: () => pad.press(Pad.start), pick };
  },
};

for (const [device, createHands] of Object.entries(HANDS)) {
  test.describe(`by ${device} alone`, () => {
    test.use({ reducedMotion: 'reduce', ...(device === 'touch' ? PHONE : { viewport: { width: 900, height: 600 } }) });

    for (const { name, info, game } of process.env.HIGHWATER_LONG ? games : []) {
      test(`every mode of ${name} plays to its own end`, async ({ page }) => {
        test.setTimeout(600_000);
        const clock = await controlFrames(page);
        const hands = await createHands(page);
        for (const { id: mode } of info.modes) {
          await openGame(page, info.id, { mode, difficulty: 'hard', seed: 'ends' });
          await clock.hold();
          while (/ready|playing/.test(await phaseOf(page))) {
            await hands.play(clock, game);
            await clock.ticks(150);
            if ((await page.locator('[data-offer]').count()) > 0) await hands.pick();
          }
          await clock.ticks(game.endingTicks);
          await clock.release();
          const { id, outcome } = await savedResult(page);
          expect(outcome).not.toBe('quit');
          expect(await storedRun(page, id)).toMatchObject({ mode, device });
        }
      });
    }

    // The games' own tests go everywhere by mouse.
    if (device === 'mouse') return;

    test('every game and encore is reached in the hall, and played to a saved result', async ({ page }) => {
      test.setTimeout(240_000);
      const clock = await controlFrames(page);
      const hands = await createHands(page);
      const doors = games.map(({ info, encore }) =>
        encore ? `Encore ${info.modes[0].title()}` : `Play ${info.title}, ${info.modes[0].title()}`,
      );
      await page.goto('#/');
      await page.waitForSelector('aside[aria-label=Notices]', { state: 'attached' });
      for (const door of doors) await hands.reach(door);
      await hands.choose(doors.at(-2));
      await expectPhase(page, 'ready');
      // From the hall an encore starts with its lesson, which has tests of its own.
      for (const { info, game } of games) {
        const [mode] = info.modes;
        await page.goto(`#/games/${info.id}/play?mode=${mode.id}`);
        await page.locator(`[data-game=${info.id}]`).waitFor();
        await expectPhase(page, 'ready');
        await clock.hold();
        for (let round = 0; round < MAX_ROUNDS && /ready|playing/.test(await phaseOf(page)); round++) {
          await hands.play(clock, game);
          await clock.ticks(10);
        }
        await clock.release();
        if ((await phaseOf(page)) === 'playing')
          await Promise.race([hands.pause(), page.waitForSelector('[data-outcome]')]);
        await page.waitForSelector('[data-phase=paused], [data-phase=over], [data-outcome]', { timeout: 5000 });
        if ((await phaseOf(page)) === 'paused') await hands.choose('Quit');
        const { id, ticks } = await savedResult(page);
        expect(ticks).toBeGreaterThan(10);
        expect(await storedRun(page, id)).toMatchObject({ game: info.id, mode: mode.id, device });
      }
    });

    test('an encore’s offer is picked', async ({ page }) => {
      const hands = await createHands(page);
      const run = runToOffer(games.find(({ encore }) => encore));
      await importFile(page, backupOf([run]));
      await openOffer(page, run);
      await hands.pick();
      await expect(page.locator('[data-offer]')).toHaveCount(0);
      await expectPhase(page, 'playing');
    });
  });
}

test('a pad changes options and sliders, goes back, plays again, and pauses when it is unplugged', async ({ page }) => {
  const pad = await plugPad(page);
  await page.goto(`#/games/${games[0].id}/options`);
  await page.waitForSelector('aside[aria-label=Notices]', { state: 'attached' });
  await page.getByRole('slider', { name: 'Music' }).focus();
  await pad.press(Pad.left);
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('55');
  await pad.press(Pad.up);
  await pad.press(Pad.a);
  await expect(page.getByLabel('Sound on')).not.toBeChecked();
  await pad.press(Pad.b);
  await expect(page.getByRole('link', { name: 'Play', exact: true })).toBeFocused();
  await pad.press(Pad.a);
  await expect(page.getByText('Press A to start')).toBeVisible();
  await pad.press(Pad.a);
  await expectPhase(page, 'playing');
  await page.evaluate(() => dispatchEvent(new Event('gamepaddisconnected')));
  await expectPhase(page, 'paused');
  await page.getByRole('button', { name: 'Quit' }).focus();
  // Sooner than this, a press would count as going on from the one that started the run.
  await page.waitForTimeout(600);
  await pad.press(Pad.a);
  await expect(page.getByRole('button', { name: 'Play again' })).toBeFocused();
  await pad.press(Pad.a);
  await expectPhase(page, 'ready');
});

test('a pad’s button is remapped by the pad, and a clash is caught', async ({ page }) => {
  const pad = await plugPad(page);
  await page.goto('#/settings');
  await unfold(page, 'Keys');
  await page.waitForSelector('aside[aria-label=Notices]', { state: 'attached' });
  for (const [button, said] of [
    [Pad.b, 'B is already used for “Right belt”'],
    [Pad.lb, '“Left belt” is now LB'],
  ]) {
    await page.getByRole('button', { name: /Left belt button/ }).focus();
    await pad.press(Pad.a);
    await expect(page.getByText('Press a button…')).toBeVisible();
    await pad.press(button);
    await expect(page.getByText(said)).toBeVisible();
  }
});
