import { screen, waitFor, within } from '@testing-library/react';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { dailyOf, specialOf } from '../../src/app/boards/daily';
import { marksOn } from '../../src/app/boards/medals';
import { turnSetup } from '../../src/app/rivals/cup';
import { fromBase64 } from '../../src/formats/base64';
import { presetBoard } from '../../src/formats/board-key';
import { FEATHERS } from '../../src/games/flappy/journey/feathers';
import { LANDS } from '../../src/games/flappy/journey/lands';
import { replayRun, resultOf, startRun, stepRun } from '../../src/sim/run';
import { currentPreset, revisionsOf } from '../../src/sim/tuning';
import { db } from '../../src/storage/database';
import { addRuns } from '../../src/storage/runs';
import { readGolden } from '../golden/store';
import { loadAll, setupFor } from '../tools/games';
import { backupOf, botRun } from '../tools/runs';
import { finish, goTo, open, press, stat, untilMarked } from './app';

// Follows the recipe in docs/adding-a-game.md: Journey gains a knob, a land and a feather, and Normal a revision with them.

const [flappy, journey] = await loadAll(['flappy', 'journey']);
const { game } = journey;
const sheet = game.tuning;
const { revisions = [] } = sheet;
const OLD = botRun(journey, { id: 'old', bot: 'expert', maxTicks: 9000 });
const FROM = '2040-01-01';
const when = ({ wild }) => wild === 1;
const [land, feather] = [
  { ...LANDS[0], when },
  { id: 'plume', ranks: 1, when },
];

beforeEach(() => {
  sheet.knobs.wild = { min: 0, max: 1, step: 1, whenAbsent: 0 };
  LANDS.splice(1, 0, land);
  FEATHERS.unshift(feather);
  sheet.revisions = [...revisions, { from: FROM, normal: { wild: 1, speed: 3 } }];
});

afterEach(() => {
  delete sheet.knobs.wild;
  LANDS.splice(1, 1);
  FEATHERS.shift();
  sheet.revisions = revisions;
});

test('new runs have the land and the feather, on a new board', () => {
  const setups = Array.from({ length: 60 }, (_, i) => setupFor(game, 'journey', 'normal', `seed ${i}`));
  expect(setups.some((setup) => game.start(setup).plan.includes(1))).toBe(true);
  function firstOffers(setup) {
    const run = startRun(game, setup);
    while (!run.state.offers.question && !run.state.outcome) stepRun(run, game.bot(run.state));
    return run.state.offers.question?.choices.map(({ id }) => id) ?? [];
  }
  expect(setups.some((setup) => firstOffers(setup).includes('plume'))).toBe(true);
  expect(botRun(journey).row.revision).toBe(OLD.row.revision + 1);
  expect(presetBoard('flappy', game, 'journey', 'easy')).toMatch(`easy.${revisionsOf(sheet, 'easy').length}`);
});

test('every golden run gives what it gave', () => {
  for (const { setup, replay, result } of readGolden('journey'))
    expect(resultOf(replayRun(game, setup, fromBase64(replay)))).toEqual(result);
});

test('a run without the knob is imported, checked, kept on its board and replayed', async () => {
  const { user } = open('/backup');
  const later = botRun(journey, { id: 'later', rulesVersion: 2 });
  const file = new File([JSON.stringify(backupOf([OLD, later]))], 'b.json');
  await user.upload(await screen.findByLabelText(/Choose a backup/), file);
  await screen.findByText(/version 2 of the rules of Flappy/);
  await waitFor(async () =>
    expect(await db.runs.toArray()).toMatchObject([{ id: 'old', check: 'checked', board: OLD.row.board }]),
  );
  goTo(`/runs/old/replay?tick=${OLD.row.ticks}`);
  await waitFor(() => expect(stat('score')).toBe(OLD.row.score));
});

test('a day’s special takes the revision from its date on, and a daily likewise', async () => {
  const specials = await Promise.all(
    ['2039-12-', '2040-01-'].map(async (month) => {
      const week = await Promise.all([20, 21, 22, 23, 24, 25, 26].map((day) => specialOf(month + day)));
      return week.find(({ mode }) => mode.id === 'journey').setup.tuning.wild;
    }),
  );
  expect(specials).toEqual([undefined, 1]);

  const its = flappy.game.tuning;
  const before = its.revisions;
  its.revisions = [...before, { from: FROM, normal: { gap: 130 } }];
  const dailies = await Promise.all(['2039-12-31', FROM].map((day) => dailyOf(flappy.info, day)));
  its.revisions = before;
  expect(dailies.map(({ setup }) => setup.tuning.gap)).toEqual([120, 130]);
});

test('a cup’s turn keeps the revision for which its par was set', () => {
  const gapOf = (turn) => turnSetup(flappy.game, { mode: 'classic' }, { difficulty: 'gentle', ...turn }).tuning.gap;
  const par = { score: 5, ticks: 3600 };
  expect([{ par }, { par, revision: 2 }, {}].map(gapOf)).toEqual([230, 240, 240]);
});

test('a retired board is reached from the hall with its run and medal, has no mark to race, and can be played', async () => {
  const board = 'flappy~classic~gentle.1';
  const { row } = botRun(flappy, { id: 'retired', difficulty: 'gentle', score: 25 });
  const tuning = flappy.game.tuning.presets.gentle;
  await addRuns([{ row: { ...row, tuning, board, revision: 1 }, badges: [] }]);
  expect(tuning).not.toEqual(currentPreset(flappy.game.tuning, 'gentle'));
  expect(marksOn(board).map(({ value }) => value)).toEqual([10, 20, 30, 40]);

  const { user } = open('/');
  const door = await screen.findByRole('link', { name: 'Play Flappy, Classic' });
  for (const name of ['Silver medal', 'Gentle']) await within(door).findByRole('img', { name });
  goTo(`/leaderboards/flappy?board=${board}`);
  await waitFor(() => expect(document.querySelectorAll('[data-mark]')).toHaveLength(4));
  expect(document.querySelectorAll('[data-mark] a')).toHaveLength(0);
  await press(user, 'Play', 'link');
  await untilMarked('phase', 'ready');
  await user.keyboard(' ');
  await finish();
  expect(await db.runs.toArray()).toMatchObject([{ board }, { board }]);
});
