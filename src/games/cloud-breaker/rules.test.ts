import { describe, expect, test } from 'vitest';
import { playBot } from '../../sim/bots';
import { Button, IDLE, pointAt, Pointer, tapAt, toInput } from '../../sim/input';
import { currentPreset, DIFFICULTIES, tuningProblem } from '../../sim/tuning';
import { info } from './info';
import { game } from './index';
import { PATIENCE_TICKS } from './rally';
import { SUNSHINE_TICKS } from './rules';
import { generateSky, SKIES } from './skies';
import { CEILING_Y, CLOUD, FIELD, GROUND_Y, LEAF_Y, LEFT_WALL_X, plantsLeft, RIGHT_WALL_X } from './state';
import { begin, LAUNCH, throwBall, tick } from './testing/garden';
import { moodOf } from './view/clouds';

const MODES = info.modes.filter((mode) => !mode.load);

const types = (cues) => cues.map((cue) => cue.type);
const alive = (state) => state.plants.map((plant) => Number(plant.alive)).join('');
const corners = (state) => state.clouds.map(({ x, y }) => `${x},${y}`).toSorted();
const slope = ({ dx, dy }) => Number((dx / -dy).toFixed(3));
const withKind = (kind) =>
  begin('level-1', {
    clouds: [
      { x: 190, y: 300, kind },
      { x: 18, y: 208, kind: 'fair' },
    ],
  });

/** Hits a cloud from below, then takes the ball out of play. */
function strike(state, cloud = state.clouds[0]) {
  throwBall(state, cloud.x + 50, cloud.y + 61, 0, -1);
  const cues = tick(state);
  state.balls = [];
  return cues;
}

function drop(state, x) {
  throwBall(state, x, 744, 0, 1);
  return tick(state);
}

function clear(state) {
  while (state.clouds.length > 0) strike(state, state.clouds.toSorted((a, b) => b.y - a.y)[0]);
}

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
      const sounds = [];
      for (const cue of tick(state)) game.react(cue, { sound: (name) => sounds.push(name), burst() {}, float() {} });
      expect(sounds).toHaveLength(1);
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
    const state = begin('level-1', { difficulty });
    state.plants[0].alive = state.plants.at(-1).alive = false;
    state.rain.push({ x, y: 300, speedPxPerTick: 0 });
    tick(state, IDLE, 200);
    expect([alive(state), state.rain]).toEqual([after, []]);
  });
});

describe('later skies', () => {
  test('the campaign is the five levels and ten more, with plants and score carried on', () => {
    const state = begin('campaign');
    for (let sky = 1; sky <= 15; sky++) {
      expect(state).toMatchObject({ sky, outcome: null, balls: [{ rest: 'serve' }] });
      expect(state.speedPxPerTick).toBeCloseTo(5 + ((sky - 1) * 1.5) / 14);
      if (sky <= 5) expect(corners(state)).toEqual(corners(begin(`level-${sky}`)));
      clear(state);
      state.rain = [];
      state.plants[0].alive = false;
      const { score } = state;
      tick(state, IDLE, SUNSHINE_TICKS);
      expect([state.score, plantsLeft(state)]).toEqual([score, 4]);
    }
    expect(state).toMatchObject({ outcome: 'won', skiesCleared: 15 });
  });

  test('a drifter turns at walls and neighbours', () => {
    const state = begin('level-1', {
      clouds: [
        { x: 100, y: 300, kind: 'drifter' },
        { x: 300, y: 320, kind: 'fair' },
      ],
    });
    const places = Array.from({ length: 470 }, () => tick(state) && state.clouds[0].x);
    expect(Math.max(...places)).toBeCloseTo(199.75);
    expect(Math.min(...places)).toBeCloseTo(18.25);
  });

  test('lightning warns, then singes a leaf beneath it and spares one that moved', () => {
    for (const [x, width] of [
      [240, 66],
      [300, 100],
    ]) {
      const state = withKind('thunder');
      expect(types(strike(state))).toEqual(['hit', 'charge']);
      expect(tick(state, pointAt(x, 0), 39)).toEqual([]);
      expect(types(tick(state, IDLE, 20))).toContain('strike');
      expect(state.leaf.width).toBe(width);
      tick(state, IDLE, 310);
      expect([state.leaf.width, state.bolts]).toEqual([100, []]);
    }
  });

  test('a rain cloud bursts at one hit, and a thundercloud holds no rain', () => {
    const [rainy, stormy] = [withKind('rain'), withKind('thunder')];
    strike(rainy);
    for (let i = 0; i < 4; i++) strike(stormy);
    expect([rainy.bursts, rainy.rain.length, stormy.bursts, stormy.rain.length]).toEqual([1, 1, 1, 0]);
  });

  function caught(kind) {
    const state = withKind(kind);
    strike(state);
    strike(state);
    expect(types(tick(state, IDLE, 160))).toEqual([kind]);
    return state;
  }

  test('a seed that is let by gives nothing', () => {
    const state = withKind('wide');
    strike(state);
    expect(tick(state, pointAt(60, 0), 200)).toEqual([]);
    expect(state.seeds).toEqual([]);
  });

  test('a wide seed widens the leaf for 15 s', () => {
    const state = caught('wide');
    expect(state.leaf.width).toBe(150);
    tick(state, IDLE, 900);
    expect(state.leaf.width).toBe(100);
  });

  test('a twin seed adds a ball, and only the last ball down harms a plant', () => {
    const state = caught('twin');
    const [twin] = state.balls;
    throwBall(state, 50, 744, 0, 1);
    state.balls.push(twin);
    expect(types(tick(state))).toEqual(['dropped']);
    expect([state.balls, plantsLeft(state)]).toEqual([[twin], 5]);
  });

  test('a sticky leaf holds the ball where it lands, and aims from there', () => {
    const state = caught('sticky');
    const ball = throwBall(state, 270, 669, 0, 1);
    tick(state);
    tick(state, pointAt(100, 0), 30);
    expect(ball).toMatchObject({ x: 130, y: 670, rest: 'stuck' });
    tick(state, LAUNCH);
    expect(slope(ball)).toBe(0.613);
  });

  test('Endless deals a seed’s skies whatever the player does, and they harden', () => {
    const state = begin('endless');
    drop(state, 50);
    for (let sky = 1; sky <= 10; sky++) {
      expect(state.clouds).toMatchObject(generateSky('test', sky, 10));
      clear(state);
      tick(state, IDLE, SUNSHINE_TICKS);
    }
    tick(state, IDLE, 10);
    expect(new Set(state.clouds.map((cloud) => cloud.kind))).toEqual(new Set(['thunder']));
    expect(state.leaf.width).toBe(62);
    expect(state.speedPxPerTick).toBeGreaterThan(6);
    expect(generateSky('test', 1, 10).filter((cloud) => cloud.kind === 'thunder')).toEqual([]);
    expect(generateSky('other', 5, 10)).not.toEqual(generateSky('test', 5, 10));
  });

  test('tunings in which the ball would slow down are refused', () => {
    const problem = (mode, change) => tuningProblem(game.tuning, mode, { ...begin().tuning, ...change });
    expect(problem('level-1', { topSpeed: 4 })).toMatch(/top speed/);
    expect(problem('endless', { lateSpeed: 4 })).toMatch(/sky 15/);
    expect(problem('level-1', { lateSpeed: 4 })).toBeNull();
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
