import { describe, expect, test } from 'vitest';
import { LIMITS } from './bots';
import { Button, IDLE, press } from './input';
import { createPerson, isDue, reach, tapping } from './person';
import { createRandom } from './random';

// The table of docs/balance.md: timing error in ms, delay in ms, and bits a second.
const TABLE = { beginner: [120, 600, 2], novice: [60, 400, 3], casual: [40, 300, 4], expert: [20, 220, 5] };
const MS_PER_TICK = 1000 / 60;
const PRESS = press(Button.action);

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const spread = (values) => Math.sqrt(mean(values.map((value) => value * value)) - mean(values) * mean(values));
const attentive = (level, change = {}) =>
  createPerson({ ...LIMITS[level], attentionTicks: Infinity, ...change }, createRandom(level, 'test'));

function ticksUntil(holds) {
  let ticks = 0;
  while (!holds(ticks) && ticks < 1000) ticks++;
  return ticks;
}

describe.each(Object.entries(TABLE))('the %s', (level, [timingMs, reactionMs, bitsPerSecond]) => {
  test('presses around a foreseen moment, with the spread of the table', () => {
    const act = attentive(level);
    const late = Array.from({ length: 3000 }, () => {
      const pressedAt = ticksUntil((tick) => act((person) => (isDue(person, 60 - tick) ? PRESS : IDLE)).pressed);
      return (pressedAt - 60) * MS_PER_TICK;
    });
    expect(Math.abs(mean(late))).toBeLessThan(timingMs / 15);
    expect(spread(late) / timingMs).toBeCloseTo(1, 1);
  });

  test('answers each new thing after the delay of the table, and one that comes back is new again', () => {
    const act = attentive(level, { tapsPerSecond: 60 });
    for (const thing of ['hawk', {}, 'hawk']) {
      const ticks = ticksUntil(() => act((person) => (person.sees(thing) ? PRESS : IDLE)).pressed);
      expect(Math.abs(ticks * MS_PER_TICK - reactionMs)).toBeLessThan(MS_PER_TICK / 2);
    }
  });

  test.each([
    [60, 60],
    [420, 60],
    [620, 20],
  ])('takes the time of Fitts’s law to tap %i px away, on a target %i px wide', (awayPx, widthPx) => {
    const act = attentive(level);
    act(() => reach({ x: 0, y: 0 }, widthPx));
    const ticks = 1 + ticksUntil(() => act(() => tapping(reach({ x: awayPx, y: 0 }, widthPx))).pressed);
    const expected = (60 * Math.log2(awayPx / widthPx + 1)) / bitsPerSecond;
    expect(Math.abs(ticks - expected)).toBeLessThan(1.5);
  });

  test('follows steady motion however fast, within its error of aim', () => {
    const act = attentive(level);
    const off = Array.from({ length: 40_000 }, (_, tick) => {
      const x = 20 * Math.abs((tick % 400) - 200);
      return act(() => reach({ x, y: 0 }, 20, (tick - 1) % 400 < 200 ? -20 : 20)).pointerX - x;
    });
    expect(Math.abs(spread(off) / LIMITS[level].aimPx - 1)).toBeLessThan(0.1);
  });

  test('presses no faster than it can tap, and not at all in its lapses', () => {
    const count = (act) =>
      Array.from({ length: 60_000 }, () => act(() => PRESS)).filter(({ pressed }) => pressed).length;
    const { tapsPerSecond, lapseTicks, attentionTicks } = LIMITS[level];
    expect(count(attentive(level)) / 1000).toBeCloseTo(tapsPerSecond, 1);
    const awake = count(attentive(level, { attentionTicks, tapsPerSecond: 600 })) / 60_000;
    expect(awake).toBeCloseTo(attentionTicks / (attentionTicks + lapseTicks), 1);
    expect(awake).toBeLessThan(0.98);
  });
});
