import { expect, expectPhase, quit, stat, stored, test } from './arcade';
import { readProfile, restoreProfile, rowsOf } from './released-profile';

// The second release (commit 3e310eb) made this profile, from real input.
const profile = readProfile('profile-2.json');
const runs = rowsOf(profile, 'runs');
const [cup] = rowsOf(profile, 'cups');
const BOARD = 'crack-the-egg~classic~normal.1';

const control = (page, role, name) => page.getByRole(role, { name, exact: true });
const shownRuns = (page) => page.locator('tr[data-run]').evaluateAll((rows) => rows.map((row) => row.dataset.run));

async function expectBoard(page, board, wanted, query = {}) {
  await page.goto(`#/leaderboards/${board.split('~')[0]}?${new URLSearchParams({ board, ...query })}`);
  const ranked = wanted.filter((run) => run.board === board).toSorted((a, b) => b.score - a.score || a.date - b.date);
  await expect.poll(() => shownRuns(page)).toEqual(ranked.map(({ id }) => id));
}

test.use({ viewport: { width: 1000, height: 800 } });
test.beforeEach(({ page }) => restoreProfile(page, profile));

test('every run is on its board, under any mix of filters, and every row that was stored is kept', async ({ page }) => {
  for (const board of new Set(runs.map((run) => run.board))) await expectBoard(page, board, runs);
  const friends = runs.filter(({ playerId }) => playerId.startsWith('friend:'));
  await expectBoard(page, BOARD, friends, { who: 'friends' });
  await expect(page.locator('tr[data-run]').first()).toContainText('Noor');
  const assisted = runs.filter(({ assists, device }) => assists?.length && device === 'keyboard');
  expect(assisted.filter(({ board }) => board === BOARD)).not.toEqual([]);
  await expectBoard(page, BOARD, assisted, { who: 'here', device: 'keyboard', assists: 'with' });

  const asJson = (rows) => JSON.parse(JSON.stringify(rows, (_, value) => (value?.$undefined ? undefined : value)));
  for (const table of ['runs', 'players', 'creations', 'cups'])
    expect(await stored(page, table), table).toMatchObject(asJson(rowsOf(profile, table)));
  expect((await stored(page, 'replays')).map(({ replay }) => Buffer.from(replay).toString('base64'))).toEqual(
    rowsOf(profile, 'replays').map(({ replay }) => replay.$bytes),
  );
});

test('its player, settings and draft hold, and its cup goes on at the turn that was due', async ({ page }) => {
  await page.goto('#/');
  await expect(control(page, 'button', 'Ines')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('html')).toHaveClass(/calm/);
  await page.goto('#/workshop/crack-the-egg');
  await expect(control(page, 'textbox', 'Name')).toHaveValue('Brisk');
  await page.goto(`#/cup/${cup.id}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ines is next');
  await expect(page.getByText('Par 220')).toBeVisible();
  await control(page, 'button', 'Next turn').click();
  await expectPhase(page, 'ready');
  await expect(page).toHaveURL(new RegExp(`turn=cup-${cup.id}-1-1`));
});

test('its interrupted run, half in the database and half in localStorage, goes on where it stood', async ({ page }) => {
  await page.goto('#/');
  await control(page, 'link', 'Resume run').click();
  await expectPhase(page, 'paused');
  expect([await stat(page, 'ticks'), await stat(page, 'score')]).toEqual([401, 3]);
  await control(page, 'button', 'Resume').click();
  await expect.poll(() => stat(page, 'ticks'), { intervals: [50] }).toBeGreaterThan(401);
  const { id } = await quit(page);
  expect((await stored(page, 'runs')).find((run) => run.id === id)).toMatchObject({
    id: rowsOf(profile, 'journal')[0].row.id,
    playerName: 'Ines',
    check: 'checked',
    recoveries: 1,
  });
});
