import { screen, waitFor, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { useActivity } from '../../src/app/base/activity';
import { describeGoal, goalsOn } from '../../src/app/rivals/goals';
import { marksOn } from '../../src/app/boards/medals';
import { db } from '../../src/storage/database';
import { addRuns } from '../../src/storage/runs';
import { botRun, playerRecord } from '../tools/runs';
import { egg, goTo, open, press } from './app';

const BOARD = 'crack-the-egg~classic~normal.1';
const [bronze, , gold, tide] = marksOn(BOARD).map(({ value }) => value);
const scored = (id, score, more = {}) => botRun(egg, { maxTicks: 5, id, score, ...more });
const expectText = (selector, text) => waitFor(() => expect(document.querySelector(selector)).toHaveTextContent(text));

test('a run that scored nothing is nobody’s best and no record', async () => {
  await addRuns([scored('nothing', 0)]);
  expect((await goalsOn(BOARD, 'guest')).best).toBeUndefined();
  open('/runs/nothing');
  await expectText('.figures', /1 of 1Record–/);
  goTo('/');
  await expectText('[data-game=crack-the-egg] .tide-mark', /^$/);
  goTo('/players/guest');
  await screen.findByText('No bests yet.');
  expect(screen.getByText(/0 records/)).toBeVisible();
});

test('a goal is not given twice, names tide, and counts time in seconds', async () => {
  const goals = await goalsOn(BOARD, 'guest');
  expect(describeGoal(goals, scored('now', 0).row)).toBe(`Goal: bronze (${bronze}).`);
  expect(describeGoal(goals, scored('now', gold).row, { withGap: false })).toBe(`Goal: tide (${tide}).`);
  const course = await goalsOn('electric-rod~course-1~normal.1', 'guest');
  const ticks = marksOn('electric-rod~course-1~normal.1')[0].value + 30;
  expect(describeGoal(course, scored('now', 100, { rankBy: 'time', outcome: 'won', ticks }).row)).toMatch(
    /^Goal: bronze \(\d:\d\d\.\d\d\), 0\.5 s faster\.$/,
  );
});

test('a board explains its marks, and only the tags that it shows', async () => {
  await addRuns([scored('bare', 9, { check: 'unchecked' })]);
  open('/leaderboards/crack-the-egg');
  const legend = await screen.findByLabelText('Legend');
  expect(legend).toHaveTextContent(/highest of all, tide.*unchecked It has no replay/);
  expect(legend).not.toHaveTextContent('It came from a friend');
});

test('More says what its names are for', async () => {
  await db.players.put(playerRecord('bo', 'Bo'));
  await addRuns([scored('run', 9)]);
  open('/runs/run');
  await screen.findByRole('button', { name: 'Give to Bo' });
  expect(screen.getAllByRole('group', { name: /run/ }).map((group) => group.textContent)).toEqual([
    'Hand over, to race this run:Bo',
    'Someone else’s run? Give it toBo',
  ]);
});

test('badges still to earn are listed only on request', async () => {
  const { user } = open('/players');
  const shelf = within(await screen.findByRole('region', { name: 'Flappy' }));
  const more = await shelf.findByRole('button', { name: /to earn/ });
  expect(screen.queryAllByRole('img', { name: 'Not yet earned' })).toEqual([]);
  await user.click(more);
  expect(more).toHaveTextContent(`${shelf.getAllByRole('img', { name: 'Not yet earned' }).length} to earn`);
});

test('a player’s card keeps its editing behind Edit', async () => {
  await db.players.put(playerRecord('bo', 'Bo'));
  const { user } = open('/players');
  const card = within((await screen.findByRole('heading', { name: 'Bo' })).closest('li'));
  expect(card.getAllByRole('button')).toHaveLength(2);
  await press(user, 'Edit Bo');
  expect(card.getByRole('radiogroup', { name: 'Bo’s difficulty' })).toBeVisible();
});

test('the instructions show the device in hand, and fold the others away', async () => {
  open('/');
  useActivity.setState({ device: 'touch' });
  goTo('/games/crack-the-egg/how-to-play');
  const { touch, mouse } = egg.game.controls('classic');
  expect(await screen.findByText(touch())).toBeVisible();
  expect(screen.getByText(mouse())).not.toBeVisible();
});
