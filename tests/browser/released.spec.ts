import { readFileSync } from 'node:fs';
import { expect, expectPhase, openGame, quit, savedResult, stat, test, unfold } from './arcade';
import { readProfile, restoreProfile, rowsOf } from './released-profile';

// The first release (commit 2148175) made this profile, from real input. The figures below are those its screens showed.
const profile = readProfile('profile-1.json');
const runs = rowsOf(profile, 'runs');
const creations = rowsOf(profile, 'creations');

const control = (page, role, name) => page.getByRole(role, { name, exact: true });
const byId = (rows) => rows.toSorted((a, b) => a.id.localeCompare(b.id));
const boardPath = ({ game, board }) => `#/leaderboards/${game}?${new URLSearchParams({ board })}`;
const workshopPath = ({ game, kind }) => `#/workshop/${game}${kind === 'level' ? '?tab=levels' : ''}`;

async function expectChosen(page, path, names) {
  await page.goto(path);
  for (const name of names) await expect(page.getByRole('radio', { name }).first()).toBeChecked();
}

// The offer to resume lies over the foot of every screen, so the window leaves room for it.
test.use({ viewport: { width: 1000, height: 800 } });
test.beforeEach(({ page }) => restoreProfile(page, profile));

test('every run of a released profile is on its board, with its score and player', async ({ page }) => {
  const ranked = runs.filter((run) => run.rankBy === 'score' || run.outcome === 'won');
  expect(new Set(ranked.map((run) => run.game)).size).toBe(7);
  for (const run of ranked) {
    await page.goto(boardPath(run));
    const row = page.locator(`tr[data-run="${run.id}"]`);
    await expect(row).toContainText(run.playerName || 'Guest');
    await expect(
      row.getByText(run.rankBy === 'time' ? '0:01.48' : run.score.toLocaleString('en'), { exact: true }).first(),
    ).toBeVisible();
    await expect(page.locator('tr[data-run]')).toHaveCount(ranked.filter(({ board }) => board === run.board).length);
  }

  // A race against the clock that was given up stands on no board, and is kept all the same.
  const { id, outcome, score, ticks } = runs.find((run) => !ranked.includes(run));
  await page.goto(`#/runs/${id}`);
  expect(await savedResult(page)).toEqual({ id, outcome, score, ticks });
});

test('a released profile’s replays of a custom difficulty and of an own level play to their scores', async ({
  page,
}) => {
  for (const mark of ['~custom.', '~l']) {
    const run = runs.find(({ board }) => board.includes(mark));
    await page.goto(`#/runs/${run.id}/replay?tick=${run.ticks - 60}`);
    await expect.poll(() => stat(page, 'ticks')).toBe(run.ticks);
    await expectPhase(page, 'over');
    expect(await stat(page, 'score')).toBe(run.score);
  }
});

test('a released profile’s players keep their runs, experience, badges and choices', async ({ page }) => {
  const card = (name) => page.getByRole('listitem').filter({ has: control(page, 'heading', name) });
  const earned = page.getByRole('listitem').filter({ has: control(page, 'img', 'Earned') });
  await page.goto('#/players');
  await expect(card('Guest')).toContainText(/\b2 runs.*(?<!\d)24 of 60 XP/);
  await expect(card('Mateo')).toContainText(/\b5 runs.*(?<!\d)127 of 368 XP/);
  await expect(card('Zoë')).toContainText(/\b6 runs.*(?<!\d)32 of 368 XP/);

  await expect(control(card('Zoë'), 'button', 'Playing')).toBeVisible();
  await expect(earned).toContainText(['Fledgling']);
  await expectChosen(page, '#/games/uncharted/options', [/^Expedition/, 'Hard']);
  await expect(control(page, 'slider', 'Game speed')).toHaveValue('100');
  await expectChosen(page, '#/games/uncharted/look', ['Eyepatch', 'Bandana', 'Anchor']);
  await expect(page.getByLabel('Captain’s name')).toHaveValue('Sea Biscuit');

  await page.goto('#/players');
  await control(page, 'button', 'Play as Mateo').click();
  for (const badge of ['First Shift', 'Spotless', 'Steady Hand', 'Greased Lightning'])
    await expect(earned.filter({ hasText: badge })).toBeVisible();
  await expect(earned.filter({ hasText: 'Fledgling' })).toHaveCount(0);
  await expectChosen(page, '#/games/vertical-shooter/options', [/^Waves/, 'Easy']);
  await expect(control(page, 'slider', 'Game speed')).toHaveValue('70');
});

test('a released profile’s creations and unsaved draft are in the workshop', async ({ page }) => {
  expect(creations.map(({ name }) => name).toSorted()).toEqual(['Long Way Round', 'Low Cloud', 'Rush']);
  for (const creation of creations) {
    await page.goto(workshopPath(creation));
    await expect(control(page, 'link', `Play ${creation.name}`)).toBeVisible();
  }
  await page.goto('#/workshop/flappy');
  await expect(control(page, 'textbox', 'Name')).toHaveValue('Half done');
  await unfold(page, 'Every number');
  await expect(page.getByRole('slider', { name: /^Gap.* slider$/ })).toHaveValue('121');

  await openGame(page, 'crack-the-egg', { custom: creations.find(({ name }) => name === 'Rush').id });
  expect(await stat(page, 'lives')).toBe(2);
});

test('a released profile’s settings hold, and its remapped key plays', async ({ page }) => {
  await page.goto('#/settings');
  for (const group of ['Sound', 'Motion']) await unfold(page, group);
  await expect(control(page, 'slider', 'Music')).toHaveValue('25');
  await expect(control(page, 'slider', 'Effects')).toHaveValue('45');
  await expect(control(page, 'checkbox', 'Screen shake')).not.toBeChecked();
  await expect(control(page, 'checkbox', 'Animate menus and demonstrations')).not.toBeChecked();
  await page.goto('#/games/crack-the-egg/options');
  await expect(control(page, 'checkbox', 'Tap sounds')).toBeChecked();

  await openGame(page, 'flappy');
  await page.keyboard.press('j');
  await expect.poll(() => stat(page, 'ticks')).toBeGreaterThan(0);
});

test('a released profile’s interrupted run goes on where it stood, and ends saved', async ({ page }) => {
  await page.goto('#/players');
  await control(page, 'link', 'Resume run').click();
  await expectPhase(page, 'paused');
  expect([await stat(page, 'ticks'), await stat(page, 'score')]).toEqual([500, 8]);
  await control(page, 'button', 'Resume').click();
  await expect.poll(() => stat(page, 'ticks'), { intervals: [50] }).toBeGreaterThan(500);
  const { id } = await quit(page);

  await page.goto('#/leaderboards/crack-the-egg?mode=classic&difficulty=normal');
  await page.reload();
  await expect(page.locator(`tr[data-run="${id}"]`)).toContainText(/Zoë.*recovered/);
  await expect(control(page, 'link', 'Resume run')).toHaveCount(0);
});

test('a released profile remembers its last backup, and a new one holds everything', async ({ page }) => {
  await page.goto('#/backup');
  const { date } = JSON.parse(profile.localStorage['highwater:last-backup']);
  const day = await page.evaluate((ms) => new Date(ms).toLocaleDateString(undefined, { dateStyle: 'medium' }), date);
  await expect(page.getByText(/last backup/i)).toContainText(day);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    control(page, 'button', 'Export backup').click(),
  ]);
  const backup = JSON.parse(readFileSync(await download.path(), 'utf8'));
  // JSON has no undefined, so a backup leaves such fields out.
  const exported = (rows) =>
    JSON.parse(JSON.stringify(byId(rows), (_, value) => (value?.$undefined ? undefined : value)));
  const wholeRuns = runs.map(({ order: _order, badges: _badges, ...row }) => {
    const { replay, level } = rowsOf(profile, 'replays').find(({ id }) => id === row.id);
    return { ...row, level, replay: Buffer.from(replay.$bytes, 'base64').toString('base64url') };
  });
  expect(byId(backup.runs)).toMatchObject(exported(wholeRuns));
  expect(byId(backup.players)).toMatchObject(exported(rowsOf(profile, 'players')));
  expect(byId(backup.creations)).toMatchObject(exported(creations));
  expect(backup.settings).toMatchObject(JSON.parse(profile.localStorage['highwater:settings']));
});
