import { describe, expect, test } from 'vitest';
import { MEASURED } from '../../src/games/marks';
import { presetBoard } from '../../src/formats/board-key';
import { playBot } from '../../src/sim/bots';
import { readDial, tuningAt, turnDial } from '../../src/sim/dials';
import { TRIAL_TICKS } from '../../src/sim/trial';
import { currentPreset, DIFFICULTIES, labelTuning, tuningProblem } from '../../src/sim/tuning';
import { loadAll, presetsOf, setupFor } from '../tools/games';

describe.each(await loadAll())('$name', ({ id, info, game, encore }) => {
  const sheet = game.tuning;
  const presets = DIFFICULTIES.map((difficulty) => currentPreset(sheet, difficulty));
  const mode = info.modes[0].id;

  test('three or four dials turn every knob on which the presets differ, each knob once', () => {
    const differing = Object.keys(sheet.knobs).filter(
      (knob) => new Set(presets.map((preset) => preset[knob])).size > 1,
    );
    expect(sheet.dials.length).toBeOneOf([3, 4]);
    expect(sheet.dials.flatMap(({ knobs }) => knobs).toSorted()).toEqual(differing.toSorted());
  });

  test('the one slider passes through each preset, and goes on past Hard', () => {
    const tunings = [0, 1, 2, 3, 4].map((position) => tuningAt(sheet, mode, position));
    expect(tunings.map((tuning) => labelTuning(sheet, mode, tuning).difficulty)).toEqual([...DIFFICULTIES, 'custom']);
    expect(tunings.slice(0, 4).map((tuning) => readDial(sheet, mode, tuning, Object.keys(sheet.knobs)))).toEqual([
      0, 1, 2, 3,
    ]);
  });

  test('no dial gives a game that cannot be played, from either end', () => {
    for (const [from, to] of [
      [0, 4],
      [4, 0],
    ])
      for (const { knobs } of sheet.dials)
        expect(tuningProblem(sheet, mode, turnDial(sheet, mode, tuningAt(sheet, mode, from), knobs, to))).toBeNull();
  });

  test('Gentle earns no badge that Easy does not', () => {
    const stats = new Proxy({}, { get: () => 1e6 });
    for (const { id: each } of info.modes) {
      for (const figures of [stats, new Proxy({}, { get: () => 0 }), new Proxy({}, { get: () => 3 })]) {
        const earned = (difficulty) =>
          game.badges.filter((badge) =>
            badge.earned({ mode: each, difficulty, outcome: 'won', score: 1e6, ticks: 1, stats: figures }),
          );
        expect(earned('easy')).toEqual(expect.arrayContaining(earned('gentle')));
      }
    }
  });

  test.runIf(encore)('it names its stages, and has two twists that can be played', () => {
    expect(game.stage(game.start(setupFor(game, mode, 'normal', 'a')))).not.toBe('');
    const twisted = game.twists.map(({ change }) => ({ ...currentPreset(sheet, 'normal'), ...change }));
    expect(
      twisted.map((tuning) => tuningProblem(sheet, mode, tuning) ?? labelTuning(sheet, mode, tuning).difficulty),
    ).toEqual(['custom', 'custom']);
  });

  const boards = presetsOf(info).map((preset) => ({
    ...preset,
    byTime: info.modes.find((each) => each.id === preset.mode).rankBy === 'time',
    marks: MEASURED.get(presetBoard(id, game, preset.mode, preset.difficulty))?.marks ?? [],
  }));

  test('every preset’s board has four marks, each beyond the last (npm run marks adds them)', () => {
    for (const { byTime, marks } of boards) {
      const values = marks.map(({ value }) => (byTime ? -value : value));
      expect([...new Set(values)].toSorted((a, b) => a - b)).toEqual(values);
      expect(values).toHaveLength(4);
    }
  });

  // Gentle's and Easy's runs are the longest, so they are left to the long form.
  const pinned = boards.filter(({ difficulty }) => process.env.HIGHWATER_LONG ?? difficulty === 'hard');
  test.each(pinned)(
    'the bots still make the marks of $mode on $difficulty',
    ({ mode: its, difficulty, byTime, marks }) => {
      const made = marks.map(
        ({ bot, seed }) => playBot(game, setupFor(game, its, difficulty, seed), bot, TRIAL_TICKS).run,
      );
      expect(made.map(({ ticks, state }) => (byTime ? ticks : state.score))).toEqual(
        marks.map(({ value, makes = value }) => makes),
      );
    },
  );
});
