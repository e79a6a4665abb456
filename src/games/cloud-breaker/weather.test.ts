import { describe, expect, test } from 'vitest';
import { IDLE, pointAt } from '../../sim/input';
import { tuningProblem } from '../../sim/tuning';
import { describeProblem } from '../naming';
import { game } from './index';
import { SUNSHINE_TICKS } from './rules';
import { generateSky } from './skies';
import { plantsLeft } from './state';
import { begin, clear, drop, LAUNCH, strike, throwBall, tick, types } from './testing/garden';

const corners = (state) => state.clouds.map(({ x, y }) => `${x},${y}`).toSorted();
const slope = ({ dx, dy }) => Number((dx / -dy).toFixed(3));
const withKind = (kind) =>
  begin('level-1', {
    clouds: [
      { x: 190, y: 300, kind },
      { x: 18, y: 208, kind: 'fair' },
    ],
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
    const problem = (mode, change) => {
      const found = tuningProblem(game.tuning, mode, { ...begin().tuning, ...change });
      return found && describeProblem(game, found);
    };
    expect(problem('level-1', { topSpeed: 4 })).toMatch(/top speed/);
    expect(problem('endless', { lateSpeed: 4 })).toMatch(/sky 15/);
    expect(problem('level-1', { lateSpeed: 4 })).toBeNull();
  });
});
