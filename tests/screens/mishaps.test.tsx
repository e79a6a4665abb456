import { screen, waitFor } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { toBase64 } from '../../src/formats/base64';
import { db, write } from '../../src/storage/database';
import { writeNote } from '../../src/storage/journal';
import { localKey, writeLocal } from '../../src/storage/local';
import { addRuns, loadRun } from '../../src/storage/runs';
import { saveRun } from '../../src/storage/save-run';
import { botRun, playerRecord } from '../tools/runs';
import { language } from '../../src/words/language';
import { egg, finish, open, press, runFrames, start, stat, untilMarked } from './app';

const BOARD = '/leaderboards/crack-the-egg';
const listed = () => [...document.querySelectorAll('tr[data-run]')].map((row) => row.dataset.run);
const expectListed = (ids) => waitFor(() => expect(listed()).toEqual(ids));
const cutShort = (id) => botRun(egg, { id, maxTicks: 500 });

test('a note that a crash brings back does not offer a run that is in the database', async () => {
  await addRuns([botRun(egg, { id: 'saved' })]);
  for (const id of ['saved', 'unsaved']) writeNote({ ...cutShort(id), from: 0 }, 'left');
  open('/');
  expect(await screen.findByRole('link', { name: 'Resume run' })).toHaveAttribute(
    'href',
    expect.stringContaining('resume=unsaved'),
  );
  expect(localStorage.getItem(localKey('journal:saved'))).toBeNull();
});

test('a second ending under one id is stored too, and the first stays', async () => {
  for (const score of [5, 9]) await saveRun(botRun(egg, { id: 'twice', score, outcome: 'lost' }));
  expect((await db.runs.toArray()).map(({ score }) => score).toSorted((a, b) => a - b)).toEqual([5, 9]);
});

test('the journal appends what is new, and rewrites nothing', async () => {
  const { user } = await start();
  const pieces = () => db.pieces.toArray();
  await user.keyboard('asd');
  runFrames(5);
  await waitFor(async () => expect((await pieces())[0]?.records.length).toBeGreaterThan(0));
  const [first] = await pieces();
  await user.keyboard('d');
  runFrames(5);
  await waitFor(async () => expect(await pieces()).toMatchObject([first, { from: first.records.length }]));
  await finish();
  expect(await pieces()).toEqual([]);
});

test('a journal entry of the first release is resumed where it stood', async () => {
  const { row, replay } = cutShort('old');
  writeLocal('journal:old', { row, replay: toBase64(replay), stage: 'left' });
  await press(open('/').user, 'Resume run', 'link');
  await untilMarked('phase', 'paused');
  expect([stat('ticks'), stat('score')]).toEqual([row.ticks, row.score]);
});

test('a journal entry whose replay is cut keeps its score', async () => {
  const run = cutShort('cut');
  writeNote({ ...run, replay: run.replay.slice(0, 8), from: 0 }, 'left');
  const { user } = open(BOARD);
  await screen.findByText(/replay is damaged or missing/);
  await press(user, 'Keep score');
  await untilMarked('save', 'saved');
  expect(stat('score')).toBe(run.row.score);
  expect((await loadRun('cut')).row).toMatchObject({ score: run.row.score, check: 'unchecked' });
});

const stored = async () => [
  await db.runs.count(),
  await db.players.count(),
  Object.fromEntries(Object.entries(localStorage)),
];

test.each([
  [
    'a run without stats',
    'run bad',
    () => addRuns([botRun(egg, { id: 'bad' })]).then(() => db.runs.update('bad', { stats: undefined })),
  ],
  ['a player without a name', 'player bad', () => db.players.put(playerRecord('bad', undefined))],
  [
    'a remap that is no list',
    'remap flappy/action',
    () => writeLocal('settings', { remaps: { flappy: { action: { keys: 7 } } } }),
  ],
  ['a journal entry with only an id', 'run lone', () => writeLocal('journal:lone', { row: { id: 'lone' } })],
])('%s is skipped, kept and named, and the rest is shown', async (_, name, damage) => {
  await addRuns([botRun(egg, { id: 'good' })]);
  await damage();
  const before = await stored();
  open(BOARD);
  await screen.findByText(new RegExp(`Skipped .* such as “${name}`));
  await expectListed(['good']);
  for (const [path, heading] of [
    ['/players', 'Players'],
    ['/settings', 'Settings'],
    ['/', 'Flappy'],
  ]) {
    location.hash = path;
    await screen.findByRole('heading', { name: heading });
  }
  expect(await stored()).toMatchObject(before);
});

test('a write that never gets its turn gives up, says so, and changes nothing later', async () => {
  await db.open();
  const held = db.backendDB().transaction(db.backendDB().objectStoreNames, 'readwrite');
  let holding = true;
  const hold = () => holding && held.objectStore('runs').get('').addEventListener('success', hold);
  hold();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const failure = addRuns([botRun(egg)]).catch((error) => error.name);
  await vi.advanceTimersByTimeAsync(5000);
  expect(await failure).toBe('TimeoutError');
  holding = false;
  vi.useRealTimers();
  expect(await write(() => db.runs.count())).toBe(0);
});

/** Replaces each text node as Chrome's translator does. */
function translate() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) if (!walker.currentNode.parentElement.closest('font')) nodes.push(walker.currentNode);
  for (const node of nodes) node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
}

test('under the browser’s translation two deletions are undone, and headings follow', async () => {
  const translator = new MutationObserver(translate);
  translator.observe(document.body, { childList: true, subtree: true });
  onTestFinished(() => translator.disconnect());
  await addRuns(['a', 'b', 'c'].map((id, i) => botRun(egg, { id, score: 9 - i })));
  const { user } = open(BOARD);
  for (const left of [['b', 'c'], ['c']]) {
    await press(user, 'Delete run 1');
    await expectListed(left);
  }
  for (const back of [
    ['b', 'c'],
    ['a', 'b', 'c'],
  ]) {
    await press(user, 'Undo');
    await expectListed(back);
  }
  location.hash = `${BOARD}?mode=overtime`;
  await waitFor(() => expect(document.querySelector('.panel-head p font')).toHaveTextContent(/^Overtime/));
});

test('the calendar names Gregorian months in a language with another calendar', async () => {
  const { locale } = language.getState();
  language.setState({ locale: 'fa-IR' });
  onTestFinished(() => language.setState({ locale }));
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2026, 2, 14) });
  open('/daily');
  await screen.findByRole('heading', { name: /مارس/ });
});

test('lasting storage is asked for only on a press', async () => {
  const persist = vi.fn(async () => true);
  navigator.storage = { persist, persisted: async () => false };
  onTestFinished(() => void delete navigator.storage);
  const { user } = open('/backup');
  const button = await screen.findByRole('button', { name: 'Ask for lasting storage' });
  expect(persist).not.toHaveBeenCalled();
  await user.click(button);
  await screen.findByText(/has granted lasting storage/);
});

test('an installed app, which may not download, offers the export to the share sheet', async () => {
  const share = vi.fn(async () => {});
  Object.assign(navigator, { share, canShare: () => true });
  onTestFinished(() => void (delete navigator.share, delete navigator.canShare));
  vi.spyOn(window, 'matchMedia').mockImplementation((query) => ({
    matches: query.includes('standalone'),
    addEventListener() {},
    removeEventListener() {},
  }));
  const { user } = open('/backup');
  await press(user, 'Export backup');
  await press(user, 'Share the file');
  expect(share.mock.lastCall[0].files[0].name).toMatch(/^highwater-backup/);
});
