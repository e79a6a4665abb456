import { randomInt, type Random } from '../../sim/random';

/** The item at `index`, counting round and round. */
export function nth<T>(items: readonly T[], index: number): T {
  const item = items.at(index % items.length);
  if (item === undefined) throw new Error('The list is empty.');
  return item;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result: T[] = [];
  for (const item of items) result.splice(randomInt(random, 0, result.length), 0, item);
  return result;
}
