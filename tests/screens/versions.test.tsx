import { screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { loadLogic } from '../../src/games/headless';
import { db } from '../../src/storage/database';
import { writeNote } from '../../src/storage/journal';
import { addRuns } from '../../src/storage/runs';
import { backupOf, botRun } from '../tools/runs';
import { egg, marked, open, runFrames, stat, untilMarked } from './app';

// The test game is the Egg with a second version of its rules, in which every tick scores a point.

const OLD = botRun(egg, { id: 'old', bot: 'expert' });
const logic = await loadLogic(egg.id);
const { version, start, step, stats } = logic;

function stepAndScore(state, input, emit) {
  if (!state.outcome) state.score++;
  step(state, input, emit);
}

const setRules = (rules) => [egg.game, logic].forEach((game) => Object.assign(game, rules));
beforeEach(() => setRules({ version: 2, step: stepAndScore, frozen: [{ version, start, step, stats }] }));
afterEach(() => setRules({ version, step, frozen: undefined }));

test('a replay plays by the rules that it was recorded under', async () => {
  const recent = botRun(egg, { id: 'new', bot: 'expert' });
  expect([recent.row.rulesVersion, recent.row.score > OLD.row.score]).toEqual([2, true]);
  await addRuns([OLD, recent]);
  open(`/runs/old/replay?tick=${OLD.row.ticks}`);
  await untilMarked('phase', 'over');
  expect(stat('score')).toBe(OLD.row.score);
});

test('a ghost keeps its old rules, while the player has today’s', async () => {
  await addRuns([OLD]);
  const { user } = open('/games/crack-the-egg/play?rival=old');
  await untilMarked('phase', 'ready');
  await user.keyboard(' ');
  runFrames(60);
  expect([stat('score'), marked('lead')]).toEqual([60, '60']);
});

test('an interrupted run goes on, and is saved, under its own rules', async () => {
  writeNote({ ...OLD, from: 0 }, 'left');
  const { user } = open('/games/crack-the-egg/play?resume=old');
  await user.click(await screen.findByRole('button', { name: 'Quit' }));
  await untilMarked('save', 'saved');
  expect(await db.runs.get('old')).toMatchObject({ rulesVersion: 1, score: OLD.row.score });
});

test('an import checks each run by its own rules, and refuses a version that it lacks by name', async () => {
  const runs = [
    OLD,
    botRun(egg, { id: 'new' }),
    botRun(egg, { id: 'mislabelled', rulesVersion: 1 }),
    botRun(egg, { id: 'later', rulesVersion: 3 }),
  ];
  const { user } = open('/backup');
  await user.upload(
    await screen.findByLabelText(/Choose a backup/),
    new File([JSON.stringify(backupOf(runs))], 'b.json'),
  );
  await screen.findByText(/version 3 of the rules of Crack the Egg/);
  expect((await db.runs.toArray()).map(({ id, check }) => `${id} ${check}`)).toEqual([
    'mislabelled mismatch',
    'new checked',
    'old checked',
  ]);
});
