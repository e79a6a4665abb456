import { describe, expect, test } from 'vitest';
import { Button, pointAt, STICK_MAX, tapAt, toInput, type Input } from '../../../sim/input';
import { DIFFICULTIES } from '../../../sim/tuning';
import { dealRide } from './dealing';
import { HIGHEST_Y, LOWEST_Y } from './handling';
import { logic } from './logic';
import { fallOf, shiftAt } from './motion';
import { rideOf, RIDES, swingPxOf } from './rides';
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
  play(state, 4000);
  expect(state).toMatchObject({ outcome: 'lost', zaps: state.tuning.fuses, zap: { by: 'surge' } });
});

describe('handling', () => {
  test('no flick gets the rod across a fork’s isle', () => {
    const state = Object.assign(begin(), { motion: null });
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

describe('a wire that moves', () => {
  const moving = (kind) =>
    Object.assign(straight(), { motion: { kind, turn: 0, lastTurn: 0, px: 200 }, frozenTicks: 999 });

  test.each(['wheel', 'swing', 'snake', 'shuffle', 'dipper'])(
    '%s: it swings into a rod held still, and carries one let go',
    (kind) => {
      const [held, loose] = [moving(kind), moving(kind)];
      for (const state of [held, loose]) Object.assign(state, { top: 160 + REST_Y }).rod.y = 160;
      const { x } = inField(held, held.rod);
      play(held, 4, drag(0, 0));
      expect(inField(held, held.rod).x).toBeCloseTo(x);
      Object.assign(loose, { phase: 'running' });
      for (let i = 0; i < 120 && held.zaps === 0; i++) play(held, 1, drag(0, 0));
      play(loose, 40);
      expect([held.zap?.by, loose.zaps, loose.rod.x]).toEqual(['wall', 0, 240]);
      expect(shiftAt(loose, 160)).not.toBeCloseTo(x - 240);
    },
  );

  test('a drop is counted down, and then carries the wire past a held rod', () => {
    const state = moving('drop');
    play(state, 160, drag(0, 0));
    expect([state.rod.y, fallOf(state)]).toEqual([0, 0]);
    expect(play(state, 60, drag(0, 0)).map(({ type }) => type)).toContain('drop');
    expect(state.rod.y).toBeGreaterThan(20);
  });

  test('it stands still while the rod waits at a post', () => {
    const state = moving('wheel');
    play(state, 100);
    expect(state.motion.turn).toBe(0);
  });
});

test('the first ride is half as wide again, and the fourth no wider than its tuning says', () => {
  const widthAt = (stage, welcome) =>
    2 * dealRide({ ...begin(), tuning: { ...begin().tuning, welcome }, stage }).parts[0].half;
  expect([widthAt(0, 50) / widthAt(0, 0), widthAt(3, 50) / widthAt(3, 0)]).toEqual([1.5, 1]);
});

function rideAt(seed: string, difficulty: (typeof DIFFICULTIES)[number], row: number): WireState {
  // The latest place in a run that the ride can have.
  const stage = [0, 1, 2, 4, 5, 6, 7][RIDES[row].band];
  const state = Object.assign(begin(seed, difficulty), { stage: stage - 1, plan: Array(8).fill(row) });
  logic.picked(state, '', () => {});
  return state;
}

function ride(state: WireState, decide: (state: WireState) => Input): WireState {
  while (state.phase !== 'rung' && state.zaps === 0) play(state, 1, decide(state));
  return state;
}

describe.each(DIFFICULTIES)('on %s', (difficulty) => {
  test('every dealt ride is passed without a zap', () => {
    for (const seed of ['a', 'b'])
      RIDES.forEach(({ id }, row) =>
        expect(
          ride(rideAt(seed, difficulty, row), (state) => strategies.neverBets(state)).zap,
          `${seed} ${id}`,
        ).toBeNull(),
      );
  });

  test('the wire stays in the field, and even a tight way has room for a swollen rod, on any lap', () => {
    const state = Object.assign(begin('a', difficulty), { multiplier: 8 });
    for (let stage = 0; stage < 3 * RIDES.length; stage++) {
      const run = { ...state, seed: `room ${stage}`, plan: Array(8).fill(stage % RIDES.length), stage: stage % 23 };
      const { parts } = dealRide(run);
      // No machine swings the wire near the rod by more than its own reach.
      const px = rideOf(run).moves?.[0] === 'drop' ? 0 : swingPxOf(run, true);
      expect(trace(parts).rows.filter(({ left, right }) => left < px || right > FIELD.width - px)).toEqual([]);
      for (const { size } of parts.filter(({ kind }) => kind === 'fork'))
        expect(size).toBeGreaterThan(radiusOf(state) + 4);
    }
  });
});

test.each([
  ['keys', (x: number) => toInput({ held: Button.up | (x > 3 ? Button.right : x < -3 ? Button.left : 0) })],
  ['a stick', (x: number) => toInput({ stickX: x, stickY: -STICK_MAX * 0.7 })],
])('%s can follow every wire that moves, and outrun its chase', (_, push) => {
  for (const [row, { id }] of RIDES.entries()) {
    const state = rideAt('keys', 'normal', row);
    state.hazards = [];
    ride(state, ({ parts, rod }) => push(lanesOf(partAt(parts, rod.y + 24), rod.y + 24).x - rod.x));
    expect(state, id).toMatchObject({ phase: 'rung', zap: null });
  }
});

test('on the last ride a zap blows three fuses, and no more than there are', () => {
  const state = Object.assign(begin(), { stage: 7, fuses: 4 });
  play(state, 3000);
  expect(state).toMatchObject({ outcome: 'lost', zaps: 2, fuses: 0 });
});
