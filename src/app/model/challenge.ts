import { decodeCode, encodeCode, findCode, type Packed, type Payload } from '../../formats/challenge-code';
import { readChallengeFile } from '../../formats/challenge-file';
import { tidyName } from '../../formats/names';
import { Refusal } from '../../formats/refusal';
import type { RunRecord } from '../../formats/rows';
import type { Game } from '../../games/contract';
import type { Setup } from '../../sim/rules';
import { isDifficulty, labelTuning, type Tuning } from '../../sim/tuning';
import { readTab, writeTab } from '../../storage/tab';
import { loadGameOf, openRun, validateReplay, type OpenRun } from './open-run';
import { paths } from './paths';

/** Chat apps cut links at about 2,000 characters. */
export const MAX_LINK_LENGTH = 1900;

/** What a link or file holds, found playable. */
export interface Challenge extends OpenRun, Pick<Payload, 'name' | 'run'> {
  replay: Uint8Array | undefined;
}

/** A preset goes by name, which leaves more of the link for the replay. */
export function packSetup(id: string, game: Game, { mode, tuning, level }: Omit<Setup, 'seed'>, name: string): Payload {
  const { difficulty, revision } = labelTuning(game.tuning, mode, tuning);
  return {
    game: id,
    mode,
    rules: game.version,
    tuning: difficulty === 'custom' ? tuning : `${difficulty}.${revision}`,
    level,
    name,
  };
}

export function packRun(game: Game, { row, replay, level }: RunRecord, name: string): Packed {
  const { seed, outcome, score, ticks, speed, daily, look } = row;
  const run = {
    seed,
    outcome,
    score,
    ticks,
    speed: speed === 100 ? undefined : speed,
    daily: daily ?? undefined,
    look: Object.keys(look).length > 0 ? look : undefined,
  };
  return { payload: { ...packSetup(row.game, game, { ...row, level }, name), rules: row.rulesVersion, run }, replay };
}

/** The link, with the replay if that fits; null if even the setup does not. */
export function linkTo(packed: Packed, page: string): { link: string; whole: boolean } | null {
  const linkOf = (content: Packed): string => `${page.replace(/[?#].*/, '')}#${paths.challenge(encodeCode(content))}`;
  const whole = linkOf(packed);
  if (whole.length <= MAX_LINK_LENGTH) return { link: whole, whole: true };
  const short = linkOf({ payload: packed.payload });
  return short.length <= MAX_LINK_LENGTH ? { link: short, whole: false } : null;
}

function unpackTuning(game: Game, tuning: Payload['tuning']): Tuning {
  if (typeof tuning !== 'string') return tuning;
  const [difficulty, revision] = tuning.split('.');
  const preset = isDifficulty(difficulty) ? game.tuning.presets[difficulty][Number(revision) - 1] : undefined;
  if (!preset)
    throw new Refusal('Its difficulty comes from a newer version of the arcade. Update this one, and open it again.');
  return preset;
}

/** The challenge that an address names. Throws a `Refusal` if it cannot be read or played. */
export async function openChallenge(address: string): Promise<Challenge> {
  const { payload, replay } = decodeCode(findCode(codeAt(address)));
  const game = await loadGameOf(payload);
  const { rules: rulesVersion, level, run } = payload;
  const row = { ...payload, rulesVersion, seed: run?.seed ?? 'preview', tuning: unpackTuning(game, payload.tuning) };
  const opened = openRun(game, { row, level });
  if (replay) validateReplay(replay);
  return { ...opened, replay, name: tidyName(payload.name), run };
}

/** A file's code is too long for an address, so this word stands for the one opened last. */
const FILE_ALIAS = 'file';

/** Takes in a file's challenge, and returns what to put in the address for it. */
export function openChallengeFile(file: Record<string, unknown>): string {
  writeTab('challenge', readChallengeFile(file));
  return FILE_ALIAS;
}

/** The code that an address stands for. */
export function codeAt(address: string): string {
  const code = address === FILE_ALIAS ? readTab('challenge') : address;
  if (code === undefined)
    throw new Refusal('This challenge came from a file. Open the file again, on the backup page.');
  return code;
}
