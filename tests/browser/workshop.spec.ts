import { Pad } from '../../src/runtime/input/controls';
import { loadGames } from '../tools/games';
import {
  expect,
  expectPhase,
  fingers,
  openGame,
  PHONE,
  plugPad,
  quit,
  savedResult,
  stat,
  test,
  unfold,
} from './arcade';
import { EGG, expectBoard, startEgg, toResult } from './egg';
import { controlFrames } from './frames';

async function saveAndLink(page, name) {
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByRole('link', { name: `Play ${name}` })).toBeVisible();
  await page.getByRole('button', { name: 'Copy link' }).click();
  return page.getByLabel('Link', { exact: true }).inputValue();
}

/** Opens a creation's link in an empty profile, keeps it there and accepts it. */
async function openElsewhere(browser, link, name) {
  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.getByText(`called “${name}”`)).toBeVisible();
  await friend.getByRole('button', { name: 'Save to my workshop' }).click();
  await expect(friend.getByRole('status')).toContainText('Saved');
  await friend.getByRole('button', { name: 'Accept challenge' }).click();
  await expectPhase(friend, 'ready');
  return friend;
}

test('a custom difficulty is made, played, ranked on its own board and opened elsewhere', async ({ page, browser }) => {
  const clock = await controlFrames(page);
  await page.goto(`#/workshop/${EGG}`);
  await unfold(page, 'Every number');
  await page.getByRole('slider', { name: 'Lives slider' }).fill('2');
  await page.getByRole('textbox', { name: 'Starting speed' }).fill('4,5');
  const link = await saveAndLink(page, 'Rush');
  await page.goto(`#/games/${EGG}/options`);
  await page.getByRole('radio', { name: 'Rush', exact: true }).check();
  const score = await toResult(page, await startEgg(page, {}, clock));
  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(page.getByText('Classic · Rush')).toBeVisible();
  await page.goto(`#/leaderboards/${EGG}`);
  await expect(page.getByText('Nobody has played here yet')).toBeVisible();
  await page.getByRole('button', { name: 'Filters' }).click();
  await page.getByLabel('Other boards').selectOption({ label: 'Classic · Rush' });
  await expectBoard(page, [score], `?${page.url().split('?')[1]}`);

  const friend = await openElsewhere(browser, link, 'Rush');
  expect(await stat(friend, 'lives')).toBe(2);
  await friend.close();
});

test('a slowed game takes longer over the same ticks, and has a board of its own', async ({ page }) => {
  const clock = await controlFrames(page);
  await page.goto(`#/games/${EGG}/options`);
  await page.getByRole('slider', { name: 'Game speed' }).fill('50');
  await openGame(page, EGG);
  await clock.hold();
  await page.keyboard.press('Space');
  await clock.frames(120);
  expect(await stat(page, 'ticks')).toBe(60);
  await clock.release();
  const { score } = await quit(page);
  await expectBoard(page, [score], `?board=${EGG}~classic~normal.1~s50`);
  await expectBoard(page, []);
});

for (const { id, game } of (await loadGames()).filter((loaded) => loaded.game.workshop?.loadEditor)) {
  test(`${id}: a level is edited by mouse and keys, kept, played, ranked and opened elsewhere, and its run outlives it`, async ({
    page,
    browser,
  }) => {
    const { editor } = await game.workshop.loadEditor();
    const draft = () =>
      page.evaluate((key) => JSON.parse(localStorage.getItem(key)).content, `highwater:draft:${id}:level`);
    await page.goto(`#/workshop/${id}?tab=levels`);
    await page.getByLabel('Start again from').selectOption('1');
    await page.getByRole('button', { name: 'Start', exact: true }).click();
    const field = page.locator('.editor-field');
    await field.scrollIntoViewIfNeeded();
    const box = await field.boundingBox();
    await page.mouse.move(box.x + box.width * 0.3, box.y + box.height * 0.62);
    await page.mouse.down();
    await page.mouse.move(box.x + box.width * 0.4, box.y + box.height * 0.62, { steps: 4 });
    await page.mouse.up();
    await expect.poll(draft).not.toEqual(editor.starters[1].level);
    const byMouse = await draft();
    await field.focus();
    for (let i = 0; i < 160 / editor.stepPx; i++) await page.keyboard.press('ArrowRight');
    await page.keyboard.down('Space');
    await page.keyboard.press('Shift+ArrowUp');
    await page.keyboard.up('Space');
    await expect.poll(draft).not.toEqual(byMouse);
    const byKeys = await draft();
    await page.keyboard.press('Control+z');
    await expect.poll(draft).toEqual(byMouse);
    await page.getByRole('button', { name: 'Redo' }).click();
    await page.reload();
    const link = await saveAndLink(page, 'Mine');
    expect(await draft()).toEqual(byKeys);
    if (game.levels?.solve) await expect(page.getByText(/On Normal:.*finished/i)).toBeVisible({ timeout: 60_000 });

    await page.getByRole('link', { name: 'Test play' }).click();
    await expect(page.getByText('Mine · Normal')).toBeVisible();
    await page.keyboard.press('Space');
    await expect.poll(() => stat(page, 'ticks')).toBeGreaterThan(20);
    const result = await quit(page);
    await unfold(page, 'More');
    await page.getByRole('group', { name: 'This game' }).getByRole('link', { name: 'Workshop' }).click();
    await page.getByRole('link', { name: 'Board Mine' }).click();
    await expect(page.locator('.panel-head')).toContainText('Mine · Normal');
    await page.goBack();
    await page.getByRole('button', { name: 'Delete Mine' }).click();
    await page.goto(`#/runs/${result.id}/replay`);
    await page.reload();
    await expectPhase(page, 'over');
    expect(await stat(page, 'ticks')).toBe(result.ticks);
    await page.goto(`#/runs/${result.id}`);
    expect(await savedResult(page)).toEqual(result);

    const friend = await openElsewhere(browser, link, 'Mine');
    await expect(friend.getByText('Mine · Normal')).toBeVisible();
    await friend.close();
  });

  test(`${id}: a level is edited by touch, and by a pad`, async ({ browser, baseURL }) => {
    const page = await browser.newPage({ ...PHONE, baseURL, reducedMotion: 'reduce' });
    const pad = await plugPad(page);
    const undo = page.getByRole('button', { name: 'Undo' });
    await page.goto(`#/workshop/${id}?tab=levels`);
    await page.waitForSelector('aside[aria-label=Notices]', { state: 'attached' });
    const box = await page.locator('.editor-field').boundingBox();
    const touch = await fingers(page);
    await touch.down({ x: box.x + box.width * 0.3, y: box.y + box.height * 0.5 });
    await touch.move({ x: box.x + box.width * 0.5, y: box.y + box.height * 0.5 });
    await touch.up();
    await undo.click();
    await expect(undo).toBeDisabled();

    await page.locator('.editor-field').focus();
    await pad.press(Pad.a);
    await pad.set(Pad.a, true);
    await pad.set(Pad.left, true);
    await page.waitForTimeout(700);
    for (const button of [Pad.left, Pad.a]) await pad.set(button, false);
    await expect(undo).toBeEnabled();
    await page.close();
  });
}
