import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { choicesOf } from '../../src/app/players/choices';
import { changeChoices, currentPlayer } from '../../src/app/players/players';
import { placeRun } from '../../src/formats/board-key';
import { currentPreset } from '../../src/sim/tuning';
import { saveDraft } from '../../src/storage/creations';
import { db } from '../../src/storage/database';
import { addRuns } from '../../src/storage/runs';
import { loadGames } from '../tools/games';
import { botRun, playerRecord } from '../tools/runs';
import { egg, finish, open, press, runFrames, start, untilMarked } from './app';

const EGG = 'crack-the-egg';
const normal = currentPreset(egg.game.tuning, 'normal');
const spicy = { ...normal, lives: 2 };

function placed(id, score, { tuning = normal, speed = 100, daily = null }) {
  const place = placeRun(EGG, egg.game, { mode: 'classic', tuning }, speed, daily);
  const run = botRun(egg, { id, score, tuning, speed, daily });
  return { ...run, row: { ...run.row, ...place } };
}
const link = async (name) => (await screen.findByRole('link', { name })).getAttribute('href');
const expectText = (selector, text) => waitFor(() => expect(document.querySelector(selector)).toHaveTextContent(text));

test('the hall’s best is no daily, slowed or custom one', async () => {
  const others = [{ daily: '2026-03-14' }, { speed: 70 }, { tuning: spicy }];
  await addRuns([placed('plain', 5, {}), ...others.map((on, i) => placed(`other-${i}`, 900, on))]);
  open('/');
  await expectText(`[data-game=${EGG}] .tide-mark`, /^5$/);
});

test('a custom difficulty and a speed are named on the menu, its board and the result, and Play stays on that board', async () => {
  const { creation } = await saveDraft({ kind: 'tuning', game: EGG, name: 'Spicy', content: spicy });
  const { board } = placed('', 0, { tuning: spicy, speed: 70 }).row;
  const name = /Classic · Spicy · 70% speed/;
  const { user } = open(`/games/${EGG}`);
  changeChoices(EGG, { custom: creation.id, speed: 70 });
  await screen.findByText(name);
  await press(user, 'Leaderboard', 'link');
  await expectText('.panel-head', name);
  changeChoices(EGG, { custom: undefined, speed: 100 });
  await waitFor(async () => expect(await link('Play')).toContain('speed=70'));
  await press(user, 'Play', 'link');
  await untilMarked('phase', 'ready');
  await user.keyboard(' ');
  await finish();
  await expectText('.result-words', name);
  expect(await db.runs.toArray()).toMatchObject([{ board }]);
});

test('Play on the instructions keeps the marked level', async () => {
  const { user } = open('/games/cloud-breaker/levels');
  await screen.findByRole('heading', { name: 'Choose a level' });
  await user.keyboard('{ArrowDown}{ArrowDown}');
  const marked = document.querySelector('.level[aria-current=true]').getAttribute('href');
  await press(user, 'Rules', 'link');
  await screen.findByRole('heading', { name: 'How to play' });
  expect(document.querySelector('[data-primary]')).toHaveAttribute('href', marked);
});

test('a new best has its rosette, and a higher record says whose it is', async () => {
  await db.players.put(playerRecord('ann', 'Ann'));
  await addRuns([botRun(egg, { score: 900, playerId: 'ann' })]);
  await start();
  await finish();
  await expectText('.rosette', 'New best!');
  await expectText('.figures', 'Record: Ann900');
});

test('a filtered board keeps the board’s ranks, and History follows the filter', async () => {
  const devices = ['mouse', 'touch', 'mouse', 'touch'];
  await addRuns(devices.map((device, i) => botRun(egg, { id: `r${i}`, score: 9 - i, device })));
  open(`/leaderboards/${EGG}?device=touch`);
  await screen.findByRole('img', { name: /latest 2 runs.*to 8/ });
  await waitFor(() =>
    expect([...document.querySelectorAll('[data-place]')].map((at) => at.textContent)).toEqual(['2', '4']),
  );
});

test('a board ranked by time lists the runs that were not won', async () => {
  const [rod] = await loadGames(['electric-rod']);
  await addRuns([botRun(rod, { id: 'unwon', maxTicks: 30 })]);
  open('/leaderboards/electric-rod');
  await screen.findByRole('heading', { name: 'Runs that were not won' });
  expect(await link(/^Guest:/)).toBe('#/runs/unwon');
});

test('a speed chosen in one game slows no other', async () => {
  const [flappy] = await loadGames(['flappy']);
  open(`/games/${EGG}/options`);
  fireEvent.change(await screen.findByLabelText(/Game speed/), { target: { value: 70 } });
  expect([egg, flappy].map(({ info }) => choicesOf(currentPlayer(), info).speed)).toEqual([70, 100]);
});

test.each([
  ['the daily screen', '/daily', 'Play Crack the Egg', 'Play Crack the Egg', 'daily=2026-03-15'],
  [
    'the day’s board',
    `/leaderboards/${EGG}?board=${EGG}~classic~normal.1~d2026-03-14`,
    'Play',
    'Practise',
    'daily=2026-03-14',
  ],
])('%s follows midnight', async (_, path, before, after, day) => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 2, 14, 23, 59, 50) });
  open(path);
  expect(await link(before)).toContain('daily=2026-03-14');
  vi.setSystemTime(new Date(2026, 2, 15));
  await waitFor(async () => expect(await link(after)).toContain(day));
});

test('a closed daily says that it will not count, and does not', async () => {
  const { user } = open(`/games/${EGG}/play?daily=2026-03-14`);
  await screen.findByText(/board is closed, so this run will not count/);
  await user.keyboard(' ');
  runFrames(1);
  await finish();
  expect(await db.runs.toArray()).toMatchObject([{ daily: null, seed: 'daily 2026-03-14' }]);
});

test('a title that ends in its own mark gets no full stop after it', async () => {
  const [uncharted] = await loadGames(['uncharted']);
  await addRuns([botRun(uncharted, { id: 'won', bot: 'expert', maxTicks: 20_000 })]);
  open('/runs/won');
  await screen.findByRole('heading', { name: 'Treasure!' });
  expect(document.body).not.toHaveTextContent('!.');
});
