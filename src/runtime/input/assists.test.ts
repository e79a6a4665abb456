import { expect, test } from 'vitest';
import { Button, IDLE, pointAt, Pointer, tapAt, toInput } from '../../sim/input';
import { assistsIn, createAssistant } from './assists';

const controls = { pointer: 'taps', repeatTicks: 10, tapAgainOn: 'doused' };
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

test('only the assists that suit a game count in it', () => {
  expect(assistsIn({ pointer: 'steer' }, false, ['hold', 'steady', 'outlines', 'newer'])).toEqual(['steady']);
});

test('a held finger taps again where it is, at the game’s pace, until it lifts', () => {
  const { help } = createAssistant(controls, ['hold']);
  help(tapAt(5, 6), Button.pointer);
  expect(times(60, (i) => help(IDLE, i < 30 ? Button.pointer : 0)).filter(({ pressed }) => pressed)).toEqual(
    times(3, () => tapAt(5, 6)),
  );
});

test('the second tap follows the cue once, and waits for the player’s own', () => {
  const { help, hear } = createAssistant(controls, ['double']);
  hear({ type: 'doused', x: 1, y: 2 });
  expect([tapAt(9, 9), IDLE, IDLE].map((input) => help(input, 0))).toEqual([tapAt(9, 9), tapAt(1, 2), IDLE]);
});

test('a steadied pointer loses its tremor, and a drag still goes the whole way', () => {
  const { help } = createAssistant(controls, ['steady']);
  const places = times(40, (i) => help(pointAt(i % 2 ? 110 : 90, 0), 0).pointerX).slice(20);
  expect(Math.max(...places) - Math.min(...places)).toBeLessThanOrEqual(4);
  const drags = times(40, (i) => help(i === 0 ? toInput({ pointer: Pointer.drag, pointerX: 400 }) : IDLE, 0).pointerX);
  expect(drags[0]).toBe(100);
  expect(drags.reduce((sum, x) => sum + x)).toBeGreaterThanOrEqual(398);
});

test('with none on, the input is the player’s own', () => {
  const { help, hear } = createAssistant(controls, []);
  hear({ type: 'doused', x: 1, y: 2 });
  help(tapAt(5, 6), Button.pointer);
  expect(times(30, () => help(IDLE, Button.pointer))).toEqual(times(30, () => IDLE));
});
