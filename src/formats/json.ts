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
