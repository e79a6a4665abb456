import { expect, test } from 'vitest';
import { currentPreset, hashTuning, isRetired, labelTuning, tuningProblem, withKnobs } from './tuning';

const knob = { unit: 'px', min: 1, max: 9, step: 1 };
// Its revision rebalances mode b, and brings a new knob.
const sheet = {
  knobs: {
    size: { ...knob },
    pace: { ...knob, modes: ['b'] },
    wind: { ...knob, whenAbsent: 4, modes: ['b'] },
  },
  presets: {
    gentle: { size: 0, pace: 0 },
    easy: { size: 1, pace: 1 },
    normal: { size: 2, pace: 2 },
    hard: { size: 3, pace: 9 },
  },
  revisions: [{ from: '2030-01-01', normal: { pace: 3, wind: 1 } }],
};

test('every revision keeps its label, and a mode that a rebalancing left alone keeps its board', () => {
  expect(labelTuning(sheet, 'b', { size: 2, pace: 2 })).toEqual({ difficulty: 'normal', revision: 1 });
  expect(labelTuning(sheet, 'b', currentPreset(sheet, 'normal'))).toEqual({ difficulty: 'normal', revision: 2 });
  expect(labelTuning(sheet, 'a', currentPreset(sheet, 'normal'))).toEqual({ difficulty: 'normal', revision: 1 });
  expect(labelTuning(sheet, 'b', { size: 2, pace: 4 })).toEqual({ difficulty: 'custom', revision: 0 });
  expect(hashTuning(sheet, 'a', { size: 5, pace: 1 })).toBe(hashTuning(sheet, 'a', { size: 5, pace: 7 }));
});

test('a board is retired only in the modes that a revision changed', () => {
  const retired = (mode, revision) => isRetired(sheet, mode, { difficulty: 'normal', revision });
  expect([retired('a', 1), retired('b', 1), retired('b', 2)]).toEqual([false, true, false]);
});

test('a knob that is turned back to its old value leaves the tuning that there was before it', () => {
  expect(withKnobs(sheet, currentPreset(sheet, 'normal'), { pace: 2, wind: 4 })).toStrictEqual(sheet.presets.normal);
});

test.each([
  [{ size: 2, pace: 2 }, null],
  [
    { size: 10, pace: 2 },
    { id: 'outOfRange', knob: 'size' },
  ],
  [
    { size: NaN, pace: 2 },
    { id: 'outOfRange', knob: 'size' },
  ],
  [{ size: 2 }, { id: 'outOfRange', knob: 'pace' }],
  [
    { size: 2.5, pace: 2 },
    { id: 'notWhole', knob: 'size' },
  ],
  [
    { size: 2, pace: 2, toString: 1 },
    { id: 'unknownKnob', knob: 'toString' },
  ],
])('the problem with %j is %j', (tuning, problem) => {
  expect(tuningProblem(sheet, 'b', tuning)).toEqual(problem);
});
