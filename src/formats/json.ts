import { canonicalJson } from '../sim/hash';

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Far more than anything of the arcade's needs, and far less than overflows a stack. */
export const MAX_DEPTH = 32;

export const isTooDeep = (value: unknown, room = MAX_DEPTH): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (room === 0 || Object.values(value).some((part) => isTooDeep(part, room - 1)));

/** The value, emptied where it goes past `MAX_DEPTH` by more than a file's own levels: still too deep, but safe to copy. */
export function pruned(value: unknown, room = MAX_DEPTH + 4): unknown {
  if (!isTooDeep(value, room)) return value;
  if (room === 0) return [];
  if (Array.isArray(value)) return value.map((part) => pruned(part, room - 1));
  return Object.fromEntries(Object.entries(value as object).map(([key, part]) => [key, pruned(part, room - 1)]));
}

export const isSame = (a: unknown, b: unknown): boolean => canonicalJson(a) === canonicalJson(b);

/** Takes a change back, field by field, wherever the value is still what the change left. */
export function revertFields(before: unknown, after: unknown, now: unknown): unknown {
  if (isSame(now, after)) return before;
  if (!isRecord(after) || !isRecord(now)) return now;
  const [old, left, current] = [before, after, now].map((each) => new Map(isRecord(each) ? Object.entries(each) : []));
  const keys = new Set([...(old?.keys() ?? []), ...Object.keys(now)]);
  const fields = [...keys].map((key) => [key, revertFields(old?.get(key), left?.get(key), current?.get(key))]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** Each text once, in order. */
export const union = (...lists: (readonly string[] | undefined)[]): string[] =>
  [...new Set(lists.flatMap((list) => list ?? []))].toSorted();

/** Orders alike on every device, whatever its language. */
export const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);
