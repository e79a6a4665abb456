import {
  decodeCode,
  decodeReplayPart,
  findCode,
  findReplayPart,
  type Packed,
  type Payload,
} from '../../formats/challenge-code';
import { fitName } from '../../formats/names';
import { Refusal } from '../../formats/refusal';
import type { Game } from '../../games/contract';
import { hashText } from '../../sim/hash';
import type { Result } from '../../sim/rules';
import { isDifficulty, revisionsOf, type Tuning } from '../../sim/tuning';
import { readTab, writeTab } from '../../storage/tab';
import { loadGameOf, openRun, validateReplay, type OpenRun } from '../runs/open-run';
import { words } from './words';

/** What a link or file holds, found playable. */
export interface Challenge extends OpenRun, Pick<Payload, 'name' | 'run'> {
  /** Every id that its sender has had. A link from an early release may have none. */
  senders: readonly string[];
  /** The run's statistics, once its replay has been checked. */
  stats?: Result['stats'];
  replay: Uint8Array | undefined;
}

function unpackTuning(game: Game, tuning: Payload['tuning']): Tuning {
  if (typeof tuning !== 'string') return tuning;
  const [difficulty, revision] = tuning.split('.');
  const preset = isDifficulty(difficulty) ? revisionsOf(game.tuning, difficulty)[Number(revision) - 1] : undefined;
  if (!preset) throw new Refusal(words.open.newerPreset());
  return preset;
}

/** The challenge that an address names: a code, and perhaps `?replay=`. Throws a `Refusal` if it cannot be read or played. */
export async function openChallenge(address: string): Promise<Challenge> {
  const { payload, replay: inCode } = decodeCode(codeAt(address));
  const replay = inCode ?? (payload.run && decodeReplayPart(findReplayPart(address) ?? ''));
  return openPacked({ payload, replay });
}

export async function openPacked({ payload, replay }: Packed): Promise<Challenge> {
  const game = await loadGameOf(payload);
  const { rules: rulesVersion, level, run } = payload;
  const row = { ...payload, rulesVersion, seed: run?.seed ?? 'preview', tuning: unpackTuning(game, payload.tuning) };
  const opened = openRun(game, { row, level });
  if (replay) validateReplay(replay);
  return {
    ...opened,
    replay,
    name: fitName(payload.name),
    senders: [payload.sender ?? [], payload.aliases ?? []].flat(),
    run,
  };
}

/** A file's code can be too long for an address, so it is kept in the tab, and this stands for it. */
export function addressFor(code: string): string {
  const alias = `file-${hashText(code, 0).toString(36)}`;
  // The bare word is a released address, for the file opened last.
  for (const name of [alias, 'file']) writeTab(name.replace('file', 'challenge'), code);
  return alias;
}

export function codeAt(address: string): string {
  const found = findCode(address);
  const code = /^file(-|$)/.test(found) ? readTab(found.replace('file', 'challenge')) : found;
  if (code === undefined) throw new Refusal(words.open.fileGone());
  return findCode(code);
}
