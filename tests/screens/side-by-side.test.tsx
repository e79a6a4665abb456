import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useActivity } from '../../src/app/base/activity';
import { createCup } from '../../src/app/rivals/cup';
import { pollPads } from '../../src/app/settings/pads';
import { useSettings } from '../../src/app/settings/settings';
import { currentPreset } from '../../src/sim/tuning';
import { Pad } from '../../src/runtime/input/controls';
import { saveDraft } from '../../src/storage/creations';
import { addCup } from '../../src/storage/cups';
import { db } from '../../src/storage/database';
import { writeNote } from '../../src/storage/journal';
import { botRun, playerRecord } from '../tools/runs';
import { egg, goTo, marked, open, press, runFrames, untilMarked } from './app';

const EGG = 'crack-the-egg';
const names = () => [...document.querySelectorAll('.side-field bdi')].map((name) => name.textContent);

function plug(count) {
  const pads = Array.from({ length: count }, (_, index) => ({
    id: 'Stand-in',
    index,
    connected: true,
    mapping: 'standard',
    axes: [0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
  }));
  navigator.getGamepads = () => pads;
  onTestFinished(() => void delete navigator.getGamepads);
  function tap(indexes, button = Pad.a) {
    for (const pressed of [true, false]) {
      for (const index of indexes) pads[index].buttons[button] = { pressed };
      act(() => void pollPads());
      runFrames(1);
    }
  }
  return { pads, tap };
}

/** Seats the guest and Ann, whose name is typed and never added. */
async function toSeats(ann = {}) {
  await db.players.put(playerRecord('ann', 'Ann', ann));
  const { user } = open(`/games/${EGG}/side-by-side`);
  await screen.findByLabelText('Ann');
  await user.type(screen.getByLabelText('New player'), 'ann');
  await press(user, 'Take seats');
  await screen.findByText('Press now…');
  return user;
}

/** Skips the wait of a countdown that `begin` starts. */
function countDown(begin) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  begin();
  for (let i = 0; i < 3; i++) act(() => void vi.advanceTimersByTime(800));
  vi.useRealTimers();
  expect(marked('phase')).toBe('playing');
}
const keys = (...codes) => codes.forEach((code) => fireEvent.keyDown(document.body, { code }));

test('fields follow the seats, each player keeps their own choices, and the results outlast Back', async () => {
  const content = { ...currentPreset(egg.game.tuning, 'normal'), lives: 9 };
  const { creation } = await saveDraft({ kind: 'tuning', game: EGG, name: 'Cosy', content });
  const user = await toSeats({ speed: 50, games: { [EGG]: { custom: creation.id } } });
  expect(screen.getByText('Classic · Cosy · 50% speed')).toBeVisible();
  const draw = vi.spyOn(egg.game, 'draw');
  navigator.wakeLock = { request: vi.fn(async () => ({ release() {} })) };
  onTestFinished(() => void delete navigator.wakeLock);
  countDown(() => keys('ArrowUp', 'KeyW'));
  expect(names()).toEqual(['Ann', 'Guest']);
  runFrames(100);
  expect(new Set(draw.mock.calls.map(([, , view]) => view.device))).toEqual(new Set(['keyboard']));
  await waitFor(() => expect(navigator.wakeLock.request).toHaveBeenCalled());
  expect(useActivity.getState().phase).toBe('playing');

  history.back();
  await press(user, 'Quit');
  await press(user, /Ann.*Cosy/, 'link');
  await untilMarked('save', 'saved');
  history.back();
  await screen.findByRole('link', { name: /Guest.*Normal/ });
  expect((await db.runs.toArray()).toSorted((a, b) => a.speed - b.speed)).toMatchObject([
    { playerId: 'ann', difficulty: 'custom', speed: 50, ticks: 50, device: 'keyboard' },
    { playerId: 'guest', difficulty: 'normal', speed: 100, ticks: 100, device: 'keyboard' },
  ]);
  await press(user, 'Play again');
  await screen.findByText('Press now…');
});

test('one pad that is seen twice takes one seat; an unplugged pad pauses all, and rejoins under another number', async () => {
  const { pads, tap } = plug(4);
  await toSeats();
  tap([0, 1]);
  tap([0, 1]);
  expect([screen.getByText('Pad 1'), screen.queryByText('Pad 2')]).toEqual([expect.anything(), null]);
  countDown(() => tap([2]));

  pads[2].connected = false;
  fireEvent(window, new Event('gamepaddisconnected'));
  expect(await screen.findByRole('alert')).toHaveTextContent('Ann’s pad is unplugged');
  tap([0, 1]);
  expect(screen.getByRole('alert')).toBeVisible();
  countDown(() => tap([3]));
  const step = vi.spyOn(egg.game, 'step');
  runFrames(2);
  step.mockClear();
  tap([3], Pad.left);
  expect(step.mock.calls.slice(0, 2).map(([, input]) => input.pressed > 0)).toEqual([false, true]);
});

test('a pad remaps an action by itself, and the game then answers to the new button alone', async () => {
  const { tap } = plug(1);
  open('/settings');
  (await screen.findAllByRole('button', { name: / button: / }))[0].focus();
  tap([0]);
  await screen.findByText('Press a button…');
  tap([0], Pad.lb);
  const [[button, { pad }]] = Object.entries(useSettings.getState().remaps[EGG]);
  expect(pad).toEqual([Pad.lb]);

  goTo(`/games/${EGG}/play`);
  await untilMarked('phase', 'ready');
  tap([0], Pad[button]);
  expect(marked('phase')).toBe('ready');
  tap([0], Pad.lb);
  expect(marked('phase')).toBe('playing');
});

test('Quit in the countdown spends nobody’s turn', async () => {
  const entries = ['Ann', 'Bo'].map((name) => ({ playerId: name, name, handicap: 'novice' }));
  await addCup(createCup('abc', entries, [{ info: egg.info, mode: egg.info.modes[0] }]));
  const { user } = open(`/games/${EGG}/side-by-side?cup=abc`);
  await screen.findByText('Press now…');
  await user.keyboard('w{ArrowUp}{Escape}');
  await press(user, 'Quit');
  await screen.findByRole('heading', { name: /Ann ?is next/ });
  expect(await db.runs.count()).toBe(0);
});

test('a turn that was cut short is still offered after a look at the seats', async () => {
  const entries = ['Ann', 'Bo'].map((name) => ({ playerId: name, name, handicap: 'novice' }));
  await addCup(createCup('abc', entries, [{ info: egg.info, mode: egg.info.modes[0] }]));
  writeNote({ ...botRun(egg, { id: 'cup-abc-0-0', maxTicks: 300 }), from: 0 }, 'left');
  open('/');
  await screen.findByRole('link', { name: 'Resume run' });
  goTo(`/games/${EGG}/side-by-side?cup=abc`);
  await screen.findByText('Press now…');
  goTo('/settings');
  await screen.findByRole('heading', { name: 'Settings' });
  expect(screen.getByRole('link', { name: 'Resume run' })).toBeVisible();
});
