import { screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { linkTo, LONG_LINK, packSetup } from '../../src/app/exchange/links';
import { changeChoices, currentPlayer } from '../../src/app/players/players';
import { verdictOf } from '../../src/app/screens/workshop/verdict';
import { createPen } from '../../src/app/screens/workshop/pen';
import { placeRun } from '../../src/formats/board-key';
import { MAX_NAME_LENGTH } from '../../src/formats/rows';
import { currentPreset } from '../../src/sim/tuning';
import { reviseCreation, saveDraft } from '../../src/storage/creations';
import { db } from '../../src/storage/database';
import { readDraft, readSteps, writeSteps } from '../../src/storage/drafts';
import { fakeContext } from '../tools/fake-canvas';
import { loadGames } from '../tools/games';
import { close, egg, open, press, runFrames, untilMarked } from './app';

const EGG = 'crack-the-egg';
const BENCH = `/workshop/${EGG}`;
const normal = currentPreset(egg.game.tuning, 'normal');

const field = (label) => screen.findByRole('textbox', { name: new RegExp(`^${label}`) });

const names = async () => (await db.creations.toArray()).map(({ name }) => name).toSorted();
const chosen = () => currentPlayer().games[EGG]?.custom;

async function type(user, label, text) {
  await user.clear(await field(label));
  await user.type(await field(label), `${text}{Enter}`);
}

const keep = async (name, change) =>
  (await saveDraft({ kind: 'tuning', game: EGG, name, content: { ...normal, ...change } })).creation;

function linkFor(name, change) {
  const payload = packSetup(EGG, egg.game, { mode: 'classic', tuning: { ...normal, ...change } }, name);
  return linkTo({ payload }, '', LONG_LINK).link.slice(1);
}

test('saving a link again leaves the edits made to it, and a third time adds nothing', async () => {
  const { user } = open(linkFor('Gift', { lives: 2 }));
  await press(user, 'Save to my workshop');
  await screen.findByText('Saved in your workshop.');
  const [{ id }] = await db.creations.toArray();
  await reviseCreation(id, { content: { ...normal, lives: 3 } });
  await press(user, 'Save to my workshop');
  await screen.findByText('Saved in your workshop, as “Gift 2”.');
  await press(user, 'Save to my workshop');
  await screen.findByText(/already in your workshop/);
  expect([await names(), (await db.creations.get(id)).content.lives]).toEqual([['Gift', 'Gift 2'], 3]);
});

test('a link’s long name is cut to the limit', async () => {
  const { user } = open(linkFor('x'.repeat(200), { lives: 2 }));
  await press(user, 'Save to my workshop');
  await waitFor(async () => expect(await names()).toEqual(['x'.repeat(MAX_NAME_LENGTH)]));
  expect(document.body).not.toHaveTextContent('x'.repeat(MAX_NAME_LENGTH + 1));
});

test('Edit asks before it replaces unsaved work, and Undo brings that back', async () => {
  await keep('Rush', { lives: 2 });
  const { user } = open(BENCH);
  await type(user, 'Lives', '8');
  await press(user, 'Edit Rush');
  await press(user, 'Cancel');
  expect(await field('Lives')).toHaveValue('8');
  await press(user, 'Edit Rush');
  await press(user, 'Edit it anyway');
  expect(await field('Lives')).toHaveValue('2');
  await press(user, 'Undo');
  expect(await field('Lives')).toHaveValue('8');
});

test('a test play leads back to the editor, where Undo still works, even over a preset', async () => {
  const { user } = open(BENCH);
  await type(user, 'Lives', '8');
  await press(user, 'Hard', 'radio');
  await press(user, 'Test play', 'link');
  await press(user, 'Back to the editor', 'link');
  await press(user, 'Test play', 'link');
  await untilMarked('phase', 'ready');
  await user.keyboard(' ');
  runFrames(30);
  await press(user, 'Pause');
  await press(user, 'Quit');
  runFrames(300);
  await screen.findByRole('button', { name: /Play again/ });
  await press(user, 'Back to the editor', 'link');
  await press(user, 'Undo');
  expect(await field('Lives')).toHaveValue('8');
});

test('Undo after Save stays with the saved creation, whose earlier version can be kept', async () => {
  const { user } = open(BENCH);
  await type(user, 'Lives', '8');
  await type(user, 'Starting speed', '3');
  await type(user, 'Name', 'Rush');
  await screen.findByText(/^Saved “/);
  const [first] = await db.creations.toArray();
  await press(user, 'Undo');
  await press(user, 'Save');
  await screen.findByRole('button', { name: 'Keep the earlier version' });
  const [second, ...more] = await db.creations.toArray();
  expect([second.id, second.content, more]).toEqual([first.id, { ...normal, lives: 8 }, []]);
  await press(user, 'Keep the earlier version');
  await screen.findByText(/earlier version is saved again/);
  const third = await db.creations.get(first.id);
  expect([third.content, third.updated > second.updated]).toEqual([first.content, true]);
});

test('two tabs keep a draft each, and a later tab can reach both', () => {
  const write = (content) => writeSteps(EGG, 'tuning', { past: [], draft: { name: '', content }, future: [] });
  write({ lives: 1 });
  const firstTab = Object.entries(sessionStorage);
  sessionStorage.clear();
  write({ lives: 2 });
  write({ lives: 3 });
  for (const [key, value] of firstTab) sessionStorage.setItem(key, value);
  expect(readDraft(EGG, 'tuning').content).toEqual({ lives: 1 });
  write({ lives: 4 });
  sessionStorage.clear();
  expect(readSteps(EGG, 'tuning')).toMatchObject({
    past: [{ content: { lives: 3 } }],
    draft: { content: { lives: 4 } },
  });
});

test('a draft of the first release opens, still tied to its creation', async () => {
  const { id } = await keep('Rush', { lives: 2 });
  const draft = { id, name: 'Rush', content: { ...normal, lives: 4 } };
  localStorage.setItem(`highwater:draft:${EGG}:tuning`, JSON.stringify(draft));
  const { user } = open(BENCH);
  await press(user, 'Save');
  await screen.findByText(/^Saved “/);
  expect(await db.creations.toArray()).toMatchObject([draft]);
});

test('a double click saves one, and a name is taken in any case', async () => {
  const [first, second] = await Promise.all([keep('Rush', { lives: 2 }), keep('Rush', { lives: 2 })]);
  expect(second).toEqual(first);
  await expect(keep('RUSH', { lives: 3 })).rejects.toThrow('already saved one called “Rush”');
  expect(await names()).toEqual(['Rush']);
});

test('a creation is renamed to a free name, later than before, and the open draft follows', async () => {
  const rush = await keep('Rush', { lives: 2 });
  await keep('Calm', { lives: 9 });
  const { user } = open(BENCH);
  await press(user, 'Edit Rush');
  await press(user, 'Rename Rush');
  await user.keyboard('calm{Enter}');
  expect(await screen.findByRole('alert')).toHaveTextContent('already saved one called “Calm”');
  await type(user, 'New name', 'Dash');
  await screen.findByRole('link', { name: 'Play Dash' });
  expect(await field('Name')).toHaveValue('Dash');
  expect(await names()).toEqual(['Calm', 'Dash']);
  expect((await db.creations.get(rush.id)).updated).toBeGreaterThan(rush.updated);
});

test('a deleted difficulty is no longer chosen, and Undo restores both under a free name', async () => {
  const { id } = await keep('Rush', { lives: 2 });
  const { user } = open(BENCH);
  changeChoices(EGG, { custom: id });
  await press(user, 'Delete Rush');
  const deleted = (await screen.findByText(/^Deleted “/)).closest('[role=status]');
  expect(chosen()).toBeUndefined();
  await keep('Rush', { lives: 3 });
  await user.click(within(deleted).getByRole('button', { name: 'Undo' }));
  await screen.findByText('“Rush 2” is back.');
  expect(chosen()).toBe(id);
});

test('changing a difficulty that has scores asks first', async () => {
  const { id, content } = await keep('Rush', { lives: 2 });
  const { board } = placeRun(EGG, egg.game, { mode: 'classic', tuning: content });
  const { user } = open(BENCH);
  await press(user, 'Edit Rush');
  await type(user, 'Lives', '3');
  await db.tallies.put({
    playerId: 'guest',
    board,
    game: EGG,
    runs: 1,
    ranked: 1,
    ticks: 9,
    experience: 0,
    badges: {},
  });
  await press(user, 'Save');
  expect(await screen.findByRole('dialog')).toHaveTextContent('its scores stay on the old one');
  expect((await db.creations.get(id)).content.lives).toBe(2);
  await press(user, 'Save the changes');
  await waitFor(async () => expect((await db.creations.get(id)).content.lives).toBe(3));
});

test('nothing is test played while a typed value is refused', async () => {
  const { user } = open(BENCH);
  await type(user, 'Lives', '30');
  expect(screen.queryByRole('link', { name: 'Test play' })).toBeNull();
  await type(user, 'Lives', '3');
  expect(screen.getByRole('link', { name: 'Test play' })).toBeVisible();
});

test('a difficulty is offered only in modes that can play it, and the workshop’s mode is its own', async () => {
  await keep('Backwards', { startSpeed: 7 });
  await keep('Rush', { lives: 2 });
  const { user } = open(BENCH);
  await screen.findByRole('link', { name: 'Play Backwards' });
  await user.selectOptions(screen.getByLabelText('Mode'), 'overtime');
  await screen.findByText(/cannot be played in this mode/);
  expect([screen.queryByRole('link', { name: 'Play Backwards' }), currentPlayer().games[EGG]]).toEqual([
    null,
    undefined,
  ]);
  close();
  open(`/games/${EGG}/options`);
  await screen.findByRole('radio', { name: 'Backwards' });
  await press(user, /^Overtime/, 'radio');
  await screen.findByRole('radio', { name: 'Rush' });
  expect(screen.queryByRole('radio', { name: 'Backwards' })).toBeNull();
});

test('a course that the solver cannot finish has a warning where it is shared', async () => {
  const hazards = [0, 33, 66].map((phase) => ['arc', 250, 260, 250, 340, 100, phase]);
  const corridors = [[100, 300, 20, 400, 300, 20]];
  const content = { version: 1, start: [100, 300], goal: [400, 300], corridors, hazards };
  writeSteps('electric-rod', 'level', { past: [], draft: { name: '', content }, future: [] });
  open('/workshop/electric-rod?tab=levels');
  const warning = await screen.findByText(/found no way through on Normal, so whoever/);
  expect(within(warning.parentElement).getByRole('button', { name: 'Copy link' })).toBeVisible();
});

test('bots that do as well on Easy as on Normal call neither the other', () => {
  const [won, lost] = [1, 0].map((winShare) => ({ winShare, score: 1, ticks: 1, longestTicks: 2 }));
  expect(verdictOf([won], [[won], [won], [won], [lost]])).toBe('The bots cannot tell it from Gentle, Easy or Normal.');
});

test('the tool’s preview shows only while a pointer is on the level', async () => {
  const [{ game }] = await loadGames(['cloud-breaker']);
  const editor = { ...(await game.workshop.loadEditor()).editor, draw: vi.fn<() => void>() };
  const pen = createPen(editor, game.field, editor.starters[0].level);
  const pointers = [() => {}, () => pen.moveTo({ x: 9, y: 9 }), () => pen.leave()].map((move) => {
    move();
    pen.draw(fakeContext(), 0);
    return editor.draw.mock.lastCall.at(-1).pointer;
  });
  expect(pointers).toEqual([null, { x: 9, y: 9 }, null]);
});
