import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { packRun } from '../../src/app/exchange/links';
import { encodeCode } from '../../src/formats/challenge-code';
import { writeChallengeFile } from '../../src/formats/challenge-file';
import { db } from '../../src/storage/database';
import { writeSteps } from '../../src/storage/drafts';
import { addRuns } from '../../src/storage/runs';
import { loadGames } from '../tools/games';
import { botRun } from '../tools/runs';
import { close, egg, finish, goTo, marked, open, press, reload, runFrames, start, stat, untilMarked } from './app';

const codeOf = (name) => encodeCode(packRun(egg.game, botRun(egg), name));
const fileOf = (name) => new File([writeChallengeFile(codeOf(name))], `${name}.json`, { type: 'application/json' });

/** Leaves the page in mid-run, as a reload does, and takes up the offer to resume. */
async function resumeAfterReload() {
  fireEvent(window, new Event('pagehide'));
  const { user } = reload('/');
  await press(user, 'Resume run', 'link');
  await untilMarked('phase', 'paused');
  runFrames(1);
  return user;
}

test('the result offers the challenge as a file before any link has failed', async () => {
  await addRuns([botRun(egg, { id: 'a' })]);
  const { user } = open('/runs/a');
  await press(user, 'Save as a file');
  await screen.findByText(/^File saved/);
});

test('a race’s result says who won in place of the cause, which its picture keeps', async () => {
  const rival = { kind: 'bot', name: 'Expert', outcome: 'won', score: 9999, ticks: 600 };
  await addRuns([botRun(egg, { id: 'a', rival })]);
  open('/runs/a');
  await screen.findByText(/beat you by/);
  const cause = document.querySelector('.result-picture [aria-label]').getAttribute('aria-label');
  expect([cause.length > 0, screen.queryByText(cause)]).toEqual([true, null]);
});

test('Paste a challenge takes a file’s text', async () => {
  const { user } = open('/daily');
  await user.click(await screen.findByLabelText('Paste a challenge'));
  await user.paste(await fileOf('Ann').text());
  await press(user, 'Open');
  expect((await screen.findByText(/scored/)).parentElement).toHaveTextContent('Ann scored');
});

test('a second challenge file leaves the first at its address', async () => {
  const { user } = open('/');
  const addresses = [];
  for (const name of ['Ann', 'Bo']) {
    goTo('/backup');
    await user.upload(await screen.findByLabelText(/Choose a backup/), fileOf(name));
    await screen.findByText(name);
    addresses.push(location.hash);
  }
  reload(addresses[0]);
  expect((await screen.findByText(/scored/)).parentElement).toHaveTextContent('Ann scored');
});

test('a reload in mid-race keeps the ghost and the lead', async () => {
  await start('?seed=screens&bot=expert');
  runFrames(75, 10);
  const [ticks, lead] = [stat('ticks'), marked('lead')];
  expect(Number(lead)).toBeLessThan(0);
  await resumeAfterReload();
  expect([stat('ticks'), marked('lead')]).toEqual([ticks, lead]);
});

test('a rival’s damaged replay does not end the run', async () => {
  await start();
  await finish();
  const alone = stat('ticks');
  const rival = botRun(egg, { id: 'rival', seed: 'screens' });
  await addRuns([{ ...rival, replay: rival.replay.slice(0, -5) }]);
  close();
  await start('?rival=rival');
  await finish();
  expect([marked('outcome'), stat('ticks')]).toEqual(['lost', alone]);
});

test('Restart in a resumed run of one’s own level plays that level', async () => {
  const [{ game }] = await loadGames(['cloud-breaker']);
  const content = (await game.workshop.loadEditor()).editor.starters.at(-1).level;
  writeSteps('cloud-breaker', 'level', { past: [], draft: { name: '', content }, future: [] });
  const { user } = open('/workshop/cloud-breaker?tab=levels');
  await press(user, 'Test play', 'link');
  await untilMarked('phase', 'ready');
  await user.keyboard(' ');
  runFrames(20);
  await press(await resumeAfterReload(), 'Restart');
  await untilMarked('phase', 'ready');
  expect(screen.getByText(/own level/i)).toBeVisible();
});

test('a retry of a level shows the ghost of one’s best and calls the splits, and is no race', async () => {
  const [breaker] = await loadGames(['cloud-breaker']);
  const mode = breaker.info.modes.find(({ group }) => group).id;
  await addRuns([botRun(breaker, { id: 'best', mode, bot: 'expert', maxTicks: 400 })]);
  const drawGhost = vi.spyOn(breaker.game, 'drawGhost');
  const { user } = open(`/games/cloud-breaker/play?mode=${mode}&seed=fixture`);
  await waitFor(() => {
    runFrames(1);
    expect(drawGhost).toHaveBeenCalled();
  });
  await user.keyboard(' ');
  const said = () => document.querySelector('.hud [aria-live]').textContent;
  for (let i = 0; i < 600 && !/ahead|behind|level$/.test(said()); i++) runFrames(1);
  expect(said()).toMatch(/^(Quarter|Halfway|Three quarters): /);
  await user.keyboard('{Escape}');
  await press(user, 'Quit');
  await untilMarked('save', 'saved');
  expect((await db.runs.toArray()).map(({ rival }) => rival)).toEqual([null, null]);
});
