import { describe, expect, test } from 'vitest';
import { Button, pointAt, STICK_MAX, tapAt, toInput, type Input } from '../../../sim/input';
import { DIFFICULTIES } from '../../../sim/tuning';
import { dealRide } from './dealing';
import { HIGHEST_Y, LOWEST_Y } from './handling';
import { logic } from './logic';
import { RIDES } from './rides';
import { FIELD, inField, REST_Y, type WireState } from './state';
import { begin, climb, drag, LEFT_WALL_X, play, straight, withPosts } from './testing/bench';
import { strategies } from './testing/strategies';
import { radiusOf } from './tips';
import { hasIsle, lanesOf, partAt, trace } from './wire';

const NEAR_X = LEFT_WALL_X + 17;

describe('charge', () => {
  test('comes faster nearer a wall, and not at all from the middle', () => {
    const [near, further, middle] = [12, 22, 50].map((px) => climb(straight(), LEFT_WALL_X + px, 400).charge);
    expect(near).toBeGreaterThan(3 * (further ?? 0));
    expect(further).toBeGreaterThan(0);
    expect(middle).toBe(0);
  });

  test('comes only from new wire', () => {
    const state = climb(straight(), NEAR_X, 300);
    const { charge } = state;
    for (const held of [Button.down, Button.up]) play(state, held === Button.down ? 20 : 19, toInput({ held }));
    expect(state.charge).toBe(charge);
  });

  test('is multiplied by each post slipped past, up to ×4, and scores only when a post is touched', () => {
    const state = climb(withPosts(straight(), 100, 200, 300, 400, 600), NEAR_X, 500);
    expect(state).toMatchObject({ multiplier: 4, score: 0 });
    expect(radiusOf(state)).toBeGreaterThan(radiusOf(straight()));
    const { charge } = climb(state, 240, 550);
    expect(climb(state, 240, 610)).toMatchObject({ multiplier: 1, charge: 0, score: Math.floor((charge + 50) * 4) });
  });

  test('is spilled by a zap, which blows a fuse and returns the rod to the last post', () => {
    const state = climb(climb(withPosts(straight(), 100), NEAR_X, 400), 0, 400);
    play(state, 60);
    expect(state).toMatchObject({ charge: 0, multiplier: 1, score: 0, fuses: 2, rod: { x: 240, y: 100, held: null } });
    expect(state.spilled).toBeGreaterThan(0);
  });

  test('is banked by the bell, which mends a fuse and offers three tips', () => {
    const state = climb(Object.assign(straight(), { fuses: 1 }), NEAR_X, 4000);
    play(state, 60);
    expect(state).toMatchObject({ charge: 0, fuses: 2, rides: 1 });
    expect(state.score).toBeGreaterThan(1000);
    expect(state.offers.question?.choices).toHaveLength(3);
  });
});

test('the surge takes every fuse of a rod that is left lying', () => {
  const state = begin();
  play(state, 3000);
  expect(state).toMatchObject({ outcome: 'lost', zaps: 3, zap: { by: 'surge' } });
});

describe('handling', () => {
  test('no flick gets the rod across a fork’s isle', () => {
    const state = begin();
    const row = trace(state.parts).rows.find(hasIsle);
    const y = (row?.y ?? 0) + 16;
    const { x, tightX } = lanesOf(partAt(state.parts, y), y);
    Object.assign(state.rod, { x, y });
    state.top = y + REST_Y;
    play(state, 1, drag(tightX - x, 0));
    play(state, 8, drag(0, 0));
    expect(state.zap?.by).toBe('wall');
    expect(Math.abs(state.rod.x - x)).toBeLessThan(Math.abs(tightX - x) * 0.7);
  });

  test('a finger moves the rod from anywhere, and never down to where a thumb rests', () => {
    const state = straight();
    play(state, 5, drag(0, 200));
    expect(inField(state, state.rod).y).toBe(LOWEST_Y);
    play(state, 30, drag(0, -200));
    expect(inField(state, state.rod).y).toBeCloseTo(HIGHEST_Y);
  });

  test('a finger that rests climbs on, and one that lifts leaves the rod where it is', () => {
    const state = climb(straight(), 240, 200);
    const before = state.rod.y;
    play(state, 10, drag(0, 0));
    const lifted = state.rod.y;
    play(state, 60);
    expect(lifted - before).toBeGreaterThan(20);
    expect(state.rod.y).toBeCloseTo(lifted);
  });

  test('after a zap a finger must land afresh, so that the rod never comes back to rest under it', () => {
    const state = climb(straight(), 0, 0);
    play(state, 70, drag(1, 0));
    expect(state.rod).toMatchObject({ x: 240, held: null });
    play(state, 1);
    play(state, 3, drag(1, 0));
    expect(state.rod.x).toBe(243);
  });

  test('after a pause, a mouse that has moved must click the rod before it follows', () => {
    const state = straight();
    play(state, 1, pointAt(240, REST_Y));
    play(state, 1, { ...pointAt(20, 20), pressed: Button.resumed });
    play(state, 5, pointAt(250, REST_Y));
    expect(state.rod).toMatchObject({ x: 240, held: null });
    play(state, 1, tapAt(250, REST_Y));
    play(state, 1, pointAt(255, REST_Y));
    expect(state.rod.x).toBe(245);
  });
});

function rideAt(seed: string, difficulty: (typeof DIFFICULTIES)[number], stage: number): WireState {
  const state = Object.assign(begin(seed, difficulty), { stage: stage - 1 });
  logic.picked(state, '', () => {});
  return state;
}

function ride(state: WireState, decide: (state: WireState) => Input): WireState {
  while (state.phase !== 'rung' && state.zaps === 0) play(state, 1, decide(state));
  return state;
}

describe.each(DIFFICULTIES)('on %s', (difficulty) => {
  test('every dealt ride is passed without a zap', () => {
    for (const seed of ['a', 'b', 'c'])
      RIDES.forEach(({ id }, stage) =>
        expect(
          ride(rideAt(seed, difficulty, stage), (state) => strategies.neverBets(state)).zap,
          `${seed} ${id}`,
        ).toBeNull(),
      );
  });

  test('the wire stays in the field, and even a tight way has room for a swollen rod, on any lap', () => {
    const state = Object.assign(begin('a', difficulty), { multiplier: 8 });
    for (let stage = 0; stage < 3 * RIDES.length; stage++) {
      const { parts } = dealRide({ ...state, seed: `room ${stage}`, stage });
      expect(trace(parts).rows.filter(({ left, right }) => left < 0 || right > FIELD.width)).toEqual([]);
      for (const { size } of parts.filter(({ kind }) => kind === 'fork'))
        expect(size).toBeGreaterThan(radiusOf(state) + 4);
    }
  });
});

test.each([
  ['keys', (x: number) => toInput({ held: Button.up | (x > 3 ? Button.right : x < -3 ? Button.left : 0) })],
  ['a stick', (x: number) => toInput({ stickX: x, stickY: -STICK_MAX * 0.7 })],
])('%s can outrun the Runaway', (_, push) => {
  const state = rideAt('keys', 'normal', 5);
  state.hazards = [];
  ride(state, ({ parts, rod }) => push(lanesOf(partAt(parts, rod.y + 24), rod.y + 24).x - rod.x));
  expect(state).toMatchObject({ phase: 'rung', zap: null });
});
