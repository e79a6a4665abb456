import { Refusal } from '../../formats/refusal';
import type { OnProgress } from '../../storage/database';
import { messageOf } from '../base/format';
import { withSimulator } from '../runs/simulator/client';
import { openChallenge, type Challenge } from './challenge';
import { words } from './words';

/** Far more than six hours of ticks need, so that only a fault reaches it. */
const CHECK_TIMEOUT_MS = 60_000;

/** Re-runs the replays, and refuses them all if one does not give its score. */
export async function checkChallenges(
  challenges: readonly Challenge[],
  signal?: AbortSignal,
  onProgress?: OnProgress,
): Promise<Challenge[]> {
  if (!challenges.some(({ replay }) => replay)) return [...challenges];
  return withSimulator(async (simulator) => {
    const checked: Challenge[] = [];
    for (const challenge of challenges) {
      const { info, mode, setup, replay, run } = challenge;
      const result = replay && run && (await simulator.check(info.id, setup, replay, run));
      signal?.throwIfAborted();
      if (result === false)
        throw new Refusal(
          challenges.length > 1 ? words.open.alteredIn({ game: info.title, mode: mode.title() }) : words.open.altered(),
        );
      checked.push({ ...challenge, stats: result?.stats });
      onProgress?.(checked.length / challenges.length);
    }
    return checked;
  }, signal).catch((error: unknown) => {
    throw error instanceof Refusal ? error : new Refusal(words.open.unchecked({ cause: messageOf(error) }));
  });
}

export async function openCheckedChallenge(address: string): Promise<Challenge> {
  const challenge = await openChallenge(address);
  return (await checkChallenges([challenge], AbortSignal.timeout(CHECK_TIMEOUT_MS)))[0] ?? challenge;
}
