import { hashText } from './hash';

// A small fast counting generator (the sfc32 recurrence). It is kept here, not taken from a library, because its
// state must be plain data and its output may never change: every replay depends on it.

export type Random = [number, number, number, number];

export const MAX_SEED_LENGTH = 64;

/** Each `stream` of a seed is independent, so that what a player does never shifts what the world deals. */
export function createRandom(seed: string, stream: string): Random {
  const text = `${stream}:${seed}`;
  const random: Random = [hashText(text, 0) | 0, hashText(text, 1) | 0, hashText(text, 2) | 0, 1];
  for (let i = 0; i < 12; i++) randomUnit(random);
  return random;
}

/** Uniform in [0, 1). */
export function randomUnit(random: Random): number {
  const [a, b, c, count] = random;
  const output = (a + b + count) | 0;
  random[0] = b ^ (b >>> 9);
  random[1] = (c + (c << 3)) | 0;
  random[2] = (((c << 21) | (c >>> 11)) + output) | 0;
  random[3] = (count + 1) | 0;
  return (output >>> 0) / 4294967296;
}

/** Uniform in [min, max). */
export const randomBetween = (random: Random, min: number, max: number): number =>
  min + randomUnit(random) * (max - min);

/** A whole number from `min` to `max`, both included. */
export const randomInt = (random: Random, min: number, max: number): number =>
  min + Math.floor(randomUnit(random) * (max - min + 1));

export const randomChance = (random: Random, share: number): boolean => randomUnit(random) < share;

export function randomPick<T>(random: Random, items: readonly T[]): T {
  const item = items[randomInt(random, 0, items.length - 1)];
  if (item === undefined) throw new Error('Cannot pick from an empty list.');
  return item;
}

/** A bell curve around 0 with a standard deviation of 1, never beyond ±3. */
export const randomBell = (random: Random): number =>
  2 * (randomUnit(random) + randomUnit(random) + randomUnit(random)) - 3;
