import { isDay, localDay } from '../../formats/days';
import { Refusal } from '../../formats/refusal';
import type { Player } from '../../formats/rows';
import { parseTurnId } from '../../formats/turn-id';
import { findMode } from '../../games/catalog';
import type { GameInfo, Mode } from '../../games/contract';
import { MEDALS, type Medal } from '../../games/medals';
import { BOT_LEVELS, type BotLevel } from '../../sim/bot-levels';
import { MAX_SEED_LENGTH } from '../../sim/random';
import { stopIn } from '../../sim/stars';
import { DIFFICULTIES, type Difficulty } from '../../sim/tuning';
import { formatList } from '../../words/figures';
import { choicesOf, type TuningChoice } from '../players/choices';
import { words } from './words';

export type PlainRequest = { kind: 'plain'; mode: Mode; tuning: TuningChoice; seed?: string };

/** One of the workshop's two editors. */
export type Bench = 'level' | 'custom';

/** What a play address asks for. */
export type PlayRequest =
  | PlainRequest
  | { kind: 'level'; level: string; tuning: TuningChoice; seed?: string }
  | { kind: 'like'; run: string; difficulty?: Difficulty; seed?: string }
  | { kind: 'stop'; mode: string; difficulty: Difficulty; isFromHall: boolean }
  | { kind: 'daily' | 'special'; day: string; difficulty?: Difficulty }
  | { kind: 'turn'; id: string }
  | { kind: 'race'; run: string }
  | { kind: 'challenge'; address: string; seed?: string }
  | { kind: 'slowed'; speed: number; on: PlayRequest }
  | { kind: 'bot'; bot: BotLevel; on: PlayRequest }
  | { kind: 'mark'; medal: Medal; on: PlayRequest }
  | { kind: 'practice'; on: PlayRequest; from?: { run: string; ticks: number } }
  | { kind: 'test'; bench: Bench; on: PlayRequest }
  | { kind: 'resume'; run: string; otherwise: PlayRequest };

export function readMode(info: GameInfo, params: URLSearchParams, fallback: Mode): Mode {
  const id = params.get('mode');
  const mode = id ? findMode(info, id) : fallback;
  if (mode) return mode;
  const ids = info.modes.map((each) => each.id);
  const known = formatList(ids, { style: 'narrow' });
  throw new Refusal(words.unknown.mode({ game: info.title, text: id ?? '', known }), words.noSuch.mode());
}

function readOneOf<T extends string>(
  params: URLSearchParams,
  name: 'difficulty' | 'bot' | 'mark',
  known: readonly T[],
): T | undefined {
  const text = params.get(name);
  const value = known.find((each) => each === text);
  if (value || !text) return value;
  throw new Refusal(
    words.unknown[name]({ text, known: formatList(known, { type: 'disjunction' }) }),
    words.noSuch[name](),
  );
}

export const readDifficulty = (params: URLSearchParams) => readOneOf(params, 'difficulty', DIFFICULTIES);

function readSeed(params: URLSearchParams): string | undefined {
  const seed = params.get('seed')?.normalize('NFC') || undefined;
  const { length } = Array.from(seed ?? '');
  if (length <= MAX_SEED_LENGTH) return seed;
  throw new Refusal(words.seedLimit({ most: MAX_SEED_LENGTH, length }), words.longSeed());
}

function readSpeed(params: URLSearchParams): number | undefined {
  const text = params.get('speed');
  if (!text || /^([5-9]\d|100)$/.test(text)) return Number(text) || undefined;
  throw new Refusal(words.unknown.speed({ text }), words.noSuch.speed());
}

function readDay(text: string): string {
  const day = text === 'today' ? localDay() : text;
  if (isDay(day)) return day;
  throw new Refusal(words.unknown.day({ text }), words.noSuch.day());
}

/** The editor that an address is testing for, if any. A test's result, and a run played again from there, carry `test`. */
export const readBench = (params: URLSearchParams): Bench | undefined =>
  (['level', 'custom'] as const).find((bench) => params.get(bench) === 'draft' || params.get('test') === bench);

function parseSetup(info: GameInfo, params: URLSearchParams, player: Player): PlayRequest {
  const choices = choicesOf(player, info);
  const [named, difficulty, seed] = [params.get('mode') ?? '', readDifficulty(params), readSeed(params)];
  const mode = stopIn(named) ? undefined : readMode(info, params, choices.mode);
  const { challenge, replay, rival, daily, special, like, level, custom } = Object.fromEntries(
    [...params].toReversed(),
  );
  if (challenge) return { kind: 'challenge', address: replay ? `${challenge}?replay=${replay}` : challenge, seed };
  if (rival) return { kind: 'race', run: rival };
  if (daily) return { kind: 'daily', day: readDay(daily), difficulty };
  if (special) return { kind: 'special', day: readDay(special), difficulty };
  if (like) return { kind: 'like', run: like, difficulty, seed };
  if (!mode)
    return {
      kind: 'stop',
      mode: named,
      difficulty: difficulty ?? choices.difficulty,
      isFromHall: params.get('from') === 'hall',
    };
  const id = custom ?? (difficulty ? undefined : choices.custom);
  const tuning = {
    difficulty: difficulty ?? choices.difficulty,
    custom: id ? { id, fromOptions: !custom } : undefined,
  };
  return level ? { kind: 'level', level, tuning, seed } : { kind: 'plain', mode, tuning, seed };
}

/** What the address leaves out comes from the player's options. Throws a `Refusal`. */
export function parseRequest(info: GameInfo, params: URLSearchParams, player: Player): PlayRequest {
  const turn = params.get('turn') ?? params.get('resume') ?? '';
  if (parseTurnId(turn)) return { kind: 'turn', id: turn };
  const [plain, speed] = [parseSetup(info, params, player), readSpeed(params)];
  const setup: PlayRequest = speed ? { kind: 'slowed', speed, on: plain } : plain;
  const [bot, run] = [readOneOf(params, 'bot', BOT_LEVELS), params.get('resume')];
  const [medal, practice] = [readOneOf(params, 'mark', MEDALS), params.get('practice')];

  if (practice) {
    const from = practice === 'start' ? undefined : { run: practice, ticks: Number(params.get('tick')) || 0 };
    return { kind: 'practice', on: setup, from };
  }
  const bench = readBench(params);
  const raced: PlayRequest = medal ? { kind: 'mark', medal, on: setup } : bot ? { kind: 'bot', bot, on: setup } : setup;
  const fresh: PlayRequest = bench ? { kind: 'test', bench, on: raced } : raced;
  return run ? { kind: 'resume', run, otherwise: fresh } : fresh;
}

/** Whether it needs neither storage nor a worker, so that its first frame waits for nothing. */
export const isImmediate = (request: PlayRequest): request is PlainRequest =>
  request.kind === 'plain' && !request.tuning.custom;
