import { describe, expect, test } from 'vitest';
import { reactionsTo } from '../../runtime/reactions';
import { playBot } from '../../sim/bots';
import { Button, IDLE, pointAt, Pointer, tapAt, toInput } from '../../sim/input';
import { currentPreset, DIFFICULTIES } from '../../sim/tuning';
import { info } from './info';
import { game } from './index';
import { PATIENCE_TICKS } from './rally';
import { SKIES } from './skies';
import { CEILING_Y, CLOUD, FIELD, GROUND_Y, LEAF_Y, LEFT_WALL_X, RIGHT_WALL_X } from './state';
import { alive, begin, clear, drop, LAUNCH, strike, throwBall, tick, types } from './testing/garden';
import { moodOf } from './view/clouds';

const MODES = info.modes.filter(({ kind }) => kind !== 'encore');
const corners = (state) => state.clouds.map(({ x, y }) => `${x},${y}`).toSorted();
const slope = ({ dx, dy }) => Number((dx / -dy).toFixed(3));

describe('the original', () => {
  test('the field, its walls, ceiling and ground, and the leaf’s height', () => {
    expect([FIELD, LEFT_WALL_X, RIGHT_WALL_X, CEILING_Y, GROUND_Y, LEAF_Y, CLOUD]).toEqual([
      { width: 480, height: 800 },
      18,
      462,
      208,
      756,
      680,
      { width: 100, height: 48 },
    ]);
    expect(begin()).toMatchObject({ leaf: { y: 680, width: 100 }, speedPxPerTick: 5 });
    expect(alive(begin())).toBe('11111');
  });

  test.each([
    [1, '90,298 190,298 290,298'],
    [2, '18,298 190,298 362,298 190,248 190,348'],
    [3, '19,208 19,310 19,408 363,208 363,310 363,408'],
    [4, '19,208 19,310 19,408 187,208 187,310 187,408 363,208 363,310 363,408'],
    [
      5,
      '19,208 19,258 19,308 19,358 19,408 363,208 363,258 363,308 363,358 363,408 190,208 190,258 190,308 119,408 263,408',
    ],
  ])('level %i has its clouds at their places', (number, places) => {
    expect(corners(begin(`level-${number}`))).toEqual(places.split(' ').toSorted());
  });

  test('the ball rides the leaf until launched, for as long as the player is there', () => {
    const state = begin();
    for (let i = 0; i < 5; i++) tick(state, pointAt(100 + i * 50, 0), 400);
    expect(state.balls).toMatchObject([{ x: 300, y: 670, rest: 'serve' }]);
    expect(types(tick(state, LAUNCH))).toEqual(['launch']);
    expect(state.balls[0].y).toBeLessThan(670);
  });

  test('a serve goes +1, +2 or −2 across for 2 or 3 up', () => {
    const slopes = Array.from({ length: 80 }, (_, i) => {
      const state = begin('level-1', { seed: `serve ${i}` });
      tick(state, LAUNCH);
      return slope(state.balls[0]);
    });
    expect(new Set(slopes)).toEqual(new Set([0.5, 0.333, 1, 0.667, -1, -0.667]));
  });

  test('a fallen ball wilts the nearest living plant, and leaves the leaf’s middle at 3 across for 2 up', () => {
    const state = begin();
    tick(state, pointAt(150, 0), 5);
    expect(types(drop(state, 420))).toEqual(['dropped', 'wilted']);
    drop(state, 420);
    expect(alive(state)).toBe('11100');
    expect(state.balls).toMatchObject([{ x: 150, y: 670 }]);
    tick(state, LAUNCH);
    expect(slope(state.balls[0])).toBe(1.5);
  });

  test('with no plants the game is over, and rain comes too late', () => {
    const state = begin();
    for (let i = 0; i < 4; i++) drop(state, 50);
    expect(state.outcome).toBeNull();
    state.rain.push({ x: 240, y: 700, speedPxPerTick: 0 });
    drop(state, 50);
    tick(state, IDLE, 100);
    expect([state.outcome, alive(state)]).toEqual(['lost', '00000']);
  });

  test('a late lunge saves a ball above the leaf’s face, and none saves one below it', () => {
    for (const [y, saved] of [
      [679, true],
      [681, false],
    ]) {
      const state = begin();
      const ball = throwBall(state, 340, y, 0, 1);
      tick(state, pointAt(340, 0), 20);
      expect([ball.dy < 0, state.misses]).toEqual([saved, saved ? 0 : 1]);
    }
  });

  test('each hit darkens a cloud, and the fourth bursts it into a raindrop', () => {
    const state = begin();
    const [cloud] = state.clouds;
    for (const mood of [0, 1, 2]) {
      expect(moodOf(cloud.hitsLeft, 4)).toBe(mood);
      expect(types(strike(state))).toEqual(['hit']);
    }
    expect(moodOf(cloud.hitsLeft, 4)).toBe(3);
    expect(types(strike(state))).toEqual(['hit', 'burst']);
    expect(state.clouds).not.toContain(cloud);
    expect(state.rain).toMatchObject([{ x: 140 }]);
  });

  test('every bounce gives a cue that sounds', () => {
    for (const [x, y, dx, dy] of [
      [30, 500, -1, 1],
      [450, 500, 1, 1],
      [50, 220, 0, -1],
      [240, 668, 0, 1],
      [240, 360, 0, -1],
    ]) {
      const state = begin();
      throwBall(state, x, y, dx, dy);
      const reactions = tick(state).flatMap((cue) => reactionsTo(game.reactions, cue, state));
      expect(reactions.filter(({ sound }) => sound)).toHaveLength(1);
    }
  });
});

describe('the leaf', () => {
  test('follows a mouse, a drag, keys and a stick, and stops at the walls', () => {
    for (const input of [
      pointAt(900, 0),
      toInput({ pointer: Pointer.drag, pointerX: 80 }),
      toInput({ held: Button.right }),
      toInput({ stickX: 16, stickY: 16 }),
    ]) {
      const state = begin();
      tick(state, input, 20);
      expect([state.leaf.x, state.leaf.y]).toEqual([412, 680]);
    }
  });

  test('a tap of a key nudges it, and a hold speeds it up', () => {
    const state = begin();
    tick(state, toInput({ pressed: Button.left }));
    expect(state.leaf.x).toBe(236);
    tick(state, toInput({ held: Button.left }), 10);
    expect(state.leaf.fromX - state.leaf.x).toBe(12);
  });

  test('aims by where the ball meets it, whichever way the ball came', () => {
    const slopes = [-59, -30, 0, 30, 59].map((offset) => {
      const [a, b] = [-1, 1].map((way) => {
        const state = begin();
        const ball = throwBall(state, 240 + offset - way, 669, way, 1);
        tick(state);
        return slope(ball);
      });
      expect(a).toBeCloseTo(b, 5);
      return Math.abs(a) < 0.001 ? 0 : a;
    });
    expect(slopes).toEqual([-1.879, -0.613, 0, 0.613, 1.879]);
  });

  test('meets a ball that it sweeps right past within a tick', () => {
    const state = begin();
    state.leaf.singedTicks = 100;
    tick(state, IDLE, 20);
    const ball = throwBall(state, 230, 668, 0, 1);
    tick(state, pointAt(400, 0));
    expect(state.leaf.x - ball.x).toBeGreaterThan(state.leaf.width / 2 + 10);
    expect(ball.dy).toBeLessThan(0);
  });

  test('each return speeds the ball up to a limit, and a miss slows it again', () => {
    const state = begin();
    const speeds = Array.from({ length: 20 }, () => {
      throwBall(state, 240, 669, 0, 1);
      tick(state);
      return state.speedPxPerTick;
    });
    expect([speeds[0], speeds[1], speeds.at(-1)]).toEqual([5.25, 5.5, 9]);
    drop(state, 50);
    expect(state.speedPxPerTick).toBe(5);
  });
});

describe('score and rain', () => {
  test('hits between two touches of the leaf build a combo, up to ×10', () => {
    const state = begin('level-1');
    const multipliers = Array.from({ length: 11 }, () => strike(state)[0].value);
    expect(multipliers).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10]);
    expect([state.score, state.bestCombo]).toEqual([650 + 2 * 50, 11]);
    throwBall(state, 240, 669, 0, 1);
    tick(state);
    expect(strike(state)[0].value).toBe(1);
  });

  test('a clear sky wins, with a bonus for plants and for time', () => {
    const state = begin();
    drop(state, 50);
    state.tick += 600;
    clear(state);
    expect(state).toMatchObject({ outcome: 'won', cleared: { plantBonus: 400, timeBonus: 38 * 5 } });
    expect(state.score).toBe(750 + 150 + 400 + 190);
  });

  test.each([
    ['normal', 300, '01111'],
    ['hard', 300, '0110'],
    ['hard', 360, '0111'],
  ])('on %s, rain at x = %i leaves the plants as %s', (difficulty, x, after) => {
    const state = game.start({ mode: 'level-1', seed: 'test', tuning: game.tuning.presets[difficulty] });
    state.plants[0].alive = state.plants.at(-1).alive = false;
    state.rain.push({ x, y: 300, speedPxPerTick: 0 });
    tick(state, IDLE, 200);
    expect([alive(state), state.rain]).toEqual([after, []]);
  });
});

describe('players', () => {
  test('a ball left on a still leaf rolls off after eight seconds', () => {
    const state = begin();
    tick(state, IDLE, PATIENCE_TICKS);
    expect(state.balls).toMatchObject([{ x: 240, rest: 'serve' }]);
    expect(types(tick(state, IDLE, 120))).toEqual(['dropped', 'wilted']);
  });

  test('the last cloud holds out until the player has done something', () => {
    const state = begin();
    state.clouds = [{ ...state.clouds[0], hitsLeft: 1 }];
    for (const [input, outcome] of [
      [IDLE, null],
      [pointAt(250, 0), 'won'],
    ]) {
      throwBall(state, 140, 359, 0, -1);
      state.tended = false;
      state.tick += 60;
      tick(state, input);
      expect(state.outcome).toBe(outcome);
    }
  });

  test.each(MODES)('an idle player loses $id, wherever the leaf stands', ({ id }) => {
    const wins = [];
    // Level 1 is the one that luck comes nearest to clearing.
    for (let x = 58; x <= 422; x += id === 'level-1' ? 7 : 52) {
      for (const difficulty of DIFFICULTIES) {
        const state = begin(id, { difficulty, seed: `idle ${x}` });
        tick(state, tapAt(x, 0));
        while (!state.outcome && state.tick < 18_000) tick(state, IDLE, 100);
        if (state.outcome !== 'lost' || state.skiesCleared > 0) wins.push([x, difficulty]);
      }
    }
    expect(wins).toEqual([]);
  });

  test.each(DIFFICULTIES)('the expert bot clears every level on %s', (difficulty) => {
    for (const { id: mode } of MODES.filter(({ id }) => id !== 'endless')) {
      const setup = { mode, seed: 'expert', tuning: currentPreset(game.tuning, difficulty) };
      const { state } = playBot(game, setup, 'expert', 54_000).run;
      expect([mode, state.outcome, state.skiesCleared]).toEqual([mode, 'won', mode === 'campaign' ? SKIES.length : 1]);
    }
  });
});
