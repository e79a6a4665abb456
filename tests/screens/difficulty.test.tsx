import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { choicesOf } from '../../src/app/players/choices';
import { changeChoices, changePlayer, currentPlayer } from '../../src/app/players/players';
import { setupOf } from '../../src/formats/rows';
import { catalog, encoreOf } from '../../src/games/catalog';
import { replayRun, resultOf } from '../../src/sim/run';
import { db } from '../../src/storage/database';
import { addRuns, loadRun } from '../../src/storage/runs';
import { botRun } from '../tools/runs';
import { finish, afterFrames, close, egg, marked, open, runFrames, stat, untilMarked } from './app';

const chosen = () => catalog.map((info) => choicesOf(currentPlayer(), info).difficulty);
const pressSpace = () => fireEvent.keyDown(document.body, { code: 'Space', key: ' ' });

async function playToTheEnd(done) {
  await untilMarked('phase', 'ready');
  pressSpace();
  do runFrames(10, 10);
  while (marked('phase') === 'playing');
  runFrames(30, 10);
  await waitFor(() => expect(done()).toBeTruthy());
}

test('a new player is made and set to Gentle for every game in four taps and a name', async () => {
  const { user } = open('/');
  await user.click(await screen.findByRole('link', { name: 'New player' }));
  await user.type(await screen.findByRole('textbox', { name: 'New player' }), 'Mira');
  await user.click(screen.getByRole('button', { name: 'Add' }));
  await user.click(within(screen.getByRole('radiogroup', { name: 'Mira’s difficulty' })).getByLabelText('Gentle'));
  expect([currentPlayer().name, ...new Set(chosen())]).toEqual(['Mira', 'gentle']);
});

test('choosing for the whole arcade clears each game’s own choice, and Undo brings them back', async () => {
  const { user } = open('/settings');
  changeChoices('flappy', { difficulty: 'hard', mode: 'journey' });
  const before = chosen();
  await screen.findByText('Normal, except in Flappy.');
  await user.click(within(screen.getByRole('radiogroup', { name: 'Difficulty' })).getByLabelText('Easy'));
  expect([...new Set(chosen()), currentPlayer().games.flappy.mode]).toEqual(['easy', 'journey']);
  await user.click(screen.getByRole('button', { name: 'Undo' }));
  expect(chosen()).toEqual(before);
});

const pagesOf = (info) => [
  `/games/${info.id}/options`,
  ...['', `?mode=${encoreOf(info).id}`].flatMap((query) => [
    `/games/${info.id}/how-to-play${query}`,
    `/workshop/${info.id}${query}`,
  ]),
];

test.each(catalog.flatMap(pagesOf))('%s speaks in a player’s words', async (path) => {
  open(path);
  await screen.findByText(/./, { selector: 'main h1, main h1 *' });
  const page = document.querySelector('main').cloneNode(true);
  page.querySelector('details')?.remove();
  expect(page.textContent).not.toMatch(/\b(px|ticks?|revision|hash)\b/i);
});

test('the one slider moves the game’s own, and one of those moves alone', async () => {
  open('/workshop/crack-the-egg');
  const overall = await screen.findByRole('slider', { name: 'How hard' });
  const dials = Object.values(egg.game.words.dials).flatMap((name) =>
    screen.queryAllByRole('slider', { name: name() }),
  );
  const words = () => dials.map((dial) => dial.getAttribute('aria-valuetext'));
  fireEvent.change(overall, { target: { value: 0 } });
  expect([overall.getAttribute('aria-valuetext'), ...new Set(words())]).toEqual(['Gentle', 'Much easier']);
  fireEvent.change(dials[0], { target: { value: 3 } });
  expect(words().slice(0, 2)).toEqual(['Harder', 'Much easier']);
});

test('an assisted run is marked, stands on the ordinary board and replays exactly', async () => {
  open('/settings');
  changePlayer({ assists: ['double', 'outlines', 'steady'] });
  close();
  open('/games/crack-the-egg/play?seed=assist');
  await untilMarked('phase', 'ready');
  for (let i = 0; i < 900 && marked('phase') !== 'over'; i++) {
    pressSpace();
    runFrames(12);
  }
  await finish();
  const run = await loadRun((await db.runs.toArray())[0].id);
  expect(run.row).toMatchObject({ assists: ['double', 'outlines'], board: 'crack-the-egg~classic~normal.1' });
  expect(run.row).toMatchObject(resultOf(replayRun(egg.game, setupOf(run), run.replay)));
  close();
  await addRuns([botRun(egg)]);
  open('/leaderboards/crack-the-egg?assists=with');
  await screen.findByText('assisted', { selector: 'tr[data-run] *' });
  expect(document.querySelectorAll('tr[data-run]')).toHaveLength(1);
});

test('practice begins at a stage reached, goes back after a loss, and keeps nothing', async () => {
  await addRuns([botRun(egg, { maxTicks: 2400 })]);
  const { user } = open('/games/crack-the-egg/practice');
  await user.click(await screen.findByRole('link', { name: 'Stage 2' }));
  await screen.findByText(/^Practice · Classic/);
  expect(stat('score')).toBeGreaterThanOrEqual(50);
  await playToTheEnd(() => screen.queryByText('Try that again?'));
  const lostAt = stat('ticks');
  await user.click(await screen.findByRole('button', { name: 'Go back 3 seconds' }));
  expect([marked('phase'), stat('ticks')]).toEqual(['ready', lostAt - 180]);
  pressSpace();
  runFrames(20);
  expect(marked('phase')).toBe('playing');
  close();
  expect([await db.runs.count(), await db.journal.count()]).toEqual([1, 0]);
  expect(Object.keys(localStorage).filter((key) => key.includes('journal'))).toEqual([]);
});

test('three short losses bring a suggestion, which changes nothing by itself and stays quiet once declined', async () => {
  async function lose() {
    close();
    const { user } = open('/games/flappy/play');
    await playToTheEnd(() => marked('outcome'));
    await afterFrames(() => expect(document.querySelector('[data-next-goal]')).toHaveTextContent('Goal:'));
    return user;
  }
  await lose();
  await lose();
  expect(screen.queryByRole('group', { name: 'A suggestion' })).toBeNull();
  const user = await lose();
  await screen.findByRole('button', { name: 'Try Easy' });
  await waitFor(() => expect(document.querySelector('.guarded')).toBeNull());
  await user.click(screen.getByRole('button', { name: 'No thanks' }));
  await lose();
  expect([screen.queryByRole('group', { name: 'A suggestion' }), ...new Set(chosen())]).toEqual([null, 'normal']);
});
