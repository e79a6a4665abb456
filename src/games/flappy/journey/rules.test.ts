import { expect, test } from 'vitest';
import { setupFor } from '../../../../tests/tools/games';
import { winsByRewinding } from '../../../../tests/tools/rewinding';
import { FINISH, GO_ON } from '../../../sim/offers';
import { traitsOf } from './feathers';
import { logic } from './logic';
import { multiplierOf } from './scoring';
import { DROP, FLAP, fly, flying, gate, GLIDE, pass, pickup, roost } from './testing/scenes';
import { strategies } from './testing/strategies';

test('only a flap that is still held becomes a glide', () => {
  const fallAfter = (...inputs) =>
    inputs.reduce((state, input) => fly(state, 12, input), fly(flying(), 1, FLAP)).fallPxPerTick;
  expect(fallAfter(GLIDE, GLIDE, GLIDE)).toBeCloseTo(1.2);
  expect(fallAfter(DROP, GLIDE, GLIDE)).toBeGreaterThan(6);
});

test('three rings raise the multiplier, and a gate passed safely with no ring lowers it', () => {
  const state = flying();
  expect([1, 2, 3, 4].map(() => pass(state, [pickup('ring')]))).toEqual([20, 20, 20, 40]);
  pass(state, [gate(60)]);
  expect(multiplierOf(state)).toBe(1);
});

test('a hit costs a chick and the multiplier, and one with no chick left ends the run', () => {
  const state = Object.assign(flying(), { flow: 9 });
  const seen = [1, 2, 3].map(() => {
    pass(state, [gate(-20)]);
    return [state.chicks, multiplierOf(state), state.outcome];
  });
  expect(seen).toEqual([
    [1, 1, null],
    [0, 1, null],
    [0, 1, 'lost'],
  ]);
});

test('the multiplier can climb two higher in each land, up to 24', () => {
  const tops = [0, 1, 7, 30].map((stage) => traitsOf({ ...flying(), stage }).topMultiplier);
  expect(tops).toEqual([4, 6, 18, 24]);
});

test('two pillars at once cost one chick', () => {
  const state = flying();
  pass(state, [gate(-20), gate(-30)]);
  expect(state.chicks).toBe(1);
});

test('a roost offers three feathers, and the last one the choice to finish', () => {
  expect(roost(flying()).offers.question.choices).toHaveLength(3);
  const last = roost(Object.assign(flying(), { stage: 7 }));
  expect(last.offers.question.choices.map(({ id }) => id)).toEqual([FINISH.id, GO_ON.id]);
});

test.each([11, 97, 116, 117, 159, 188])('seed %i, on which the flawless bot is hit, has a way through', (number) => {
  const setup = setupFor(logic, 'journey', 'normal', `trial ${number}`);
  const wins = (detours) => winsByRewinding(logic, setup, { ...strategies, detours });
  expect([wins([]), wins(strategies.detours)]).toEqual([false, true]);
});
