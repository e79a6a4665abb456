import { describe, expect, test } from 'vitest';
import { playBot } from '../../sim/bots';
import { createRandom, randomInt, randomPick } from '../../sim/random';
import { currentPreset } from '../../sim/tuning';
import { describeProblem } from '../naming';
import { game } from './index';
import { levelProblem, MAX_CLOUDS } from './level';
import { generateSky, SKIES } from './skies';
import { CLOUD_KINDS } from './state';
import { editor } from './view/editor';

const fair = (x, y) => ({ x, y, kind: 'fair' });
const sky = (...clouds) => ({ version: 1, clouds });
const said = (problem) => problem && describeProblem(game, problem);
const problem = (level) => said(levelProblem(level, editor.mode));
const FULL = sky(...Array.from({ length: MAX_CLOUDS }, (_, i) => fair(18 + (i % 4) * 100, 208 + (i >> 2) * 48)));

describe('a level from outside', () => {
  test('every built-in and generated sky is a valid level, and so is a full one', () => {
    const generated = Array.from({ length: 600 }, (_, i) => sky(...generateSky(`${i}`, 1 + (i % 30), 10)));
    expect([...SKIES.map(({ level }) => level), ...generated, FULL].map(problem).filter(Boolean)).toEqual([]);
  });

  test.each([
    [null, /not a Cloud Breaker level/],
    ['sky', /not a Cloud Breaker level/],
    [[], /not a Cloud Breaker level/],
    [{ clouds: [fair(90, 298)] }, /not a Cloud Breaker level/],
    [{ version: '1', clouds: [fair(90, 298)] }, /not a Cloud Breaker level/],
    [{ version: 1, clouds: { length: 1 } }, /not a Cloud Breaker level/],
    [{ ...sky(fair(90, 298)), name: 'x' }, /not a Cloud Breaker level/],
    [{ version: 2, sky: [] }, /newer version/],
    [sky(), /at least one/],
    [sky(...FULL.clouds, fair(18, 508)), /at most 24/],
    [sky(fair(90, 298), null), /Cloud 2 must have/],
    [sky([90, 298, 'fair']), /Cloud 1 must have/],
    [sky({ ...fair(90, 298), hitsLeft: 0 }), /nothing else/],
    [sky({ x: 90, y: 298, kind: 'constructor' }), /kind/],
    ...[
      fair(17, 298),
      fair(364, 298),
      fair(90, 207),
      fair(90, 509),
      fair(90.5, 298),
      fair('90', 298),
      fair(NaN, 298),
    ].map((cloud) => [sky(cloud), /whole pixels/]),
    [sky(fair(90, 298), fair(300, 298), fair(189, 345)), /Clouds 1 and 3 overlap/],
  ])('%j is refused', (level, reason) => {
    expect(problem(level)).toMatch(reason);
  });

  test('only the editor’s mode takes one', () => {
    expect(said(levelProblem(FULL, 'campaign'))).toMatch(/its own skies/);
  });

  test('one with every kind of cloud is played to a win, and left as it was', () => {
    const level = sky(
      ...CLOUD_KINDS.map((kind, i) => ({ x: 40 + (i % 3) * 140, y: 228 + Math.floor(i / 3) * 140, kind })),
    );
    const before = JSON.stringify(level);
    const setup = { mode: editor.mode, seed: 'own', tuning: currentPreset(game.tuning, 'normal'), level };
    expect(playBot(game, setup, 'expert', 20_000).run.state).toMatchObject({ outcome: 'won', bursts: 7 });
    expect(JSON.stringify(level)).toBe(before);
  });
});

describe('the editor', () => {
  const stroke = (level, tool, ...points) =>
    editor.apply(
      level,
      tool,
      points.map(([x, y]) => ({ x, y })),
    );

  test('it loads from the game, and starts from a blank sky or any of the campaign’s', async () => {
    expect((await game.workshop.loadEditor()).editor).toBe(editor);
    expect(editor.starters[0].level).toEqual(sky());
    expect(editor.starters.slice(1).map(({ level }) => problem(level))).toEqual(Array(15).fill(null));
  });

  test.each(CLOUD_KINDS)('a %s cloud is placed on the grid, moved and removed', (kind) => {
    expect(editor.tools.map((tool) => tool.id)).toContain(kind);
    const { level: placed } = stroke(sky(), kind, [243, 320]);
    expect(placed).toEqual(sky({ x: 190, y: 298, kind }));
    const { level: moved } = stroke(placed, 'move', [200, 300], [231, 338]);
    expect(moved).toEqual(sky({ x: 220, y: 338, kind }));
    expect(stroke(moved, 'remove', [230, 340]).level).toEqual(sky());
  });

  test('a drag lays a row, or removes one', () => {
    const across = Array.from({ length: 31 }, (_, i) => [90 + i * 10, 322]);
    const { level } = stroke(sky(), 'fair', ...across);
    expect(level).toEqual(sky(...[40, 140, 240, 340].map((x) => fair(x, 298))));
    expect(stroke(level, 'remove', ...across.slice(10)).level).toEqual(sky(fair(40, 298)));
  });

  test('a press on a cloud changes its kind', () => {
    expect(stroke(sky(fair(19, 310)), 'thunder', [30, 320]).level).toEqual(sky({ x: 19, y: 310, kind: 'thunder' }));
  });

  test('a moved cloud stops at a neighbour and at the sky’s edge', () => {
    const level = sky(fair(40, 298), fair(240, 298));
    expect(stroke(level, 'move', [50, 300], [150, 300], [200, 300]).level).toEqual(sky(fair(140, 298), fair(240, 298)));
    expect(stroke(level, 'move', [50, 300], [-500, 900]).level).toEqual(sky(fair(240, 298), fair(18, 508)));
  });

  test('it says why a stroke does nothing', () => {
    expect(said(stroke(sky(fair(190, 298)), 'fair', [180, 320]).refusal)).toMatch(/no room/);
    expect(said(stroke(FULL, 'fair', [240, 540]).refusal)).toMatch(/at most 24/);
    for (const tool of ['move', 'remove']) expect(said(stroke(sky(), tool, [240, 320]).refusal)).toMatch(/no cloud/);
  });

  test('the same sky is the same level, in whatever order it was made', () => {
    const [a, b] = [
      [100, 300],
      [300, 400],
    ];
    expect(stroke(sky(), 'fair', a, b)).toEqual(stroke(sky(), 'fair', b, a));
  });

  test('no run of strokes makes an invalid level, or changes the one that it was given', () => {
    const random = createRandom('strokes', 'editor');
    let level = sky();
    for (let i = 0; i < 3000; i++) {
      const points = Array.from({ length: randomInt(random, 1, 4) }, () => [
        randomInt(random, -500, 5300) / 10,
        randomInt(random, 1000, 7000) / 10,
      ]);
      Object.freeze(level.clouds).forEach(Object.freeze);
      level = stroke(level, randomPick(random, editor.tools).id, ...points).level ?? level;
      if (level.clouds.length > 0) expect(problem(level)).toBeNull();
    }
  });
});
