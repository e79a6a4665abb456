import { deflateSync, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { fakeContext, installFakeCanvas } from '../../../tests/tools/fake-canvas';
import { createRandom, randomInt, randomPick } from '../../sim/random';
import { currentPreset } from '../../sim/tuning';
import { describeProblem } from '../naming';
import { levelProblem, LIMITS } from './checking';
import { BLANK } from './editing';
import { game } from './index';

installFakeCanvas();

const { editor } = await game.workshop.loadEditor();
const said = (problem) => problem && describeProblem(game, problem);
const problem = (level) => said(levelProblem(level, editor.mode));
const line = (x1, y1, x2, y2) =>
  Array.from({ length: 101 }, (_, i) => ({ x: x1 + ((x2 - x1) * i) / 100, y: y1 + ((y2 - y1) * i) / 100 }));
const click = (x, y) => [{ x, y }];
const draw = (level, ...strokes) => strokes.reduce((so, [tool, stroke]) => editor.apply(so, tool, stroke).level, level);

const LANE = draw(BLANK, ['start', click(100, 300)], ['goal', click(700, 300)], ['medium', line(100, 300, 700, 300)]);

describe('the editor', () => {
  test('a bare board cannot be played until a stroke joins its pads; every other starter can', async () => {
    expect(editor.starters.map(({ level }) => problem(level))).toEqual([
      'No corridor joins the start to the goal.',
      ...Array(10).fill(null),
    ]);
    const level = draw(BLANK, ['wide', line(...BLANK.start, ...BLANK.goal)]);
    expect(problem(level)).toBeNull();
    expect(await game.levels.solve(level, currentPreset(game.tuning, 'hard'))).toBeNull();
  });

  test('a click lays a gate or an arc from wall to wall, and a drag sets a bar’s reach and its way round', () => {
    const { hazards } = draw(
      LANE,
      ['gate', click(300, 300)],
      ['arc', click(400, 310)],
      ['bar', line(550, 300, 490, 300)],
    );
    for (const [, x1, y1, x2, y2] of hazards.slice(0, 2)) expect(x1 === x2 && y1 < 276 && y2 > 324).toBe(true);
    expect(hazards[2].slice(0, 6)).toEqual(['bar', 550, 300, 490, 300, -340]);
  });

  test('the eraser takes a hazard first, and then cuts the corridor under it', () => {
    const cleared = draw(LANE, ['arc', click(400, 300)], ['erase', click(400, 300)]);
    expect(cleared).toEqual(LANE);
    const cut = draw(cleared, ['erase', click(400, 300)]);
    expect(cut.corridors).toHaveLength(2);
    expect(problem(cut)).toMatch(/No corridor joins/);
  });

  test('it refuses what would break a limit, with the reason', () => {
    expect(said(editor.apply(LANE, 'goal', click(150, 300)).refusal)).toMatch(/120 px apart/);
    expect(said(editor.apply(LANE, 'bar', click(130, 300)).refusal)).toMatch(/start pad/);
    const full = draw(LANE, ...Array(LIMITS.hazards).fill(['arc', click(400, 300)]));
    expect(said(editor.apply(full, 'gate', click(500, 300)).refusal)).toMatch(/at most 12 hazards/);
    const scribble = Array.from({ length: 200 }, (_, i) => ({ x: 100 + (i % 2) * 500, y: 100 + i }));
    expect(said(editor.apply(LANE, 'narrow', scribble).refusal)).toMatch(/at most 140 points/);
  });

  test('any strokes, even off the board, leave a well-formed draft that draws, and change nothing given', () => {
    const random = createRandom('strokes', 'test');
    const point = () => ({ x: randomInt(random, -60, 860) + 0.4, y: randomInt(random, -60, 660) });
    let level = BLANK;
    for (let i = 0; i < 60; i++) {
      const { id } = randomPick(random, editor.tools);
      const before = JSON.stringify(level);
      const edit = editor.apply(level, id, Array.from({ length: randomInt(random, 1, 3) }, point));
      expect(JSON.stringify(level)).toBe(before);
      level = edit.level ?? level;
      expect(problem(level) ?? 'No corridor joins').toMatch(/^No corridor joins/);
      if (i % 15 === 0) editor.draw(fakeContext(), level, id, { clock: i, pointer: point() });
    }
  });
});

describe('a course from outside', () => {
  const withHazard = (...hazard) => ({ ...LANE, hazards: [hazard] });

  test.each([
    ['nothing', null, /damaged/],
    ['a list', [], /damaged/],
    ['a later format', { version: 2 }, /newer version/],
    ['an extra field', { ...LANE, name: 'x' }, /damaged/],
    ['a pad under the frame', { ...LANE, goal: [790, 300] }, /off the board/],
    ['a pad given as text', { ...LANE, start: ['100', 300] }, /off the board/],
    ['half a point', { ...LANE, corridors: [[100, 300, 20, 700]] }, /corridors is damaged/],
    ['an empty corridor', { ...LANE, corridors: [[]] }, /corridors is damaged/],
    ['a fraction', { ...LANE, corridors: [[100.5, 300, 20]] }, /corridors is damaged/],
    ['a huge brush', { ...LANE, corridors: [[100, 300, 4000]] }, /corridors is damaged/],
    ['too many corridors', { ...LANE, corridors: Array(25).fill([100, 300, 20]) }, /at most 24/],
    ['an unknown hazard', withHazard('constructor', 400, 260, 400, 340, 100, 0), /hazards is damaged/],
    ['a period of nothing', withHazard('bar', 400, 260, 400, 340, 0, 0), /hazards is damaged/],
    ['a gate run backwards', withHazard('gate', 400, 260, 400, 340, -100, 0), /hazards is damaged/],
    ['a hazard of no length', withHazard('arc', 400, 260, 400, 260, 100, 0), /from 24 to 200/],
  ])('is refused for %s', (_, level, reason) => expect(problem(level)).toMatch(reason));

  test('is refused in the gauntlet', () => expect(said(levelProblem(LANE, 'gauntlet'))).toMatch(/takes no/));

  test('fits a link at its largest, with 500 characters to spare for the rest', () => {
    const random = createRandom('largest', 'test');
    const roll = (min, max) => randomInt(random, min, max);
    const corridors = Array.from({ length: LIMITS.corridors }, () => []);
    for (let i = 0; i < LIMITS.points; i++)
      corridors[i % LIMITS.corridors].push(roll(0, 800), roll(0, 600), roll(12, 48));
    const hazards = Array.from({ length: LIMITS.hazards }, () => [
      randomPick(random, ['bar', 'gate', 'arc']),
      ...Array.from({ length: 5 }, () => roll(100, 600)),
      roll(0, 99),
    ]);
    const bytes = deflateSync(strToU8(JSON.stringify({ ...BLANK, corridors, hazards })), { level: 9 });
    expect((bytes.length * 4) / 3).toBeLessThan(1400);
  });
});
