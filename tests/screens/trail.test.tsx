import { act, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { openCheckedChallenge } from '../../src/app/exchange/challenge-check';
import { addToBoards } from '../../src/app/exchange/friends';
import { importBackup, startImport } from '../../src/app/exchange/importing';
import { packRun } from '../../src/app/exchange/links';
import { addPlayer, changePlayer, currentPlayer, switchPlayer } from '../../src/app/players/players';
import { checkImportedRuns } from '../../src/app/runs/checking';
import { presetThatFits } from '../../src/app/screens/result/fitting';
import { trailOf } from '../../src/app/trail/stars';
import { openBackup } from '../../src/formats/backup';
import { encodeCode } from '../../src/formats/challenge-code';
import { allTallies } from '../../src/storage/boards';
import { db, write } from '../../src/storage/database';
import { addRuns, deleteRun } from '../../src/storage/runs';
import { forgetTallies } from '../../src/storage/tallies';
import { backupOf, playerRecord } from '../tools/runs';
import { loadStopGame, loadStops } from '../tools/stops';
import { starRun } from '../tools/trail-runs';
import { afterFrames, finish, goTo, marked, open, press, reload, runFrames, stat, untilMarked } from './app';

const stops = Object.fromEntries((await loadStops()).map((stop) => [stop.id, stop]));
const hop = stops['pipe-organ'];
const wonBy = async (playerId) => Object.fromEntries(trailOf(await allTallies(), playerId).won);

async function openStop(path) {
  const opened = open(path);
  await untilMarked('phase', 'ready');
  return opened;
}

/** Presses whenever the lesson has waited this many frames. */
async function learn(user, waitFrames) {
  await screen.findByRole('button', { name: 'Skip the lesson' });
  while (marked('phase') !== 'over') {
    if (marked('waiting') !== undefined) {
      runFrames(waitFrames / 6, 10);
      await user.keyboard(' ');
    }
    runFrames(1, 10);
  }
  await finish();
}

async function fail(user) {
  await untilMarked('phase', 'ready');
  await user.keyboard(' ');
  await finish();
  await waitFor(() => expect(screen.getByRole('button', { name: 'Play again' })).toHaveFocus());
}

test('a link to an unknown stop says so, and leads to the Trail', async () => {
  open('/trail/pipe-organp');
  expect(await screen.findByText(/no stop called “pipe-organp”/)).toBeVisible();
  expect(screen.getAllByRole('link', { name: /Trail/ })[0]).toHaveAttribute('href', '#/trail');
});

test('a link opens a stop that is locked, and shows what its next star asks', async () => {
  await openStop('/trail/flappy-1978?difficulty=easy');
  await screen.findByRole('heading', { name: /1978/ });
  const [first] = stops['flappy-1978'].logic.goalAt('easy').stars;
  expect(document.querySelector('[data-next-goal]')).toHaveTextContent(`${first}`);
});

test('a lesson takes three stars and leads on; after a slow one, one press moves a newcomer to Gentle', async () => {
  const { user } = await openStop('/trail/flappy-lesson');
  await learn(user, 150);
  expect([marked('stop'), marked('stars'), marked('lesson')]).toEqual(['flappy-lesson', '3', '']);
  await press(user, 'Play on Gentle');
  expect([currentPlayer().difficulty, location.hash]).toEqual(['gentle', '#/trail/pipe-organ']);
  expect(await screen.findByRole('radio', { name: 'Gentle' })).toBeChecked();
});

test('in a household, a stop’s result says whose stars they are', async () => {
  const { user } = await openStop('/trail/pipe-organ');
  act(() => void addPlayer('Mira'));
  await fail(user);
  expect(document.querySelector('[data-save]')).toHaveTextContent(/Saved as.*Guest/);
  // Keys meet the buttons in the order in which they are shown.
  await user.tab();
  expect(screen.getByRole('button', { name: 'Next stop' })).toHaveFocus();
});

test('a quick learner is left on Normal', () => {
  const presets = [40, 90, 150].map((waitTicks) => presetThatFits({ waitTicks, slips: 0 }));
  expect([...presets, presetThatFits({ waitTicks: 40, slips: 12 })]).toEqual(['normal', 'easy', 'gentle', 'gentle']);
});

test('a lesson that is skipped half way leaves no run, and nothing to resume', async () => {
  const { user } = await openStop('/trail/journey-lesson?from=hall');
  await user.keyboard(' ');
  runFrames(200);
  await press(user, 'Skip the lesson');
  await waitFor(() => expect(location.hash).toBe('#/games/flappy/play?mode=journey'));
  await waitFor(async () => expect([await db.runs.count(), await db.journal.count()]).toEqual([0, 0]));
  expect(Object.keys(localStorage).filter((key) => key.includes('journal'))).toEqual([]);
});

test('a failed stop retries in one press, keeps off the game’s boards, and after three offers an easier preset', async () => {
  const { user } = await openStop('/trail/pipe-organ');
  for (let i = 0; i < 2; i++) {
    await fail(user);
    expect([marked('stars'), screen.queryByRole('button', { name: /Play on/ })]).toEqual(['0', null]);
    await user.keyboard('{Enter}');
  }
  await fail(user);
  expect(await screen.findByRole('button', { name: 'Play on Easy' })).toBeVisible();
  expect((await allTallies()).map(({ board, runs }) => [board, runs])).toEqual([
    ['flappy~stop-pipe-organ~normal.1', 3],
  ]);
  await user.click(screen.getByRole('link', { name: 'Leaderboard' }));
  await waitFor(() => expect(document.querySelectorAll('tr[data-run]')).toHaveLength(3));
  await press(user, 'Hard', 'radio');
  await waitFor(() => expect(document.querySelectorAll('tr[data-run]')).toHaveLength(0));
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent(/tune/);
});

test('a stop that a reload cut short resumes where it was', async () => {
  const { user } = await openStop('/trail/chain-reaction');
  await user.keyboard(' ');
  runFrames(120);
  await user.keyboard('{Escape}');
  const ticks = stat('ticks');
  dispatchEvent(new Event('pagehide'));
  const again = reload('/');
  await again.user.click(await afterFrames(() => screen.getAllByRole('link', { name: /Resume/ })[0]));
  await untilMarked('phase', 'paused');
  expect([stat('ticks'), location.hash.split('?')[0]]).toEqual([ticks, '#/trail/chain-reaction']);
});

test('stars are each player’s own, at any preset and speed, and follow the runs', async () => {
  const slow = starRun(hop, {
    difficulty: 'gentle',
    playerId: 'ann',
    speed: 70,
    board: 'flappy~stop-pipe-organ~gentle.1~s70',
  });
  await addRuns([
    slow,
    starRun(hop, { difficulty: 'hard', playerId: 'ann', score: 2999 }),
    starRun(hop, { score: 999 }),
  ]);
  expect([await wonBy('ann'), await wonBy('guest')]).toEqual([
    { 'pipe-organ': { stars: 3, difficulty: 'gentle' } },
    {},
  ]);
  await deleteRun(slow.row.id);
  expect(await wonBy('ann')).toEqual({ 'pipe-organ': { stars: 2, difficulty: 'hard' } });
  await write(forgetTallies);
  expect(await wonBy('ann')).toEqual({ 'pipe-organ': { stars: 2, difficulty: 'hard' } });
});

test('stars and looks come by backup into an empty profile, and join another device’s; a forged run wins none', async () => {
  const ann = playerRecord('ann', 'Ann', { games: { flappy: { look: { outfit: 'toucan' } } } });
  const bring = async (runs) => {
    await importBackup(openBackup(backupOf(runs, { players: [ann] })), startImport());
    await checkImportedRuns();
  };
  await bring([starRun(hop, { playerId: 'ann' })]);
  const forged = starRun(stops['bat-squeak'], { playerId: 'ann' });
  const custom = starRun(stops['down-under'], { playerId: 'ann', tuning: { preset: 2, gap: 240 } });
  await bring([
    starRun(stops.wildfire, { playerId: 'ann', difficulty: 'easy' }),
    { ...forged, replay: starRun(hop).replay },
    custom,
  ]);
  expect(Object.keys(await wonBy('ann')).toSorted()).toEqual(['pipe-organ', 'wildfire']);
  expect((await db.players.get('ann')).games.flappy.look).toEqual({ outfit: 'toucan' });
});

test('a friend’s link is checked, raced on the stop’s board, and gives no star to whoever opens it', async () => {
  const code = encodeCode(packRun(await loadStopGame(hop), starRun(hop, { playerId: 'far-away' }), 'Mira'));
  await addToBoards([await openCheckedChallenge(code)]);
  expect(await wonBy('guest')).toEqual({});
  const { user } = open(`/challenge/${code}`);
  expect(await screen.findByRole('img', { name: '3 stars' })).toBeVisible();
  expect(document.querySelector('.lead')).toHaveTextContent('Mira scored 3 stars.');
  await press(user, 'Accept challenge');
  await fail(user);
  expect(marked('stop')).toBe('pipe-organ');
  expect(screen.getByText(/^.Mira. beat you\.$/)).toBeVisible();
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Good try!');
  await press(user, 'Leaderboard', 'link');
  await screen.findByRole('link', { name: '3 stars' });
  // The points that rank a stop's runs are shown nowhere.
  expect(document.body).not.toHaveTextContent(starRun(hop).row.score.toLocaleString('en'));
  expect(new Set((await allTallies()).map(({ board }) => board))).toEqual(new Set(['flappy~stop-pipe-organ~normal.1']));
});

test('the run that unlocks a look offers it, once, and it outlasts a change of preset and a restart', async () => {
  const { user } = open('/');
  act(() => switchPlayer(addPlayer('Ann')));
  const playerId = currentPlayer().id;
  const [unlocking, again] = ['first', 'second'].map((id) => starRun(hop, { playerId, id }));
  await addRuns([starRun(stops['flappy-lesson'], { playerId }), unlocking]);
  goTo('/runs/first');
  await press(user, /New look/);
  await addRuns([again]);
  await waitFor(() => expect(screen.queryByRole('button', { name: /New look/ })).toBeNull());
  act(() => changePlayer({ difficulty: 'hard' }));
  reload('/trail');
  await waitFor(() => expect(document.querySelector('[data-stop=pipe-organ]')).toHaveAttribute('data-stars', '3'));
  expect(currentPlayer().games.flappy.look).toEqual({ outfit: 'toucan' });
});

test('How to play offers the lesson of the original, or of the encore', async () => {
  open('/games/flappy/how-to-play?mode=journey');
  expect(await screen.findByRole('link', { name: 'Learn by playing' })).toHaveAttribute(
    'href',
    '#/trail/journey-lesson',
  );
});
