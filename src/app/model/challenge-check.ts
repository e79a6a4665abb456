import { Refusal } from '../../formats/refusal';
import { openChallenge, type Challenge } from './challenge';
import { messageOf } from './format';
import { withSimulator } from './simulator/client';

/** Far more than six hours of ticks need, so that only a fault reaches it. */
const CHECK_TIMEOUT_MS = 60_000;

/** As `openChallenge`, and it also re-runs the replay, refusing one that does not give its score. */
export async function openCheckedChallenge(address: string): Promise<Challenge> {
  const challenge = await openChallenge(address);
  const { info, game, setup, replay, run } = challenge;
  if (!replay || !run) return challenge;
  const matches = await withSimulator(
    (simulator) => simulator.check(info.id, game.version, setup, replay, run),
    AbortSignal.timeout(CHECK_TIMEOUT_MS),
  ).catch((error: unknown) => {
    throw new Refusal(`Its replay could not be checked. ${messageOf(error)}`);
  });
  if (!matches) throw new Refusal('Its replay does not give the score that it claims, so it has been altered.');
  return challenge;
}
