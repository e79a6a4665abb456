import { act, cleanup, configure, render, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { Profiler } from 'react';
import { HashRouter } from 'react-router-dom';
import { afterEach, expect } from 'vitest';
import { App } from '../../src/app/root/App';
import { useChecking } from '../../src/app/model/checking';
import { unsavedRuns, useFinished } from '../../src/app/model/saving';
import { usePlayers } from '../../src/app/model/players';
import { useSettings } from '../../src/app/model/settings';
import { useShell } from '../../src/app/model/activity';
import { db } from '../../src/storage/database';
import { loadGames } from '../tools/games';

configure({ asyncUtilTimeout: 15_000 });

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

export const untilMarked = (name, value) => waitFor(() => expect(marked(name)).toBe(value));

/** Opens the whole app at an address, with its background work running. */
export function open(path) {
  const renders = { count: 0 };
  location.hash = path;
  useShell.setState({ settled: true });
  render(
    <Profiler id="app" onRender={() => renders.count++}>
      <HashRouter useTransitions={false}>
        <App />
      </HashRouter>
    </Profiler>,
  );
  return { user: userEvent.setup(), renders };
}

afterEach(async () => {
  cleanup();
  await waitFor(() => expect(unsavedRuns(useFinished.getState())).toEqual([]));
  await Promise.all(db.tables.map((table) => table.clear()));
  localStorage.clear();
  for (const store of [useFinished, usePlayers, useSettings, useShell, useChecking])
    store.setState(store.getInitialState(), true);
});
