import { describe, expect, test } from 'vitest';
import { presetBoard } from '../../src/formats/board-key';
import { MEASURED } from '../../src/games/marks';
import { DIFFICULTIES } from '../../src/sim/tuning';
import released from '../fixtures/marks-2.json';
import { loadAll, loadEncores, presetsOf } from '../tools/games';
import { markRunsOf } from '../tools/marks-placing';

describe.each(await loadAll())('$name', ({ id, info, game }) => {
  const boards = presetsOf(info).map(({ mode, difficulty }) => ({
    game,
    mode: info.modes.find((each) => each.id === mode),
    difficulty,
    key: presetBoard(id, game, mode, difficulty),
  }));

  test.each(boards)('$key has four marks, each beyond the last and each its run’s result (npm run marks)', (board) => {
    const marks = MEASURED.get(board.key)?.marks ?? [];
    const values = marks.map(({ value }) => value);
    expect(values).toHaveLength(4);
    expect([...new Set(values)].toSorted((a, b) => (board.mode.rankBy === 'time' ? b - a : a - b))).toEqual(values);
    expect(markRunsOf(board, marks)).toEqual(values);
  });

  test('no released mark has got harder, and a retired board keeps its values and has no run to race', () => {
    const own = info.modes.flatMap((mode) =>
      Object.entries(released).flatMap(([key, values]) =>
        key.startsWith(`${id}~${mode.id}~`) ? [{ key, values, sign: mode.rankBy === 'time' ? -1 : 1 }] : [],
      ),
    );
    expect(own).toHaveLength(boards.length);
    for (const { key, values, sign } of own) {
      const { marks } = MEASURED.get(key);
      if (!boards.some((board) => board.key === key)) expect(marks, key).toEqual(values.map((value) => ({ value })));
      for (const [i, { value }] of marks.entries()) expect(sign * value, key).toBeLessThanOrEqual(sign * values[i]);
    }
  });
});

// An encore's boards are all new, so no older mark holds its neighbours apart.
describe.each(await loadEncores())('$name', ({ id, name, game }) => {
  const marksOn = (difficulty) => MEASURED.get(presetBoard(id, game, name, difficulty)).marks.map(({ value }) => value);

  test.each(DIFFICULTIES)('neighbouring marks on %s are at most three times apart', (difficulty) => {
    const marks = marksOn(difficulty);
    expect(Math.max(...marks.slice(1).map((value, i) => value / marks[i]))).toBeLessThanOrEqual(3);
  });
});
