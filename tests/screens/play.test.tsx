import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { db } from '../../src/storage/database';
import { addRuns } from '../../src/storage/runs';
import { botRun } from '../tools/runs';
import {
  afterFrames,
  armed,
  close,
  egg,
  finish,
  framesWanted,
  marked,
  open,
  playOut,
  runFrames,
  start,
  stat,
  untilMarked,
} from './app';

test('ready shows the controls, and no tick passes until a press', async () => {
  const { user } = open('/games/crack-the-egg/play');
  await screen.findByRole('heading', { name: 'Click to start' });
  runFrames(30);
  expect([marked('phase'), stat('ticks'), stat('lives')]).toEqual(['ready', 0, 6]);
  await user.keyboard(' ');
  runFrames(1);
  expect([marked('phase'), stat('ticks')]).toEqual(['playing', 1]);
});

test('React renders only when a figure changes, never for a frame', async () => {
  await start();
  await act(() => vi.dynamicImportSettled());
  runFrames(5);
  const before = globalThis.commits;
  runFrames(300);
  expect([stat('ticks'), stat('score'), globalThis.commits - before]).toEqual([306, 0, 0]);
  runFrames(60);
  expect(globalThis.commits - before).toBe(1);
});

test('the same run gives the same score and lasts the same time at 30, 60, 144 and 240 frames a second', async () => {
  const results = [];
  for (const perSecond of [30, 60, 144, 240]) {
    await start();
    let frames = 0;
    for (; marked('phase') === 'playing'; frames++) runFrames(1, perSecond);
    results.push({ score: stat('score'), ticks: stat('ticks'), seconds: frames / perSecond });
    close();
  }
  const [{ score, ticks, seconds }] = results;
  expect(score).toBeGreaterThan(0);
  // Each life that is lost stops the game for an instant.
  expect(seconds - ticks / 60).toSatisfy((stopped) => stopped >= 0 && stopped < 0.5);
  for (const result of results) expect(result).toEqual({ score, ticks, seconds: expect.closeTo(seconds, 1) });
});

test.each([
  ['Escape', (user) => user.keyboard('{Escape}')],
  ['P', (user) => user.keyboard('p')],
  ['the button', (user) => user.click(screen.getByRole('button', { name: 'Pause' }))],
  ['a blur', () => fireEvent.blur(window)],
  [
    'a hidden tab',
    () =>
      vi.spyOn(document, 'hidden', 'get').mockReturnValue(true) && fireEvent(document, new Event('visibilitychange')),
  ],
])('%s pauses, which asks for no frames; resuming counts down first', async (_, pause) => {
  const { user } = await start();
  runFrames(9);
  await pause(user);
  expect([marked('phase'), framesWanted()]).toEqual(['paused', 0]);
  await user.click(screen.getByRole('button', { name: 'Resume' }));
  expect(screen.getByRole('timer')).toHaveTextContent('3');
  await untilMarked('phase', 'playing');
  expect(stat('ticks')).toBe(10);
});

test('a lost run is saved once, whole, before any name is asked', async () => {
  await start('?seed=screens&mode=overtime&difficulty=hard');
  await finish();
  expect(marked('outcome')).toBe('lost');
  await screen.findByText('1 of 1');
  expect(screen.getByText('New best!')).toBeVisible();
  const fields = {
    board: 'crack-the-egg~overtime~hard.1',
    seed: 'screens',
    seedChosen: true,
    device: 'keyboard',
    playerId: 'guest',
    check: 'checked',
  };
  expect(await db.runs.toArray()).toMatchObject([
    { ...fields, score: stat('score'), ticks: stat('ticks'), tuning: { lives: 4 } },
  ]);
  expect([await db.replays.count(), Object.keys(localStorage).filter((key) => key.includes('journal'))]).toEqual([
    1,
    [],
  ]);
});

test('the result ignores presses at first; then Enter plays again, on a new seed', async () => {
  const { user } = await start('');
  await playOut();
  await untilMarked('outcome', 'lost');
  fireEvent.keyDown(document.body, { key: 'Enter' });
  expect(marked('outcome')).toBe('lost');
  await armed();
  await user.keyboard('{Enter}');
  await untilMarked('phase', 'ready');
  await user.keyboard(' ');
  await finish();
  expect(new Set((await db.runs.toArray()).map((run) => run.seed)).size).toBe(2);
});

test('restarting saves the run as quit unless nothing was scored; quitting saves it either way', async () => {
  const { user } = await start();
  for (const frames of [70, 2]) {
    await user.keyboard('{Escape}r');
    await untilMarked('phase', 'ready');
    await user.keyboard(' ');
    runFrames(frames, 10);
  }
  await user.keyboard('{Escape}');
  await user.click(screen.getByRole('button', { name: 'Quit' }));
  await untilMarked('save', 'saved');
  const runs = await db.runs.toArray();
  expect(runs.map((run) => `${run.outcome} ${run.score > 0}`).toSorted()).toEqual(['quit false', 'quit true']);
});

test('naming a run gives it to that player, and renames nobody', async () => {
  const { user } = await start();
  async function sign(name) {
    await finish();
    await armed();
    await user.tripleClick(screen.getByLabelText('Your name'));
    await user.keyboard(`${name}{Enter}`);
    await untilMarked('save', 'saved');
    await user.keyboard('{Enter}');
    await untilMarked('phase', 'ready');
  }
  await sign('Ann');
  for (const name of ['<b>海</b>', ' ann ']) {
    await user.keyboard(' ');
    await sign(name);
  }
  expect((await db.runs.toArray()).map((run) => run.playerName).toSorted()).toEqual(['<b>海</b>', 'Ann', 'Ann']);
  expect(await db.players.count()).toBe(2);
  await user.click(await afterFrames(() => screen.getByRole('button', { name: '<b>海</b>' })));
  await afterFrames(() => screen.getByRole('button', { name: '<b>海</b>', pressed: true }));
});

test('a new name can be corrected, until its player has another run', async () => {
  const { user } = await start();
  await finish();
  await armed();
  async function sign(name, expected) {
    await user.tripleClick(screen.getByLabelText('Your name'));
    await user.keyboard(`${name}{Enter}`);
    await waitFor(async () =>
      expect((await db.players.toArray()).map((each) => each.name).toSorted()).toEqual(expected),
    );
    await untilMarked('save', 'saved');
  }
  await sign('zoe', ['zoe']);
  await sign('Zoe', ['Zoe']);
  const [zoe] = await db.players.toArray();
  await addRuns([botRun(egg, { playerId: zoe.id, score: 999 })]);
  await screen.findByText('2 of 2');
  await sign('Bob', ['Bob', 'Zoe']);
  expect(await db.runs.where('playerId').equals(zoe.id).count()).toBe(1);
});

test('a game that throws ends its run, keeps the score and says so', async () => {
  const { user } = await start();
  runFrames(70, 10);
  const score = stat('score');
  vi.spyOn(egg.game, 'step').mockImplementation(() => {
    throw new Error('belt snapped');
  });
  runFrames(1);
  await untilMarked('save', 'saved');
  expect(screen.getByRole('alert')).toHaveTextContent(/fault.*belt snapped/);
  expect(await db.runs.toArray()).toMatchObject([{ score, outcome: 'quit', check: 'unchecked' }]);
  vi.restoreAllMocks();
  await user.click(screen.getByRole('link', { name: 'Menu' }));
  await screen.findByRole('heading', { name: 'Crack the Egg' });
});

test('a race against a bot shows the lead, changes nothing, and saves no bot', async () => {
  await start();
  await finish();
  const alone = [stat('score'), stat('ticks')];
  act(() => void (location.hash = '/games/crack-the-egg/play?seed=screens&bot=expert'));
  await untilMarked('phase', 'ready');
  fireEvent.keyDown(document.body, { code: 'Space' });
  while (marked('phase') !== 'over') runFrames(1, 10);
  expect(screen.getByText(/\d+ behind/)).toBeVisible();
  await finish();
  expect([stat('score'), stat('ticks')]).toEqual(alone);
  expect(screen.getByText(/Expert bot.* beat you by \d+ points/)).toBeVisible();
  expect(await db.runs.count()).toBe(2);
});

test('a daily run that passes midnight stays on the day that it began, and makes a streak', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 2, 14, 23, 59, 50) });
  await start('?daily=2026-03-14');
  vi.setSystemTime(new Date(2026, 2, 15, 0, 0, 10));
  await finish();
  expect(await db.runs.toArray()).toMatchObject([
    { board: 'crack-the-egg~classic~normal.1~d2026-03-14', seed: 'daily 2026-03-14' },
  ]);
  act(() => void (location.hash = '/daily'));
  await screen.findByRole('img', { name: 'Streak: 1 day' });
  expect(screen.getByRole('link', { name: /14.*1 played/ })).toBeInTheDocument();
});
