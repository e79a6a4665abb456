import { expect, test, vi } from 'vitest';
import { createCache } from './cache';

function setUp(limit) {
  const [cache, owner] = [createCache(), {}];
  const make = vi.fn((key) => ({ key }));
  return { cache, get: (key) => cache.get(owner, key, limit, make), made: () => make.mock.calls.map(([key]) => key) };
}

test('an owner keeps the keys that it used last, up to the limit', () => {
  const { get, made } = setUp(2);
  for (const key of 'abacab') get(key);
  expect(made().join('')).toBe('abcb');
});

test('what is used in each age stays, and what sits one out is let go', () => {
  const { cache, get, made } = setUp(9);
  const used = get('used');
  get('idle');
  for (let i = 0; i < 2; i++) {
    cache.age();
    expect(get('used')).toBe(used);
  }
  get('idle');
  expect(made()).toEqual(['used', 'idle', 'idle']);
});

test('keys are compared by their content', () => {
  const { get, made } = setUp(9);
  const keys = [[1], [1, 2], ['1'], [{ x: 1 }], [{ x: 1, y: [2] }], [{ x: 1, y: [3] }], [null]];
  for (const key of [...keys, ...structuredClone(keys)]) get(key);
  expect(made()).toEqual(keys);
});
