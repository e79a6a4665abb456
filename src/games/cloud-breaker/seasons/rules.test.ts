import { describe, expect, test } from 'vitest';
import { IDLE, Pointer, toInput } from '../../../sim/input';
import { ignoreCues } from '../../../sim/rules';
import { LEAF_Y } from '../state';
import { GIANTS } from './calendar';
import { dealGiant } from './dealing';
import { speedOf } from './flight';
import { loseLadybird, multiplierOf } from './garden';
import { traitsOf } from './seeds';
import { feed, FLICK, flickAt, garden, play, strike } from './testing/plot';
import { tuning } from './tuning';

describe('the rules', () => {
  test('a flick in time smashes, by key or by an upward swipe', () => {
    expect(flickAt(garden())).toContain('smash');
    expect(flickAt(garden(), 3, toInput({ pointer: Pointer.drag, pointerY: -80 }))).toContain('smash');
    expect(flickAt(garden(), 3, toInput({ pointer: Pointer.drag, pointerY: -20 }))).not.toContain('smash');
  });

  test('a flick just after the touch still smashes', () => {
    const state = garden();
    state.ladybird.y = LEAF_Y - 12;
    expect([...play(state, 2), ...play(state, 1, FLICK)]).toEqual(['leaf', 'flick', 'smash']);
  });

  test('an early flick curls the leaf, and a tip does not smash', () => {
    const [early, wide] = [garden(), garden()];
    expect(flickAt(early, 18)).toEqual(['flick', 'curl', 'leaf']);
    expect(early.leaf.width).toBeLessThan(wide.leaf.width);
    wide.ladybird.x += 42;
    expect(flickAt(wide)).toEqual(['flick', 'leaf', 'tip']);
  });

  test('heat pays more and flies faster, until a plain return', () => {
    const state = garden();
    state.heat = 4;
    expect(feed(state, 'gold')).toBe(3 * feed(garden(), 'gold'));
    expect(speedOf(state, { ...state.ladybird, hot: true })).toBeGreaterThan(
      speedOf(garden(), { ...state.ladybird, hot: true }),
    );
    flickAt(state, 3, IDLE);
    expect(state.heat).toBe(0);
  });

  test('rain grows a flower, and hail takes one', () => {
    const state = garden();
    for (let i = 0; i < 6; i++) feed(state, 'rain');
    expect(multiplierOf(state)).toBe(2);
    feed(state, 'hail');
    expect(multiplierOf(state)).toBe(1);
  });

  test('each sky has room for one more flower and one more step of heat, up to a limit', () => {
    const tops = [0, 1, 11, 30].map((stage) => traitsOf({ ...garden(), stage }));
    expect(tops.map(({ topMultiplier }) => topMultiplier)).toEqual([4, 5, 15, 15]);
    expect(tops.map(({ topHeat }) => topHeat)).toEqual([4, 5, 14, 14]);
  });

  test('lightning costs a ladybird unless dodged, and waits while she is low', () => {
    expect([strike(garden()).lives, strike(garden(), 340).lives]).toEqual([2, 3]);
    const low = garden();
    low.ladybird.y = 500;
    expect(strike(low).lives).toBe(3);
  });

  test('the sun burns off the last clouds, and sets on a slow sky', () => {
    const [quick, slow] = [garden(), garden()];
    quick.puffs.length = 5;
    expect(play(quick, 60).filter((cue) => cue === 'burn')).toHaveLength(5);
    slow.dayTick = slow.traits.dayTicks;
    expect(play(slow, 1)).toEqual(['dusk']);
  });

  test('beating a giant brings back every ladybird, and offers what is planted if that is a choice', () => {
    const [two, one] = [{ rose: 1, moss: 1 }, { rose: 1 }].map((held) => {
      const state = garden('rose');
      Object.assign(state.offers, { held, aside: [] });
      Object.assign(state, { stage: 2, skies: 2, lives: 1, puffs: [] });
      state.giant = dealGiant(state);
      Object.assign(state.giant ?? {}, { hitsLeft: 1 });
      while (!state.offers.question) play(state, 1);
      expect(state.lives).toBe(3);
      return state.offers.question.choices.map(({ id }) => id).toSorted();
    });
    expect(two).toEqual(['moss', 'rose']);
    expect(one).toHaveLength(3);
  });
});

test('in a wild year no two giants fight alike, and each has an attack of its season', () => {
  const fights = Object.values(GIANTS);
  expect(new Set(fights.map(({ path, guard }) => `${path} ${guard}`)).size).toBe(fights.length);
  for (const { attacks, plain } of fights) expect(attacks.filter((attack) => !plain.includes(attack))).not.toEqual([]);
});

test('the sting is felt only under the last giant, and takes no more ladybirds than there are', () => {
  const after = (stage: number, lives: number) => {
    const state = Object.assign(garden(), { stage, lives, tuning: { ...tuning.presets.normal, sting: 3 } });
    loseLadybird(state, 'fall', ignoreCues);
    return [state.lives, state.outcome];
  };
  expect([after(10, 4), after(11, 4), after(11, 2)]).toEqual([
    [3, null],
    [1, null],
    [0, 'lost'],
  ]);
});
