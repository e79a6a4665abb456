import { Refusal } from './refusal';
import { words } from './refusals.words';

export const CHALLENGE_FORMAT = 'highwater-challenge';
export const BESTS_FORMAT = 'highwater-bests';
const VERSION = 1;

export const writeChallengeFile = (code: string, format = CHALLENGE_FORMAT): Blob =>
  new Blob([JSON.stringify({ format, version: VERSION, code })], { type: 'application/json' });

/** The code in a challenge file, or a file of bests. */
export function readChallengeFile({ version, code }: Record<string, unknown>): string {
  if (typeof version === 'number' && version > VERSION) throw new Refusal(words.code.newerFile());
  if (typeof code !== 'string') throw new Refusal(words.code.noCode());
  return code;
}
