import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useActivity } from '../../src/app/base/activity';
import { changeChoices, currentPlayer } from '../../src/app/players/players';
import { readReplay } from '../../src/sim/replay';
import { questionOf, startRun, stepRecorded } from '../../src/sim/run';
import { currentPreset } from '../../src/sim/tuning';
import { saveDraft } from '../../src/storage/creations';
import { db } from '../../src/storage/database';
import { writeNote } from '../../src/storage/journal';
import { addRuns } from '../../src/storage/runs';
import { createTimeline } from '../../src/app/field/replay/timeline';
import { setupOf } from '../../src/formats/rows';
import { IDLE } from '../../src/sim/input';
import { loadAll } from '../tools/games';
import { botRun, playerRecord } from '../tools/runs';
import { afterFrames, armed, egg, finish, goTo, marked, open, press, runFrames, start, stat, untilMarked } from './app';

const EGG = 'crack-the-egg';
const [rush] = await loadAll(['rush-hour']);
const encore = botRun(rush, { id: 'encore', bot: 'expert', maxTicks: 4000 });
const tap = (target = document.querySelector('.arena'), at = {}) => {
  const init = { pointerType: 'touch', pointerId: 1, clientX: 100, clientY: 100, ...at };
  fireEvent.pointerDown(target, init);
  fireEvent.pointerUp(target, init);
  fireEvent.click(target);
};
const pass = (ms) => act(() => void vi.advanceTimersByTime(ms));
const shownSetup = () => document.querySelector('.ready small').textContent;

/** The encore's run, stopped where its first offer waits. */
function atOffer() {
  const [run, reader] = [startRun(rush.game, setupOf(encore)), readReplay(encore.replay)];
  while (!questionOf(run.state)) stepRecorded(run, reader);
  return run;
}

test('Back pauses; a second Back leaves, and the run goes on from where it stood', async () => {
  const { user } = open('/');
  await press(user, 'Play Crack the Egg, Classic', 'link');
  await untilMarked('phase', 'ready');
  await user.keyboard(' ');
  runFrames(70, 10);
  const stood = [stat('ticks'), stat('score')];
  history.back();
  await untilMarked('phase', 'paused');
  history.back();
  await press(user, 'Resume run', 'link');
  await untilMarked('phase', 'paused');
  expect([stat('ticks'), stat('score'), await db.runs.count()]).toEqual([...stood, 0]);
  await press(user, 'Quit');
  await untilMarked('save', 'saved');
  history.back();
  await screen.findByRole('link', { name: 'Play Crack the Egg, Classic' });
});

test.each(['Quit', 'Restart'])('a thumb that taps on through a sudden pause does not press %s', async (name) => {
  await start();
  vi.useFakeTimers({ toFake: ['Date'] });
  tap();
  fireEvent.blur(window);
  for (let i = 0; i < 4; i++) {
    pass(400);
    tap(screen.getByRole('button', { name }));
  }
  expect(marked('phase')).toBe('paused');
  tap(screen.getByRole('button', { name }), { clientY: 300 });
  expect(marked('phase')).toBe('over');
});

test('leaving fullscreen pauses', async () => {
  await start();
  fireEvent(document, new Event('fullscreenchange'));
  expect(marked('phase')).toBe('paused');
});

test('steady tapping after a crash is guarded once, and its next tap is the next run’s first', async () => {
  open('/games/flappy/play');
  await untilMarked('phase', 'ready');
  vi.useFakeTimers({ toFake: ['Date'] });
  tap();
  while (marked('phase') !== 'over') runFrames(1);
  for (const ms of [0, 400, 400]) {
    expect(marked('phase')).toBe('over');
    vi.setSystemTime(Date.now() + ms);
    tap();
    runFrames(1);
  }
  await afterFrames(() => expect(marked('phase')).toBe('playing'));
  await waitFor(async () => expect(await db.runs.toArray()).toMatchObject([{ outcome: 'lost' }]));
});

test('steady tapping does not hold back Play again', async () => {
  const { user } = await start();
  await user.keyboard('{Escape}');
  await press(user, 'Quit');
  const timer = setInterval(() => fireEvent.pointerDown(document.body), 100);
  onTestFinished(() => clearInterval(timer));
  await armed();
  await press(user, 'Play again');
  await afterFrames(() => screen.getByRole('link', { name: /^Last: 0/ }));
});

async function reachOffer() {
  await addRuns([encore]);
  const { user } = open(`/games/${EGG}/play?practice=encore&tick=${atOffer().ticks - 1}`);
  await untilMarked('phase', 'ready');
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'], shouldAdvanceTime: false });
  tap();
  runFrames(2);
  await act(() => vi.dynamicImportSettled());
  return { user, card: () => document.querySelector('[data-offer]') };
}

test('offers wake under steady tapping, which picks none; a tap that is aimed does', async () => {
  const { card } = await reachOffer();
  for (let i = 0; i < 6; i++) {
    pass(400);
    tap(card());
  }
  expect(card()).toBeEnabled();
  pass(400);
  tap(card(), { clientY: 300 });
  expect(card()).toBeNull();
});

test('one who starts tapping on a card is answered as soon as it wakes', async () => {
  const { card } = await reachOffer();
  for (const stays of [true, false]) {
    pass(400);
    tap(card(), { clientY: 300 });
    expect(card() !== null).toBe(stays);
  }
});

test('the browser’s shortcuts pick no offer', async () => {
  const { card } = await reachOffer();
  pass(600);
  for (const held of ['ctrlKey', 'metaKey', 'altKey']) {
    for (const code of ['Digit1', 'ArrowLeft']) expect(fireEvent.keyDown(window, { code, [held]: true })).toBe(true);
    expect(document.querySelector('dialog')).toHaveFocus();
  }
  fireEvent.keyDown(window, { code: 'Digit1' });
  expect(card()).toBeNull();
});

test('arrows move along the ready screen’s tabs, and Space then starts', async () => {
  const { user } = open(`/games/${EGG}/play?difficulty=gentle`);
  (await afterFrames(() => screen.getByRole('radio', { name: 'Gentle' }))).focus();
  for (const name of ['Easy', 'Normal']) {
    await user.keyboard('{ArrowRight}');
    await afterFrames(() => expect(screen.getByRole('radio', { name, checked: true })).toHaveFocus());
    expect([marked('phase'), shownSetup()]).toEqual(['ready', `Classic · ${name}`]);
  }
  await user.keyboard(' ');
  runFrames(1);
  expect(marked('phase')).toBe('playing');
});

test('of two interrupted runs the later is offered, by player and mode, and Keep score shows it', async () => {
  await db.players.put(playerRecord('ann', 'Ann'));
  writeNote({ ...botRun(egg, { id: 'a-older', maxTicks: 500, date: 1 }), from: 0 }, 'left');
  writeNote({ ...encore, row: { ...encore.row, playerId: 'ann', playerName: 'Ann' }, from: 0 }, 'left');
  const { user } = open('/');
  await screen.findByRole('link', { name: 'Resume run' });
  expect(screen.getByRole('region', { name: 'To do now' })).toHaveTextContent(
    'Ann’s run of Crack the Egg, Rush Hour, was cut short',
  );
  await press(user, 'Keep score');
  await untilMarked('save', 'saved');
  expect(stat('score')).toBe(encore.row.score);
});

test('a run stays on offer if its player turns back before it opens, and no longer once it has ended', async () => {
  writeNote({ ...botRun(egg, { maxTicks: 500 }), from: 0 }, 'left');
  const { user } = open('/');
  fireEvent.click(await screen.findByRole('link', { name: 'Resume run' }));
  act(() => {
    history.replaceState(null, '', '#/settings');
    dispatchEvent(new PopStateEvent('popstate'));
  });
  await screen.findByRole('heading', { name: 'Settings' });
  await press(user, 'Resume run', 'link');
  await press(user, 'Quit');
  await untilMarked('save', 'saved');
  expect(screen.queryByRole('link', { name: 'Resume run' })).toBeNull();
});

const spicy = { ...currentPreset(egg.game.tuning, 'normal'), lives: 2 };

test.each([
  ['a preset', '?difficulty=hard', 'Classic · Gentle'],
  ['a speed', '?speed=70', 'Classic · Gentle'],
  ['a custom difficulty', '?mode=overtime&custom=ID', 'Overtime · Gentle'],
  ['a race', '?difficulty=hard&bot=novice', 'Classic · Hard · racing Novice bot'],
])('after %s and Play again, another player has what is right for them', async (_, query, expected) => {
  await db.players.put(playerRecord('bo', 'Bo', { difficulty: 'gentle' }));
  const { creation } = await saveDraft({ kind: 'tuning', game: EGG, name: 'Spicy', content: spicy });
  const { user } = await start(query.replace('ID', creation.id));
  await user.keyboard('{Escape}');
  await press(user, 'Quit');
  await armed();
  await press(user, 'Play again');
  await user.click(await afterFrames(() => screen.getByRole('button', { name: 'Bo' })));
  await afterFrames(() => screen.getByRole('button', { name: 'Bo', pressed: true }));
  expect(shownSetup()).toBe(expected);
  await user.keyboard(' ');
  await finish();
  expect(await db.runs.where('playerId').equals('bo').toArray()).toMatchObject([
    { difficulty: query.includes('bot') ? 'hard' : 'gentle', speed: 100 },
  ]);
});

test('Play again on somebody else’s result plays one’s own difficulty', async () => {
  await addRuns([botRun(egg, { id: 'dad', playerId: 'dad', playerName: 'Dad', difficulty: 'hard' })]);
  await press(open('/runs/dad').user, 'Play again');
  await untilMarked('phase', 'ready');
  expect([currentPlayer().id, shownSetup()]).toEqual(['guest', 'Classic · Normal']);
});

test('the ready screen calls a custom difficulty by its name', async () => {
  const { creation } = await saveDraft({ kind: 'tuning', game: EGG, name: 'Spicy', content: spicy });
  open(`/games/${EGG}/play?custom=${creation.id}`);
  await screen.findByText('Classic · Spicy');
});

test('practice keeps the furthest stage, after longer and later runs that got less far', async () => {
  const worse = Array.from({ length: 12 }, (_, i) =>
    botRun(rush, { id: `worse-${i}`, maxTicks: 60, ticks: 99_999, score: 9_999_999, date: encore.row.date + i + 1 }),
  );
  await addRuns([encore, ...worse]);
  open(`/games/${EGG}/practice?mode=rush-hour`);
  const link = await screen.findByRole('link', { name: rush.game.captions.stage(1, atOffer().state) });
  expect(link).toHaveAttribute('href', expect.stringContaining('practice=encore'));
});

test('with the encore chosen, the cabinet’s Play and best are still the original’s', async () => {
  await addRuns([encore, botRun(egg, { score: 7 })]);
  const { user } = open('/');
  act(() => changeChoices(EGG, { mode: 'rush-hour' }));
  await waitFor(() => expect(document.querySelector(`[data-game=${EGG}] .tide-mark`)).toHaveTextContent(/^7$/));
  await press(user, 'Play Crack the Egg, Classic', 'link');
  await screen.findByText('Classic · Normal', { selector: '.ready small' });
});

test.each([`/games/${EGG}/play?mode=rush-hour`, '/runs/encore'])(
  'an encore’s guide is reached from %s',
  async (path) => {
    await addRuns([encore]);
    const { user } = open(path);
    await user.click(await afterFrames(() => screen.getByRole('link', { name: 'How to play' })));
    await screen.findByRole('heading', { name: 'How to play Rush Hour' });
  },
);

test('a replay shows each offer and what was taken, and no press for it', async () => {
  const run = atOffer();
  const timeline = createTimeline(rush.game, setupOf(encore), encore.replay);
  const after = timeline.runAt(run.ticks);
  expect(timeline.step(after)).toEqual(IDLE);
  const [taken] = Object.keys(after.state.offers.held);

  await addRuns([encore]);
  open(`/runs/encore/replay?tick=${run.ticks - 2}`);
  await untilMarked('phase', 'playing');
  await afterFrames(() => expect(document.querySelector('.shown-offer')).toBeVisible());
  const cards = [...document.querySelectorAll('.shown-offer .offer')];
  expect([cards.length, stat('ticks')]).toEqual([3, run.ticks]);
  expect(cards.filter((card) => within(card).queryByText('Taken'))).toEqual([
    screen.getByText(rush.game.words.offers[taken].title(), { selector: 'strong' }).closest('.offer'),
  ]);
  runFrames(125);
  expect(document.querySelector('.shown-offer')).toBeNull();
});

test.each([
  ['a run', `/games/${EGG}/play`],
  ['practice', `/games/${EGG}/play?practice=start`],
  ['a replay', '/runs/encore/replay'],
])('%s keeps the screen awake until it is left', async (_, path) => {
  const release = vi.fn();
  navigator.wakeLock = { request: vi.fn(async () => ({ released: false, release })) };
  onTestFinished(() => void delete navigator.wakeLock);
  await addRuns([encore]);
  open(path);
  await waitFor(() => expect(marked('phase')).toBeDefined());
  tap();
  runFrames(1);
  await waitFor(() => expect(navigator.wakeLock.request).toHaveBeenCalledOnce());
  expect([useActivity.getState().phase, release.mock.calls.length]).toEqual(['playing', 0]);
  goTo('/');
  await waitFor(() => expect(release).toHaveBeenCalled());
});
