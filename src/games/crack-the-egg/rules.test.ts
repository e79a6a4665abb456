import { describe, expect, test } from 'vitest';
import { createRenderer } from '../../runtime/renderer';
import { Button, IDLE, press, tapAt } from '../../sim/input';
import { currentPreset } from '../../sim/tuning';
import { bot } from './bot';
import { dealRow, outcomesFor } from './dealing';
import { game } from './index';
import { multiplier, start, step } from './rules';
import { BELT_LEFTS, beltMiddle, EGG, FIELD, INSPECTION_Y, rowTop } from './state';
import { tuning } from './tuning';

const SEEDS = Array.from({ length: 30 }, (_, i) => `seed ${i}`);

const begin = (mode = 'classic', seed = 'test', change = {}) =>
  start({ mode, seed, tuning: { ...currentPreset(tuning, 'normal'), ...change } });

function tick(state, input = IDLE) {
  const cues = [];
  step(state, input, (cue) => cues.push(cue.type));
  return cues;
}

/** A game whose first row is the given one, with its top at `y`, and whose other rows are all normal. */
function withRow(kinds, mode = 'classic', y = 300) {
  const state = begin(mode);
  for (const row of state.rows) row.eggs.forEach((egg, belt) => (egg.kind = row.index === 0 ? kinds[belt] : 'normal'));
  state.travelPx = FIELD.height - y;
  return state;
}

const tapEgg = (state, belt) => tick(state, tapAt(beltMiddle(belt), rowTop(state, state.rows[0]) + 50));
const firstKinds = (state) => state.rows[0].eggs.map((egg) => egg.kind);

function passRow(state, decide = () => IDLE) {
  const [row] = state.rows;
  while (state.rows[0] === row && !state.outcome) tick(state, decide(state));
}

/** Plays without a mistake at any speed, by mending each row just before it leaves. */
function passCleanly(state) {
  for (const egg of state.rows[0].eggs) egg.kind = 'normal';
  passRow(state);
}

describe('the original', () => {
  test('three belts carry 75×100 eggs up a 300×600 field, from just below it, at 2 px a tick', () => {
    const state = begin();
    expect([FIELD, EGG, BELT_LEFTS]).toEqual([
      { width: 300, height: 600 },
      { width: 75, height: 100 },
      [12.5, 112.5, 212.5],
    ]);
    expect(state.rows.slice(0, 2).map((row) => rowTop(state, row))).toEqual([600, 725]);
    tick(state);
    expect(rowTop(state, state.rows[0])).toBe(598);
    expect(state.lives).toBe(6);
  });

  test('a tap makes normal a yolk, bad a chick, and very bad first bad and then a chick', () => {
    const state = withRow(['normal', 'bad', 'veryBad']);
    for (const belt of [0, 1, 2]) tapEgg(state, belt);
    expect(firstKinds(state)).toEqual(['yolk', 'chick', 'bad']);
    tapEgg(state, 2);
    expect(firstKinds(state)[2]).toBe('chick');
  });

  test.each([
    [13, 300, 'yolk'],
    [87, 400, 'yolk'],
    [12, 350, 'normal'],
    [88, 350, 'normal'],
    [50, 299, 'normal'],
    [50, 401, 'normal'],
  ])('the whole box is the target: a tap at (%i, %i) leaves a %s', (x, y, kind) => {
    const state = withRow(['normal', 'normal', 'normal']);
    tick(state, tapAt(x, y));
    expect(firstKinds(state)[0]).toBe(kind);
  });

  test('an egg is judged only once it has wholly left the top', () => {
    const state = withRow(['normal', 'chick', 'bad'], 'classic', -96);
    tick(state);
    expect([state.score, state.lives]).toEqual([0, 6]);
    tick(state);
    expect([state.score, state.lives]).toEqual([2, 5]);
  });

  test('speed rises by 0.75 every 50 points', () => {
    const state = begin();
    while (state.score < 360) {
      passCleanly(state);
      tick(state);
      expect(state.speedPxPerTick).toBe(2 + 0.75 * Math.floor(state.score / 50));
    }
  });

  test('the share to crack goes 22, 25, 29, 33, 40, 50, 67, 100%, 45 eggs behind each 50', () => {
    expect([0, 94, 95, 144, 145, 394, 395, 9000].map((egg) => outcomesFor(egg, 50))).toEqual([9, 9, 8, 8, 7, 3, 2, 2]);
    const state = begin();
    [22, 25, 29, 33, 40, 50, 67, 100].forEach((percent, stage) => {
      const row = Math.ceil((50 + stage * 50) / 3);
      const kinds = Array.from({ length: 8000 }, () => dealRow(state, row).eggs.map((egg) => egg.kind)).flat();
      for (const kind of ['bad', 'veryBad']) {
        expect(
          Math.abs((100 * kinds.filter((dealt) => dealt === kind).length) / kinds.length - percent / 2),
        ).toBeLessThan(1);
      }
    });
  });
});

describe('ours', () => {
  test('each belt’s button hits the egg under the inspection line, and two work in one tick', () => {
    const state = withRow(['bad', 'bad', 'bad'], 'classic', INSPECTION_Y - 50);
    tick(state, press(Button.left | Button.right));
    expect(firstKinds(state)).toEqual(['chick', 'bad', 'chick']);
    tick(state, press(Button.down));
    expect(firstKinds(state)[1]).toBe('chick');
  });

  test('a yolk marks a life as doomed at once, and a missed egg is shown at the exit', () => {
    const state = withRow(['normal', 'veryBad', 'normal']);
    expect(tapEgg(state, 0)).toContain('splat');
    expect(game.hud(state).lives).toEqual({ left: 6, max: 6, doomed: 1 });
    passRow(state);
    expect(game.hud(state).lives).toEqual({ left: 4, max: 6, doomed: 0 });
    expect(state.faults.map((fault) => fault?.kind)).toEqual(['yolk', 'veryBad', undefined]);
    expect(game.stats(state)).toEqual({ cracked: 0, mistakes: 2, longestStreak: 1 });
  });

  test('a tap outside the field hits nothing', () => {
    const state = begin();
    expect(tick(state, tapAt(50, 650))).toEqual([]);
  });

  test('tap sounds are off until asked for, and mistakes always sound', () => {
    const heard = (type, on) => {
      const sounds = [];
      const preferences = () => ({ options: { tapSounds: on } });
      const renderer = createRenderer(game, { look: {}, preferences, playSound: (name) => sounds.push(name) });
      renderer.tick(begin());
      renderer.emit({ type, x: 0, y: 0 });
      return sounds.length;
    };
    expect([heard('hatched', false), heard('hatched', true), heard('splat', false)]).toEqual([0, 1, 1]);
  });

  test.each(['classic', 'overtime'])('%s deals the same eggs however it is played', (mode) => {
    const dealt = (decide) => {
      const state = begin(mode, 'same', { lives: 999 });
      return Array.from({ length: 60 }, () => {
        passRow(state, decide);
        return state.rows.at(-1).eggs.map((egg) => egg.kind);
      });
    };
    expect(dealt(bot)).toEqual(dealt(() => IDLE));
  });
});

describe('overtime', () => {
  test('an extra-life egg gives a life, and costs nothing if it is let by', () => {
    const state = withRow(['life', 'life', 'slow'], 'overtime');
    tapEgg(state, 0);
    tapEgg(state, 0);
    passRow(state);
    expect([state.lives, state.score]).toEqual([7, 3]);
  });

  test('extra lives stop at nine', () => {
    const state = withRow(['life', 'life', 'normal'], 'overtime');
    state.lives = 8;
    tapEgg(state, 0);
    tapEgg(state, 1);
    expect(state.lives).toBe(9);
  });

  test('a slow-down egg eases the belts for its set time', () => {
    const state = withRow(['slow', 'normal', 'normal'], 'overtime');
    state.lives = 99;
    tapEgg(state, 0);
    const speeds = Array.from({ length: 330 }, () => tick(state) && state.speedPxPerTick);
    expect(Math.max(...speeds.slice(20, 299))).toBeLessThan(1.3);
    expect(speeds.at(-1)).toBeGreaterThan(2);
  });

  test('a streak multiplies points, up to five times, and a mistake ends it', () => {
    const state = begin('overtime');
    for (let row = 0; row < 40; row++) passCleanly(state);
    const before = state.score;
    passCleanly(state);
    expect(state.score - before).toBe(15);
    state.rows[2].eggs[0].kind = 'normal';
    tick(state, tapAt(50, rowTop(state, state.rows[2]) + 50));
    expect(multiplier(state)).toBe(1);
  });

  test('its ramp has no step and no wall, and both gifts come', () => {
    const state = begin('overtime');
    const kinds = [];
    for (let row = 0; row < 400; row++) {
      const before = state.speedPxPerTick;
      kinds.push(...firstKinds(state));
      passCleanly(state);
      if (row > 0) expect(state.speedPxPerTick - before).toBeCloseTo(0.0175, 2);
    }
    expect(kinds.slice(-300).filter((kind) => kind === 'normal').length).toBeGreaterThan(100);
    expect(kinds).toEqual(expect.arrayContaining(['life', 'slow']));
  });
});

describe('never', () => {
  test('a second tap on a yolk cancels nothing, and a tap on a chick does nothing', () => {
    const state = withRow(['normal', 'bad', 'normal']);
    for (const belt of [0, 1]) tapEgg(state, belt);
    expect([...tapEgg(state, 0), ...tapEgg(state, 1)]).toEqual([]);
    passRow(state);
    expect([state.lives, state.score]).toEqual([5, 2]);
  });

  test.each(SEEDS)('double-tapping everything loses, and lives stop at zero (%s)', (seed) => {
    const state = begin('classic', seed, { lives: 5 });
    while (!state.outcome && state.tick < 2000) tick(state, press(Button.left | Button.down | Button.right));
    for (let i = 0; i < 200; i++) tick(state);
    expect([state.outcome, state.lives]).toEqual(['lost', 0]);
  });

  test.each(SEEDS)('rows stay 125 apart as eggs are recycled, and the ramp is not carried over (%s)', (seed) => {
    const state = begin(seed.endsWith('1') ? 'overtime' : 'classic', seed);
    for (let row = 0; row < 150; row++) passCleanly(state);
    const tops = state.rows.map((row) => rowTop(state, row));
    tops.slice(1).forEach((top, i) => expect(top - tops[i]).toBeCloseTo(125, 9));
    expect(tops.at(-1)).toBeGreaterThan(FIELD.height);
    expect(begin('classic', seed).speedPxPerTick).toBe(2);
  });
});
