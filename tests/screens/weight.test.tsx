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
const won = botRun(armada, { id: 'won', difficulty: 'gentle', bot: 'expert', maxTicks: 16_000 });

/** The run, cut off so many ticks before it is first asked whether to finish. */
function beforeFinale(ticks) {
  const setup = setupFor(armada.game, 'armada', 'gentle', 'fixture');
  const [run, reader, inputs] = [startRun(armada.game, setup), readReplay(won.replay), []];
  for (let input; !asksToFinish(run.state.offers) && (input = stepRecorded(run, reader));) inputs.push(input);
  expect(asksToFinish(run.state.offers)).toBe(true);
  const recorder = createRecorder();
  for (const input of inputs.slice(0, -ticks)) recorder.record(input);
  const replay = recorder.bytes();
  return { ...won, replay, row: { ...won.row, ...resultOf(replayRun(armada.game, setup, replay)) } };
}

test('a finale plays for three seconds before the question, and Finish then goes straight to the result', async () => {
  const cut = beforeFinale(1);
  writeNote({ ...cut, from: 0 }, 'left');
  const { user } = open('/');
  await press(user, 'Resume run', 'link');
  await press(user, 'Resume');
  await untilMarked('phase', 'playing');
  runFrames(FINALE_TICKS - 2);
  expect([marked('phase'), screen.queryByRole('dialog')]).toEqual(['playing', null]);
  runFrames(4);
  const choice = screen.getByRole('button', { name: /^Finish/ });
  await waitFor(() => expect(choice).toBeEnabled());
  await user.click(choice);
  await untilMarked('save', 'saved');
  expect(await db.runs.toArray()).toMatchObject([{ outcome: 'won', ticks: cut.row.ticks + 2 }]);
});

test('in a replay, no choice covers the finale', async () => {
  await addRuns([won]);
  open(`/runs/won/replay?tick=${beforeFinale(5).row.ticks}`);
  await afterFrames(() => expect(marked('phase')).toBe('playing'));
  for (let frame = 0; frame < 10; frame++) {
    runFrames(1);
    expect(document.querySelector('.shown-offer')).toBeNull();
  }
  expect(marked('phase')).toBe('over');
});
