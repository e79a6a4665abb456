import { describe, expect, test } from 'vitest';
import { badgesOf } from '../../src/games/logic';
import { readDial, tuningAt, turnDial } from '../../src/sim/dials';
import { currentPreset, DIFFICULTIES, labelTuning, tuningProblem, knobsFor } from '../../src/sim/tuning';
import { loadAll } from '../tools/games';

describe.each(await loadAll())('$name', ({ info, game, encore }) => {
  const sheet = game.tuning;
  const presets = DIFFICULTIES.map((difficulty) => currentPreset(sheet, difficulty));
  const mode = info.modes[0].id;

  test('three or four dials turn every knob on which the presets differ, each knob once', () => {
    const differing = Object.keys(sheet.knobs).filter(
      (knob) => new Set(presets.map((preset) => preset[knob])).size > 1,
    );
    expect(Object.keys(sheet.dials).length).toBeOneOf([3, 4]);
    expect(Object.values(sheet.dials).flat().map(String).toSorted()).toEqual(differing.toSorted());
  });

  test('the one slider passes through each preset, and goes on past Hard', () => {
    const tunings = [0, 1, 2, 3, 4].map((position) => tuningAt(sheet, mode, position));
    expect(tunings.map((tuning) => labelTuning(sheet, mode, tuning).difficulty)).toEqual([...DIFFICULTIES, 'custom']);
    expect(tunings.slice(0, 4).map((tuning) => readDial(sheet, mode, tuning, Object.keys(sheet.knobs)))).toEqual([
      0, 1, 2, 3,
    ]);
  });

  test('a dial turns from end to end, and stops short only where the game could not be played', () => {
    for (const { id: each } of info.modes) {
      const read = new Map(knobsFor(sheet, each));
      for (const knobs of Object.values(sheet.dials).filter((ids) => ids.some((knob) => read.has(knob)))) {
        const [easier, harder] = [0, 4].map((to) => turnDial(sheet, each, presets[2], knobs, to));
        const changed = Object.keys(sheet.knobs).filter((knob) => easier[knob] !== harder[knob]);
        expect(changed).not.toEqual([]);
        expect(knobs).toEqual(expect.arrayContaining(changed));
        expect(readDial(sheet, each, easier, knobs)).toBeLessThan(readDial(sheet, each, harder, knobs, 4));
        expect([easier, harder].map((tuning) => tuningProblem(sheet, each, tuning))).toEqual([null, null]);
      }
    }
  });

  test('Gentle earns no badge that Easy does not', () => {
    const stats = new Proxy({}, { get: () => 1e6 });
    for (const { id: each } of info.modes) {
      for (const figures of [stats, new Proxy({}, { get: () => 0 }), new Proxy({}, { get: () => 3 })]) {
        const earned = (difficulty) =>
          badgesOf(game, { mode: each, difficulty, outcome: 'won', score: 1e6, ticks: 1, stats: figures, speed: 100 });
        expect(earned('easy')).toEqual(expect.arrayContaining(earned('gentle')));
      }
    }
  });

  test.runIf(encore)('it has two twists that can be played', () => {
    const twisted = game.twists.map(({ change }) => ({ ...currentPreset(sheet, 'normal'), ...change }));
    expect(
      twisted.map((tuning) => tuningProblem(sheet, mode, tuning) ?? labelTuning(sheet, mode, tuning).difficulty),
    ).toEqual(['custom', 'custom']);
  });
});
