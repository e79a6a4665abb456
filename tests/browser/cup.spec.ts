import { expect, expectPhase, PHONE, stat, stored, test, watch, unfold } from './arcade';
import { controlFrames } from './frames';

const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Opens a screen that deals a seed as it appears, with the same seed every time: on some, a run ends before a test is done with it. */
async function withFixedDeal(page, open) {
  await page.evaluate(() => void (crypto.getRandomValues = (bytes) => bytes.fill(1)));
  await open();
  await page.evaluate(() => delete crypto.getRandomValues);
}

async function startCup(page, names, event) {
  await page.goto('#/settings');
  await withFixedDeal(page, async () => {
    await page.goto('#/cup');
    await button(page, 'Add player').waitFor();
  });
  for (const name of names) {
    await page.getByLabel("Player's name").fill(name);
    await button(page, 'Add player').click();
  }
  await page.locator('summary').click();
  for (const i of [1, 2, 3]) await page.getByLabel(`Event ${i}`).selectOption(event);
  await button(page, 'Start the cup').click();
}

async function expectReplays(page, clock, runs) {
  for (const { id, score, ticks } of runs) {
    await page.goto(`#/runs/${id}/replay`);
    expect(await watch(page, clock)).toEqual({ score, ticks });
  }
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('three players finish a cup by touch, through a reload in a turn and one between turns', async ({ page }) => {
    const clock = await controlFrames(page);
    await startCup(page, ['Ann', 'Bo', 'Cy'], 'crack-the-egg classic');
    for (let turn = 0; turn < 9; turn++) {
      await expect(page.getByRole('heading', { name: `${['Ann', 'Bo', 'Cy'][turn % 3]} is next` })).toBeVisible();
      if (turn === 4) await page.reload();
      await button(page, 'Next turn').tap();
      await expectPhase(page, 'ready');
      await clock.hold();
      await page.touchscreen.tap(8, 700);
      await clock.ticks([200, 480, 340][turn % 3]);
      if (turn === 1) {
        const ticks = await stat(page, 'ticks');
        await page.reload();
        await expectPhase(page, 'paused');
        expect(await stat(page, 'ticks')).toBe(ticks);
      } else {
        await clock.release();
        await button(page, 'Pause').tap();
      }
      await button(page, 'Quit').tap();
    }
    await expect(page.getByRole('heading', { name: 'Bo wins the cup' })).toBeVisible();
    const runs = await stored(page, 'runs');
    for (const name of ['Ann', 'Bo', 'Cy']) {
      const own = runs.filter(({ playerName }) => playerName === name);
      const points = own.map(
        ({ seed, score }) => runs.filter((other) => other.seed === seed && other.score <= score).length,
      );
      await expect(page.locator('tr[data-player]', { hasText: name }).locator('strong')).toHaveText(
        `${points[0] + points[1] + 2 * points[2]}`,
      );
    }
    await page.screenshot({ path: test.info().outputPath('podium.png') });
    await page.goto('#/leaderboards/crack-the-egg');
    for (const name of ['Ann', 'Bo', 'Cy'])
      await expect(page.locator('tr[data-run]', { hasText: name })).toHaveCount(3);
    await page.goto('#/');
    await expect(page.getByRole('button', { name: 'Guest', pressed: true })).toBeVisible();
  });
});

test('two play a cup’s event on one keyboard, and neither’s keys reach the other', async ({ page }) => {
  const clock = await controlFrames(page);
  await startCup(page, ['Ann', 'Bo'], 'vertical-shooter waves');
  await page.getByRole('link', { name: 'Side by side' }).click();
  await expect(page.getByText('Press now…')).toBeVisible();
  for (const key of ['KeyA', 'KeyD', 'ArrowUp']) await page.keyboard.press(key);
  await expectPhase(page, 'playing');
  await clock.hold();
  await page.keyboard.down('Enter');
  await clock.ticks(400);
  await page.screenshot({ path: test.info().outputPath('two.png') });
  await page.keyboard.up('Enter');
  await page.keyboard.press('Escape');
  await button(page, 'Quit').click();
  await expect(page.getByText('Event 2 of 3')).toBeVisible();
  const [ann, bo] = await stored(page, 'runs');
  expect([ann.playerName, ann.score, ann.ticks, bo.score > 0]).toEqual(['Ann', 0, bo.ticks, true]);
  await expectReplays(page, clock, [ann, bo]);
});

test('four play on pads without a cup, and an unplugged pad pauses all and rejoins', async ({ page }) => {
  await page.addInitScript(() => {
    window.pads = [0, 1, 2, 3, 4].map((index) => ({
      id: 'Test pad',
      index,
      connected: index < 4,
      mapping: 'standard',
      axes: [0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    }));
    navigator.getGamepads = () => window.pads;
  });
  const clock = await controlFrames(page);
  const setA = (pad, on) =>
    page.evaluate(([i, pressed]) => void (window.pads[i].buttons[0].pressed = pressed), [pad, on]);
  await page.goto('#/games/vertical-shooter');
  await unfold(page, 'More');
  await page.getByRole('link', { name: 'Side by side' }).click();
  await page.getByLabel('Mode').selectOption('waves');
  for (const name of ['Ann', 'Bo', 'Cy']) {
    await page.getByLabel('New player').fill(name);
    await button(page, 'Add').click();
  }
  await button(page, 'Take seats').click();
  for (const pad of [0, 1, 2, 3]) {
    await setA(pad, true);
    await expect(page.getByText(`Pad ${pad + 1}`)).toBeVisible();
    await setA(pad, false);
  }
  await expectPhase(page, 'playing');
  await page.evaluate(() => {
    window.pads[2].connected = false;
    dispatchEvent(new Event('gamepaddisconnected'));
  });
  await expect(page.getByRole('alert')).toContainText('Bo’s pad is unplugged');
  await page.evaluate(() => void (window.pads[4].connected = true));
  await setA(4, true);
  await expect(page.getByRole('alert')).toHaveCount(0);

  await expectPhase(page, 'playing');
  await clock.hold();
  await clock.ticks(400);
  await page.screenshot({ path: test.info().outputPath('four.png') });
  await setA(4, false);
  await button(page, 'Pause').click();
  await button(page, 'Quit').click();
  await expect.poll(async () => (await stored(page, 'runs')).length).toBe(4);
  const runs = await stored(page, 'runs');
  expect(runs.filter(({ score }) => score > 0).map(({ playerName }) => playerName)).toEqual(['Bo']);
  expect(new Set(runs.map(({ ticks, seed }) => `${ticks} ${seed}`)).size).toBe(1);
  await expectReplays(page, clock, runs);
});
