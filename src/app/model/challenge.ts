import type { GameInfo, Game, Mode } from '../../games/contract';
import type { Setup } from '../../sim/rules';
import { isDifficulty, labelTuning, type Tuning } from '../../sim/tuning';
import { Refusal } from '../../formats/refusal';
import type { RunRecord } from '../../formats/rows';
import { paths } from './paths';
import { tidyName } from '../../formats/names';
import { validateGame, validateReplay, validateSetup } from './validation';
import { decodeCode, encodeCode, findCode, type Packed, type Payload } from '../../formats/challenge-code';
import { codeAt } from './challenge-files';

/** Chat apps cut links at about 2,000 characters. */
export const MAX_LINK_LENGTH = 1900;

/** What a link or file holds, found playable. */
export interface Challenge extends Pick<Payload, 'name' | 'run'> {
  info: GameInfo;
  game: Game;
  mode: Mode;
  setup: Setup;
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
  const { info, game } = await validateGame(payload.game);
  const setup = {
    mode: payload.mode,
    seed: payload.run?.seed ?? 'preview',
    tuning: unpackTuning(game, payload.tuning),
    level: payload.level,
  };
  const mode = validateSetup(info, game, setup, payload.rules);
  if (replay) validateReplay(replay);
  return { info, game, mode, setup, replay, name: tidyName(payload.name), run: payload.run };
}
