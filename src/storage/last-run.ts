import { readTab, writeTab } from './tab';

// The run that ended last in this tab. Its result is the player's own to sign, even after a reload.

/** `endingAt` is the address at which its ending is still playing. */
export const noteLastRun = (id: string, endingAt = ''): void => void writeTab('last-run', `${id} ${endingAt}`);

export function lastRun(): { id?: string; endingAt?: string } {
  const [id, endingAt] = readTab('last-run')?.split(' ') ?? [];
  return { id, endingAt };
}
