import { describe, expect, test } from 'vitest';
import { isDay } from '../../src/formats/days';
import { badgesOf, specialPreset, twisted } from '../../src/games/logic';
import { readDial, tuningAt, turnDial } from '../../src/sim/dials';
import {
  currentPreset,
  DIFFICULTIES,
  hashTuning,
  labelTuning,
  revisionsOf,
  tuningProblem,
  knobsFor,
} from '../../src/sim/tuning';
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

  test('some badges are within reach on Gentle, some are not, and a harder preset never earns fewer', () => {
    const earned = (difficulty, more) =>
      info.modes.flatMap(({ id }) =>
        [0, 1, 3, 8, 1e6].flatMap((figure) => {
          const stats = new Proxy({}, { get: () => figure });
          return badgesOf(game, {
            mode: id,
            difficulty,
            outcome: 'won',
            score: 1e6,
            ticks: 1,
            speed: 100,
            stats,
            ...more,
          });
        }),
      );
    const [gentle, easy, normal, hard] = DIFFICULTIES.map((difficulty) => new Set(earned(difficulty)));
    expect(gentle.size).toBeGreaterThan(0);
    expect(easy).toEqual(gentle);
    expect([...normal]).toEqual(expect.arrayContaining([...easy]));
    expect(normal.size).toBeGreaterThan(easy.size);
    expect([...hard]).toEqual(expect.arrayContaining([...normal]));
    expect([earned('custom'), earned('hard', { speed: 70 }), earned('hard', { levelHash: 'a' })].flat()).toEqual([]);
  });

  test('every revision of every preset can be played, and the revisions are in the order of their days', () => {
    const tunings = DIFFICULTIES.flatMap((difficulty) => revisionsOf(sheet, difficulty));
    expect(tunings.map((tuning) => tuningProblem(sheet, mode, tuning)).filter(Boolean)).toEqual([]);
    const days = (sheet.revisions ?? []).map(({ from }) => from);
    expect(days.filter(isDay).toSorted()).toEqual(days);
  });

  test.runIf(encore)('it has two twists, which can be played at every preset, each on a board of its own', () => {
    for (const day of ['2026-01-01', '2099-01-01']) {
      for (const difficulty of DIFFICULTIES) {
        for (const tuning of game.twists.map((twist) => twisted(game, twist, day, difficulty))) {
          expect(tuningProblem(sheet, mode, tuning) ?? labelTuning(sheet, mode, tuning).difficulty).toBe('custom');
          expect(specialPreset(game, mode, day, hashTuning(sheet, mode, tuning))).toBe(difficulty);
        }
      }
    }
  });
});
