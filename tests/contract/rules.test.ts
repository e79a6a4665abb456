import { describe, expect, test } from 'vitest';
import { createBot, playBot } from '../../src/sim/bots';
import { IDLE } from '../../src/sim/input';
import { createRecorder, decodeReplay } from '../../src/sim/replay';
import { copyRun, replayRun, resultOf, startRun, stepRun } from '../../src/sim/run';
import { labelTuning, tuningProblem } from '../../src/sim/tuning';
import { loadAll, presetsOf, setupFor } from '../tools/games';
import { createMasher, firstUnplain, randomTuning } from './inputs';

const MINUTE = 3600;
/** No game's state needs more than this; one that passes it has a list that only grows. */
const MAX_STATE_GROWTH = 40_000;

const json = JSON.stringify;

/** Plays `ticks` of the given input, checking the state as it goes, and carries on through the ending. */
function playChecked(game, setup, nextInput, ticks) {
  const run = startRun(game, setup);
  const recorder = createRecorder();
  const firstSize = json(run.state).length;
  const emit = ({ x, y }) => {
    if (!Number.isFinite(x + y)) throw new Error('A cue has no place.');
  };
  while (!run.state.outcome && run.ticks < ticks) {
    stepRun(run, recorder.record(nextInput(run.state)), emit);
    if (run.ticks % 150 === 0) {
      expect(firstUnplain(run.state)).toBeNull();
      expect(json(run.state).length - firstSize).toBeLessThan(MAX_STATE_GROWTH);
    }
  }
  const result = resultOf(run);
  expect(Number.isInteger(result.score)).toBe(true);
  expect(firstUnplain(result, 'result')).toBeNull();
  expect(json(replayRun(game, setup, recorder.bytes()).state)).toBe(json(run.state));
  if (!run.state.outcome) return;
  const masher = createMasher('ending', game.field);
  while (run.endingTicks < game.endingTicks + 60) stepRun(run, masher(), emit);
  expect(firstUnplain(run.state)).toBeNull();
  expect(resultOf(run)).toEqual(result);
}

describe.each(await loadAll())('$name', ({ info, game }) => {
  describe.each(presetsOf(info))('$mode, $difficulty', ({ mode, difficulty }) => {
    const setup = setupFor(game, mode, difficulty, `contract ${mode}`);

    test('the preset is playable, and known by its name', () => {
      expect(tuningProblem(game.tuning, mode, setup.tuning)).toBeNull();
      expect(labelTuning(game.tuning, mode, setup.tuning).difficulty).toBe(difficulty);
    });

    test('the same setup and inputs give the same state, through encoding and from a mid-run copy', () => {
      const before = json(setup);
      const { run, replay } = playBot(game, setup, 'casual', MINUTE);
      const inputs = decodeReplay(replay);
      expect(inputs).toHaveLength(run.ticks);
      const again = startRun(game, JSON.parse(before));
      let copy;
      inputs.forEach((input, tick) => {
        if (tick === Math.floor(inputs.length / 2)) copy = copyRun(again);
        stepRun(again, Object.freeze(input));
        if (copy) stepRun(copy, input);
      });
      expect(json(again.state)).toBe(json(run.state));
      expect(json(copy.state)).toBe(json(run.state));
      expect(json(setup)).toBe(before);
    });

    test('random input gives no NaN, error or growing list, and nothing counts after the end', () => {
      for (const seed of ['a', 'b']) playChecked(game, { ...setup, seed }, createMasher(seed, game.field), MINUTE);
    });

    test('the bot beats idling', () => {
      const { run } = playBot(game, setup, 'expert', 2 * MINUTE);
      const idle = startRun(game, setup);
      while (!idle.state.outcome && idle.ticks < 2 * MINUTE) stepRun(idle, IDLE);
      expect(idle.state.outcome === 'won' && idle.state.score > 0).toBe(false);
      expect(run.state.score).toBeGreaterThan(idle.state.score);
    });
  });

  describe.each(info.modes)('$id', ({ id: mode }) => {
    test('a long game by the flawless bot stays plain and bounded', () => {
      playChecked(game, setupFor(game, mode, 'easy', 'long'), (state) => game.bot(state), 5 * MINUTE);
    });

    test('tunings from the whole range of every knob are refused or playable', () => {
      const tunings = Array.from({ length: 400 }, (_, i) => randomTuning(game.tuning, `${mode} ${i}`));
      const playable = tunings.filter((tuning) => !tuningProblem(game.tuning, mode, tuning)).slice(0, 8);
      expect(playable).toHaveLength(8);
      playable.forEach((tuning, i) => {
        const seed = `tuning ${i}`;
        playChecked(
          game,
          { mode, seed, tuning },
          i % 2 ? createMasher(seed, game.field) : createBot(game, 'casual', seed),
          MINUTE / 3,
        );
      });
    });

    test('it keeps the statistics that it declares', () => {
      const stats = game.stats(game.start(setupFor(game, mode, 'normal', 'stats')));
      const columns = game.statColumns.filter((column) => column.modes?.includes(mode) ?? true);
      expect(Object.keys(stats)).toEqual(expect.arrayContaining(columns.map((column) => column.id)));
    });
  });
});
