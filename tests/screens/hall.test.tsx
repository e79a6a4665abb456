import { screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { dailyOf, specialOf } from '../../src/app/boards/daily';
import { changePlayer, currentPlayer } from '../../src/app/players/players';
import { placeRun } from '../../src/formats/board-key';
import { db } from '../../src/storage/database';
import { writeNote } from '../../src/storage/journal';
import { addRuns } from '../../src/storage/runs';
import { loadAll } from '../tools/games';
import { botRun, playerRecord } from '../tools/runs';
import { afterFrames, armed, egg, finish, goTo, open, press, reload, runFrames, start, untilMarked } from './app';

/** A day whose special is Crack the Egg's. */
const DAY = '2026-12-31';
const beToday = () => vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 11, 31, 12) });
const scored = (id, score, more = {}) => botRun(egg, { maxTicks: 5, id, score, ...more });
const href = async (name) => (await screen.findByRole('link', { name })).getAttribute('href');

async function dailyRun(day) {
  const { setup } = await dailyOf(egg.info, day);
  return scored(day, 9, { ...placeRun(egg.id, egg.game, setup, 100, day), daily: day });
}

test('the thing to do now is an interrupted run, then a streak that is at stake, and else the next stop', async () => {
  beToday();
  const { user } = open('/');
  expect(await href(/^Next stop/)).toMatch(/^#\/trail\/./);
  await addRuns([await dailyRun('2026-12-30')]);
  await user.click(screen.getByRole('radio', { name: 'Easy' }));
  expect(await href(/^Today’s special Rush Hour.*1 day/)).toBe(`#/games/${egg.id}/play?special=${DAY}&difficulty=easy`);
  await addRuns([await dailyRun(DAY)]);
  await href(/^Next stop/);
  writeNote({ ...botRun(egg, { maxTicks: 500 }), from: 0 }, 'left');
  reload('/');
  await within(await screen.findByRole('region', { name: 'To do now' })).findByRole('link', { name: 'Resume run' });
  expect(screen.getAllByRole('link', { name: /Resume run|Next stop/ })).toHaveLength(1);
});

test('one tap changes the player, and each door shows their own best and medal', async () => {
  const [rush] = await loadAll(['rush-hour']);
  const ann = { playerId: 'ann', playerName: 'Ann' };
  await db.players.put(playerRecord('ann', 'Ann'));
  await addRuns([scored('guest', 3), scored('own', 9000, ann), botRun(rush, { maxTicks: 5, score: 77, ...ann })]);
  const { user } = open('/');
  await waitFor(async () => expect(await href('Encore Journey')).toMatch(/^#\/trail\/.*from=hall/));
  await press(user, 'Ann');
  const door = (name) => screen.getByRole('link', { name });
  await waitFor(() => expect(door('Play Crack the Egg, Classic')).toHaveAccessibleDescription(/9,000/));
  expect(within(door('Play Crack the Egg, Classic')).getByRole('img')).toHaveAccessibleName('Tide medal');
  await waitFor(() => expect(door('Encore Rush Hour')).toHaveAccessibleDescription('77'));
  expect(await href('Encore Rush Hour')).toBe(`#/games/${egg.id}/play?mode=rush-hour`);
});

test('the daily is at the player’s own difficulty, and its address alone still means Normal', async () => {
  beToday();
  const { user } = open('/daily');
  changePlayer({ difficulty: 'hard' });
  await waitFor(async () => expect(await href('Play Flappy')).toBe(`#/games/flappy/play?daily=${DAY}&difficulty=hard`));
  await user.click(screen.getByRole('radio', { name: 'Normal' }));
  await waitFor(async () => expect(await href('Play the special')).toBe(`#/games/${egg.id}/play?special=${DAY}`));
  expect(currentPlayer().difficulty).toBe('hard');
  for (const query of ['', '&difficulty=easy']) {
    goTo(`/games/${egg.id}/play?daily=${DAY}${query}`);
    await untilMarked('phase', 'ready');
    await user.keyboard(' ');
    runFrames(1);
    await finish();
  }
  const boards = (await db.runs.toArray()).map(({ board }) => board.replace(/\.\d+/, '')).toSorted();
  expect(boards).toEqual(['easy', 'normal'].map((preset) => `${egg.id}~classic~${preset}~d${DAY}`));
});

test('a special at another preset has its own target, and Play again, its board and a new player keep to a preset', async () => {
  beToday();
  await db.players.put(playerRecord('bo', 'Bo', { difficulty: 'gentle' }));
  const address = `#/games/${egg.id}/play?special=${DAY}&difficulty=hard`;
  const { user } = await start(address.slice(address.indexOf('?')));
  await finish();
  const [row] = await db.runs.toArray();
  expect(row).toMatchObject({ daily: DAY, tuning: (await specialOf(DAY, 'hard')).setup.tuning });
  await screen.findByText(/^Goal: the target/);
  await armed();
  await press(user, 'Play again');
  await screen.findByText(/Special · Hard/, { selector: '.ready small' });
  expect(location.hash).toBe(address);
  await user.click(await afterFrames(() => screen.getByRole('button', { name: 'Bo' })));
  await screen.findByText(/Special · Gentle/, { selector: '.ready small' });
  goTo(`/leaderboards/${egg.id}?board=${row.board}`);
  expect(await href('Play')).toBe(address);
});

test('a result shows no experience, and a level only when one is gained; the player’s page has both', async () => {
  const { user } = await start('?seed=screens&difficulty=easy');
  await finish();
  await screen.findByText(/^Goal:/);
  expect(document.body).not.toHaveTextContent(/XP|Level/);
  await armed();
  await press(user, 'Play again');
  await untilMarked('phase', 'ready');
  await user.keyboard(' ');
  runFrames(1);
  await finish();
  await screen.findByText('Level 1!');
  goTo('/players/guest');
  await screen.findByText(/XP to level 2/);
});

test('a workshop’s test that is resumed still leads back to the editor', async () => {
  const { user } = await start('?test=custom&seed=screens');
  runFrames(30, 10);
  await user.keyboard('{Escape}');
  goTo('/');
  await screen.findByRole('link', { name: 'Resume run' });
  reload('/');
  await press(user, 'Resume run', 'link');
  await press(user, 'Quit');
  await untilMarked('save', 'saved');
  expect(await href('Back to the editor')).toBe(`#/workshop/${egg.id}?mode=classic`);
});
