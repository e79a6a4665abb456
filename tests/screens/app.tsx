import { setImmediate } from 'node:timers/promises';
import { act, configure, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, vi } from 'vitest';
import { useActivity } from '../../src/app/base/activity';
import { useShareable } from '../../src/app/base/files';
import { loadOnce } from '../../src/app/base/loader';
import { loadRest } from '../../src/app/root/App';
import { catalog, loaderOf } from '../../src/games/catalog';
import { useLasting } from '../../src/app/exchange/lasting';
import { useChecking } from '../../src/app/runs/checking';
import { useGuestOffer } from '../../src/app/players/guest-offer';
import { freshSeed } from '../../src/app/play/plan';
import { usePlayers } from '../../src/app/players/players';
import { useInterrupted, useSearch } from '../../src/app/runs/recovery';
import { unsavedRuns, useSaving } from '../../src/app/runs/saving';
import { useSettings } from '../../src/app/settings/settings';
import { startApp } from '../../src/app/root/start';
import { useImports } from '../../src/app/screens/backup/imports';
import { damage } from '../../src/storage/damage';
import { db, write } from '../../src/storage/database';
import { loadGames } from '../tools/games';
import { useHandover } from '../../src/app/play/handover';
import { usePads } from '../../src/app/settings/pads';

configure({ asyncUtilTimeout: 40_000 });

// A file's first test then finds the screens and games as its last does: there at once, with their effects run.
await Promise.all(
  [loadRest, ...catalog.flatMap((info) => info.modes.map((mode) => loaderOf(info, mode)))].map(loadOnce),
);

export const [egg] = await loadGames(['crack-the-egg']);

let waiting = new Map();
let nextId = 1;
let nowMs = 0;
window.requestAnimationFrame = (callback) => waiting.set(nextId, callback) && nextId++;
window.cancelAnimationFrame = (id) => waiting.delete(id);

/** Frames come only when a test asks for them. */
export function runFrames(count, perSecond = 60) {
  for (let i = 0; i < count; i++) {
    const due = [...waiting.values()];
    waiting = new Map();
    nowMs += 1000 / perSecond;
    act(() => due.forEach((callback) => callback(nowMs)));
  }
}

export const framesWanted = () => waiting.size;

export const marked = (name) => document.querySelector(`[data-${name}]`)?.getAttribute(`data-${name}`);

export const stat = (name) => Number(document.querySelector(`[data-stat=${name}]`).getAttribute('data-value'));

export async function untilMarked(name, value) {
  await waitFor(() => expect(marked(name)).toBe(value));
  // React runs a screen's effects a task after it shows.
  await setImmediate();
}

/** Waits for something that comes only after the first frames. */
export const afterFrames = (check) =>
  waitFor(() => {
    runFrames(1);
    return check();
  });

let running;

/** Starts the whole app at an address, with its background work running. */
export function open(path) {
  // Setting the hash would send a late `popstate`, which a run takes for Back.
  history.pushState(null, '', `#${path.replace(/^#/, '')}`);
  const element = document.body.appendChild(document.createElement('div'));
  running = { element, stop: new AbortController() };
  act(() => void startApp(element, freshSeed(), running.stop.signal));
  runFrames(2);
  return { user: userEvent.setup() };
}

export function close() {
  act(() => void running?.stop.abort());
  running?.element.remove();
  running = undefined;
}

/** Starts a run of the egg, and plays its first tick. */
export async function start(query = '?seed=screens') {
  const opened = open(`/games/crack-the-egg/play${query}`);
  await untilMarked('phase', 'ready');
  await opened.user.keyboard(' ');
  runFrames(1);
  return opened;
}

/** Plays until the play screen has gone, which takes a move in the history. */
export async function playOut() {
  while (marked('phase') === 'playing' || marked('phase') === 'ready') runFrames(10, 10);
  await waitFor(
    () => {
      if (marked('phase')) runFrames(30, 10);
      expect(marked('phase')).toBeUndefined();
    },
    { interval: 5 },
  );
}

export async function finish() {
  await playOut();
  await untilMarked('save', 'saved');
}

export const armed = () => waitFor(() => expect(screen.getByRole('button', { name: 'Play again' })).toHaveFocus());

export const goTo = (path) => act(() => void (location.hash = path));

export const press = async (user, name, role = 'button') => user.click(await screen.findByRole(role, { name }));

const forget = () => {
  for (const store of [
    useSaving,
    usePlayers,
    useSettings,
    useActivity,
    useChecking,
    useGuestOffer,
    useImports,
    useInterrupted,
    useHandover,
    usePads,
    useLasting,
    useShareable,
    damage,
  ])
    store.setState(store.getInitialState(), true);
};

/** Opens the app anew, with nothing but what it has stored. */
export function reload(path = location.hash) {
  close();
  forget();
  return open(path);
}

/** Leaves nothing behind for the next test. */
export async function tidy() {
  vi.useRealTimers();
  close();
  // A run that was left goes to the journal through code that loads on demand.
  await vi.dynamicImportSettled();
  await waitFor(() => expect(unsavedRuns(useSaving.getState())).toEqual([]));
  vi.restoreAllMocks().unstubAllGlobals();
  for (const name of ['share', 'canShare', 'storage', 'getGamepads']) delete navigator[name];
  localStorage.clear();
  await write(() => Promise.all(db.tables.map((table) => table.clear())));
  // A search under way may have read the journal before it was cleared.
  await useSearch.getState().last;
  sessionStorage.clear();
  forget();
}
