import { addDays, localDay } from '../../src/formats/days';
import { loadAll } from '../tools/games';
import { householdYear } from '../tools/household';
import { backupOf, botRun, importFile } from '../tools/runs';
import { expect, expectApart, openGame, PHONE, savedResult, stat, test } from './arcade';
import { autoplay } from './autoplay';
import { startEgg, toResult } from './egg';
import { controlFrames } from './frames';

// How much a screen may say and offer on a phone. Figures are not words, and names are.

const parts = await loadAll();
const year = await householdYear();

test.use({ ...PHONE, reducedMotion: 'reduce' });

/** The words and controls that a screen shows, scrolled to its end, leaving out the nav and whatever is folded away. */
const countShown = (page, within = 'body') =>
  page.locator(within).evaluate((root) => {
    const shows = (element) =>
      element.checkVisibility({ visibilityProperty: true }) &&
      !element.closest('nav, .unseen, option') &&
      element.getBoundingClientRect().width > 1;
    const words = [];
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { data, parentElement } = texts.currentNode;
      if (shows(parentElement)) words.push(...data.split(/\s+/).filter((word) => /\p{L}/u.test(word)));
    }
    const controls = [...root.querySelectorAll('a[href], button, input, select, summary')].filter(shows);
    for (const { placeholder, value } of controls) if (placeholder && !value) words.push(...placeholder.split(' '));
    return { words, controls: controls.length };
  });

async function expectWithin(page, mostWords, mostControls = Infinity, within = 'body') {
  const { words, controls } = await countShown(page, within);
  expect.soft(words.length, `${page.url()}: ${words.join(' ')}`).toBeLessThanOrEqual(mostWords);
  expect.soft(controls, page.url()).toBeLessThanOrEqual(mostControls);
  await expect(page.locator('nav')).toHaveCount(page.url().includes('/play') ? 0 : 1);
}

async function visit(page, route, sign) {
  await page.goto(route);
  await page.locator(sign).first().waitFor();
}

for (const state of ['for a newcomer', 'for a household of four']) {
  test.describe(state, () => {
    test.beforeEach(async ({ page }) => {
      if (state === 'for a newcomer') return;
      await importFile(page, year);
      await page.goto('#/');
      await page.getByRole('button', { name: 'Mira' }).tap();
    });

    test('the hall has 45 words at most, and a game’s menu 30 and 9 controls', async ({ page }) => {
      await visit(page, '#/', 'a.ticket');
      await expectWithin(page, 45);
      for (const { id } of parts.filter(({ encore }) => !encore)) {
        await visit(page, `#/games/${id}`, `[data-game=${id}] .menu-lead small:has-text("Normal")`);
        await expectWithin(page, 30, 9);
      }
    });

    test('the ready screen has 18 words at most', async ({ page }) => {
      for (const { id, info } of parts) {
        await openGame(page, id, { mode: info.modes[0].id });
        await page.locator(`[data-game=${id}] [data-next-goal]`).waitFor({ state: 'attached' });
        await expectWithin(page, 18);
      }
    });
  });
}

test('the hall keeps to its 45 words while a run waits', async ({ page }) => {
  await openGame(page, 'crack-the-egg');
  await page.keyboard.press('Space');
  await expect.poll(() => stat(page, 'ticks')).toBeGreaterThan(0);
  await page.goto('about:blank');
  await visit(page, '#/', '.hall-now > .button');
  await expectWithin(page, 45);
});

test('the daily has 45 words and 20 controls at most, with each of the fourteen twists', async ({ page }) => {
  const specials = new Set();
  for (let days = 0; days < 14; days++) {
    await visit(page, '#/lost', '[role=alert]');
    await page.clock.setFixedTime(new Date(`${addDays(localDay(), days)}T12:00`));
    await visit(page, '#/daily', '.daily-special');
    await expectWithin(page, 45, 20);
    specials.add((await countShown(page, '.daily-special')).words.join(' '));
  }
  expect(specials.size).toBe(14);
});

test('a newcomer’s first badge hides nothing of the result', async ({ page }) => {
  const clock = await controlFrames(page);
  await openGame(page, 'crack-the-egg', { seed: 'a' });
  const { game } = parts.find(({ name }) => name === 'crack-the-egg');
  const play = await autoplay(page, clock, game, { mode: 'classic', seed: 'a' });
  await play(1500);
  await toResult(page, clock);
  await expect(page.locator('.rewards')).toBeInViewport({ ratio: 1 });
  for (const other of ['.panel.result', '[data-back]'])
    await expectApart(page.locator('.rewards'), page.locator(other));
});

test('the settings have 60 words at most, and 14 controls in any one group', async ({ page }) => {
  await visit(page, '#/settings', '.settings');
  await expectWithin(page, 60, 14);
  for (const group of await page.locator('.settings-group summary').all()) {
    await group.tap();
    await expectWithin(page, 60, Infinity);
    await expectWithin(page, 60, 14, '.settings-group[open]');
    await group.tap();
  }
});

test('a result has 30 words and 8 controls at most, lost, won or a newcomer’s first', async ({ page }) => {
  await toResult(page, await startEgg(page, { seed: '' }));
  await savedResult(page);
  await page.locator('[data-next-goal]').waitFor();
  await expectWithin(page, 30, 8);
  const runs = parts.flatMap((part) => [
    botRun(part, { id: `${part.name}-lost`, difficulty: 'hard', bot: 'beginner', maxTicks: 20_000 }),
    botRun(part, { id: `${part.name}-won`, difficulty: 'easy', bot: 'expert', maxTicks: 24_000 }),
  ]);
  await importFile(page, backupOf(runs));
  for (const { row } of runs) {
    await page.goto('#/lost');
    await visit(page, `#/runs/${row.id}`, '[data-next-goal]');
    await expectWithin(page, 30, 8);
  }
});
