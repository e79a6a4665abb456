import { Refusal } from '../../formats/refusal';
import { openChallenge, type Challenge } from './challenge';
import { messageOf } from '../base/format';
import { withSimulator } from '../runs/simulator/client';

/** Far more than six hours of ticks need, so that only a fault reaches it. */
const CHECK_TIMEOUT_MS = 60_000;

/** Re-runs the replays, and refuses them all if one does not give its score. */
export async function checkChallenges(challenges: readonly Challenge[]): Promise<Challenge[]> {
  if (!challenges.some(({ replay }) => replay)) return [...challenges];
  const results = await withSimulator(
    (simulator) =>
      Promise.all(
        challenges.map(
          async ({ info, game, setup, replay, run }) =>
            replay && run && simulator.check(info.id, game.version, setup, replay, run),
        ),
      ),
    AbortSignal.timeout(CHECK_TIMEOUT_MS * Math.ceil(challenges.length / 20)),
  ).catch((error: unknown) => {
    throw new Refusal(`Its replay could not be checked. ${messageOf(error)}`);
  });
  return challenges.map((challenge, i) => {
    const result = results[i];
    if (result !== false) return { ...challenge, stats: result?.stats };
    const which = challenges.length > 1 ? ` in ${challenge.info.title}, ${challenge.mode.title()},` : '';
    throw new Refusal(`Its replay${which} does not give the score that it claims, so it has been altered.`);
  });
}

export async function openCheckedChallenge(address: string): Promise<Challenge> {
  const challenge = await openChallenge(address);
  return (await checkChallenges([challenge]))[0] ?? challenge;
}
