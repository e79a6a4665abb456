function namesOf(error: unknown): string[] {
  if (typeof error !== 'object' || error === null) return [];
  const { name, inner } = error as { name?: unknown; inner?: unknown };
  return [String(name), ...namesOf(inner)];
}

/** A full disk arrives under its own name, or inside an `AbortError`. */
export const isStorageFull = (error: unknown): boolean => namesOf(error).includes('QuotaExceededError');

/** Why storage failed, as a sentence for the player. */
export function describeFailure(error: unknown): string {
  const names = namesOf(error);
  if (isStorageFull(error)) return 'This browser’s storage is full.';
  if (names.includes('SecurityError') || names.includes('MissingAPIError'))
    return 'This browser blocks storage for this site.';
  if (names.includes('TimeoutError')) return 'The score database did not answer. Another tab may be holding it.';
  return `The score database failed: ${error instanceof Error ? error.message.split('\n')[0] : String(error)}`;
}
