import { words } from './words';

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
  if (isStorageFull(error)) return words.full();
  if (names.includes('SecurityError') || names.includes('MissingAPIError')) return words.blocked();
  if (names.includes('TimeoutError')) return words.noAnswer();
  return words.failed({ cause: error instanceof Error ? error.message.replace(/\n.*/s, '') : String(error) });
}
