import { readFileSync } from 'node:fs';
import { linkTo, LONG_LINK, packRun } from '../../src/app/exchange/links';
import { loadAll } from '../tools/games';
import { backupOf, botRun, importFile } from '../tools/runs';
import { expect, expectPhase, fieldMapper, openGame, savedResult, stat, test, unfold, watch } from './arcade';
import { autoplay } from './autoplay';
import { EGG, expectBoard, startEgg, toResult } from './egg';
import { controlFrames } from './frames';

const games = await loadAll();
const egg = games.find(({ id }) => id === EGG);

/** A run stands still through the count before it resumes, so its steps of 400 ms need not be waited for. */
function hurryCountdowns() {
  const later = setTimeout;
  window.setTimeout = (work, ms) => later(work, ms === 400 && document.querySelector('.countdown') ? 0 : ms);
}

for (const { id, name, info, game } of games) {
  test(`${name}: every mode, played with real input through a pause, a resize and slowed time, replays alike`, async ({
    page,
  }) => {
    const clock = await controlFrames(page);
    await page.addInitScript(hurryCountdowns);
    await page.setViewportSize({ width: 640, height: 480 });
    for (const [i, { id: mode }] of info.modes.entries()) {
      const slowed = i === info.modes.length - 1;
      if (slowed) {
        await page.goto(`#/games/${id}/options`);
        await page.getByRole('slider', { name: 'Game speed' }).fill('70');
      }
      await openGame(page, id, { mode, difficulty: 'easy', seed: 'real' });
      await (
        await autoplay(page, clock, game, { mode, difficulty: 'easy', seed: 'real', every: 10 })
      )(30);
      await expectPhase(page, 'playing');
      await page.keyboard.press('Escape');
      await page.setViewportSize({ width: 600 + 20 * i, height: 440 });
      await page.keyboard.press('Escape');
      await expectPhase(page, 'playing');
      const at = await fieldMapper(page, game.field);
      for (const share of [0.5, 0.3, 0.7]) {
        const { x, y } = at(game.field.width * share, game.field.height * (1 - share));
        await page.mouse.click(x, y);
        await clock.ticks(130);
      }
      await clock.release();
      await page.evaluate(() => dispatchEvent(new Event('blur')));
      const quit = page.getByRole('button', { name: 'Quit' });
      await quit.or(page.locator('[data-outcome]')).waitFor();
      // The pause menu takes a click this soon after the last for one that was meant for the game, but not a key.
      if (await quit.isVisible()) await quit.press('Enter');
      const result = await savedResult(page);
      expect(result.ticks).toBeGreaterThan(20);
      if (slowed) await expect(page.getByText('70% speed')).toBeVisible();
      await clock.hold();
      await page.goto(`#/runs/${result.id}/replay`);
      expect(result).toMatchObject(await watch(page, clock));
      await clock.release();
    }
  });
}

test('Back from a replay returns to the row that was watched', async ({ page }) => {
  await importFile(page, backupOf(Array.from({ length: 25 }, (_, i) => botRun(egg, { seed: `${i}` }))));
  await page.goto(`#/leaderboards/${EGG}`);
  const link = page.getByRole('link', { name: 'Watch run 22' });
  await link.click();
  await expectPhase(page, 'playing');
  await page.goBack();
  await expect(link).toBeInViewport();
});

test('the viewer plays on opening, and steps, seeks and ends by keys on the run’s own score', async ({ page }) => {
  const run = botRun(egg, { bot: 'expert', maxTicks: 9000 });
  await importFile(page, backupOf([run]));
  await page.goto(`#/leaderboards/${EGG}`);
  await page.getByRole('link', { name: 'Watch run 1' }).click();
  await expect.poll(() => stat(page, 'ticks')).toBeGreaterThan(5);
  await page.keyboard.press('Space');
  await expectPhase(page, 'paused');
  await expect(page.locator('.seek i').first()).toHaveAttribute('title', /Stage 2/);
  await page.getByRole('slider', { name: 'Position' }).fill('2000');
  for (const key of ['.', '.', ',', 'ArrowLeft']) await page.keyboard.press(key);
  expect(await stat(page, 'ticks')).toBe(1701);
  for (const phase of ['playing', 'paused']) {
    await page.keyboard.press('Space');
    await expectPhase(page, phase);
  }
  await page.getByLabel('Speed').focus();
  await page.keyboard.press('End');
  await expectPhase(page, 'over');
  expect(run.row).toMatchObject({ score: await stat(page, 'score'), ticks: await stat(page, 'ticks') });
});

test('a link made in one profile is watched and raced in an empty one, and adds nothing to its boards', async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const score = await toResult(page, await startEgg(page));
  await page.getByLabel('Your name').fill('<i>Ann</i>');
  await page.getByRole('button', { name: 'Copy challenge link' }).click();
  await expect(page.getByText('Link copied.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const friend = await browser.newPage({ baseURL });
  const clock = await controlFrames(friend);
  await friend.goto(`${link}).`);
  await expect(friend.getByText(`<i>Ann</i> scored ${score}`)).toBeVisible();
  await expect(friend.getByRole('status')).toContainText('Checked');
  await friend.getByRole('link', { name: 'Watch' }).click();
  expect((await watch(friend, clock)).score).toBe(score);
  await friend.goto(`#/leaderboards/${EGG}`);
  await expect(friend.getByText('Nobody has played here yet')).toBeVisible();

  await friend.goto('#/leaderboards');
  await friend.getByLabel('Paste a challenge').fill(` Look: ${link.replace(baseURL, 'https://elsewhere.example/')}! `);
  await friend.keyboard.press('Enter');
  await friend.getByRole('button', { name: 'Accept challenge' }).click();
  await expectPhase(friend, 'ready');
  await clock.hold();
  await friend.keyboard.press('Space');
  await clock.ticks(400);
  await expect(friend.locator('[data-lead]')).toHaveText('Tied');
  await toResult(friend, clock);
  await expect(friend.getByText(/dead heat with .<i>Ann/)).toBeVisible();
  await friend.reload();
  await friend.getByRole('button', { name: 'Play again' }).click();
  await expect(friend.getByText(/racing .?<i>Ann/)).toBeVisible();
  await expectBoard(friend, [score]);
  await friend.close();
});

test('a run too long for a short link goes as an unchecked link, or whole as a file that can be dropped on the app', async ({
  page,
}) => {
  const run = botRun(egg, { mode: 'overtime', difficulty: 'easy', bot: 'expert', maxTicks: 30_000 });
  await importFile(page, backupOf([run]));
  await page.goto(`#/runs/${run.row.id}`);
  await unfold(page, 'More');
  await page.getByRole('button', { name: 'Copy short link' }).click();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  const save = async (name) =>
    readFileSync(
      await (await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]))[0].path(),
    );
  const file = String(await save('Save as a file'));
  const picture = await save('Save picture');
  expect([String(picture.subarray(1, 4)), picture.readUInt32BE(16), picture.length > 50_000]).toEqual([
    'PNG',
    1200,
    true,
  ]);
  await page.goto(link);
  await expect(page.getByRole('status')).toContainText('Unchecked');
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'run.json'));
    return transfer;
  }, file);
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await expect(page.getByRole('status')).toContainText('Checked');
  await page.reload();
  await expect(page.getByRole('status')).toContainText('Checked');
  expect(await stat(page, 'score')).toBe(run.row.score);
});

test('a link whose score its replay does not give is refused', async ({ page, baseURL }) => {
  await page.goto(linkTo(packRun(egg.game, botRun(egg, { score: 9999 }), 'Cheat'), baseURL, LONG_LINK).link);
  await expect(page.getByRole('alert')).toContainText('does not give the score');
});

test('“Your turn” hands the same seed to another player', async ({ page }) => {
  const clock = await startEgg(page, { seed: '' });
  const score = await toResult(page, clock);
  await page.getByLabel('Your name').fill('Ann');
  await unfold(page, 'More');
  await page.getByRole('button', { name: 'Your turn' }).click();
  await expect(page.getByText('racing Ann')).toBeVisible();
  await clock.hold();
  await page.keyboard.press('Space');
  await toResult(page, clock);
  await expectBoard(page, [score, score]);
  await expect(page.locator('tr[data-run] .board-player')).toHaveText([/Ann/, /Guest\s*race/]);
});
