import { screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { changeSettings } from '../../src/app/settings/settings';
import { FINALE_TICKS } from '../../src/runtime/finale';
import { asksToFinish } from '../../src/sim/offers';
import { createRecorder, readReplay } from '../../src/sim/replay';
import { replayRun, resultOf, startRun, stepRecorded } from '../../src/sim/run';
import { db } from '../../src/storage/database';
import { writeNote } from '../../src/storage/journal';
import { addRuns, loadRun } from '../../src/storage/runs';
import { loadAll, setupFor } from '../tools/games';
import { botRun } from '../tools/runs';
import { afterFrames, egg, finish, marked, open, press, runFrames, start, untilMarked } from './app';

test('hit-stop makes a run take longer, and leaves what is stored of it as it was', async () => {
  const frames = [];
  const stored = [];
  const { user } = await start();
  for (const shake of [true, false]) {
    changeSettings({ shake });
    let count = 0;
    for (; marked('phase') === 'playing'; count++) runFrames(1, 20);
    frames.push(count);
    await finish();
    const [{ id }] = await db.runs.toArray();
    stored.push(await loadRun(id));
    if (!shake) break;
    await db.runs.clear();
    location.hash = '/games/crack-the-egg/play?seed=screens';
    await untilMarked('phase', 'ready');
    await user.keyboard(' ');
    runFrames(1);
  }
  expect(frames[0]).toBeGreaterThan(frames[1] + 2);
  expect([...stored[0].replay]).toEqual([...stored[1].replay]);
  const replayed = replayRun(egg.game, setupFor(egg.game, 'classic', 'normal', 'screens'), stored[0].replay);
  expect(stored[0].row).toMatchObject(resultOf(replayed));
});

const [armada] = await loadAll(['armada']);
const [won, lapped] = [0, 1].map((laps) =>
  botRun(armada, { id: 'won', difficulty: 'gentle', knobs: { laps }, bot: 'expert', maxTicks: 24_000 }),
);

/** The run, cut off so many ticks before its finale wins it or asks whether to finish. */
function beforeFinale({ row, replay: whole }, ticks) {
  const [run, reader, inputs] = [startRun(armada.game, row), readReplay(whole), []];
  const isPassed = () => asksToFinish(run.state.offers) || run.state.outcome === 'won';
  for (let input; !isPassed() && (input = stepRecorded(run, reader));) inputs.push(input);
  expect(isPassed()).toBe(true);
  const recorder = createRecorder();
  for (const input of inputs.slice(0, -ticks)) recorder.record(input);
  const replay = recorder.bytes();
  return { replay, badges: [], row: { ...row, ...resultOf(replayRun(armada.game, row, replay)) } };
}

async function playFinale(cut) {
  writeNote({ ...cut, from: 0 }, 'left');
  const { user } = open('/');
  await press(user, 'Resume run', 'link');
  await press(user, 'Resume');
  await untilMarked('phase', 'playing');
  runFrames(FINALE_TICKS - 2);
  return user;
}

test('a finale wins the run, and plays for three seconds before the result', async () => {
  await playFinale(beforeFinale(won, 1));
  await waitFor(async () => expect(await db.runs.toArray()).toMatchObject([{ outcome: 'won' }]));
  expect([marked('phase'), screen.queryByRole('dialog')]).toEqual(['over', null]);
  expect(document.querySelector('[data-outcome]')).toBeNull();
  await afterFrames(() => expect(marked('outcome')).toBe('won'));
});

test('with laps, it plays before the question, and Finish then goes straight to the result', async () => {
  const cut = beforeFinale(lapped, 1);
  const user = await playFinale(cut);
  expect([marked('phase'), screen.queryByRole('dialog')]).toEqual(['playing', null]);
  runFrames(4);
  const choice = await screen.findByRole('button', { name: /^Finish/ });
  await waitFor(() => expect(choice).toBeEnabled());
  await user.click(choice);
  await untilMarked('save', 'saved');
  expect(await db.runs.toArray()).toMatchObject([{ outcome: 'won', ticks: cut.row.ticks + 2 }]);
});

test('in a replay, no choice covers the finale', async () => {
  await addRuns([lapped]);
  open(`/runs/won/replay?tick=${beforeFinale(lapped, 5).row.ticks}`);
  await afterFrames(() => expect(marked('phase')).toBe('playing'));
  for (let frame = 0; frame < 10; frame++) {
    runFrames(1);
    expect(document.querySelector('.shown-offer')).toBeNull();
  }
  expect(marked('phase')).toBe('over');
});
