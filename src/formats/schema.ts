import * as v from 'valibot';
import type { Json } from '../sim/hash';
import { MAX_SEED_LENGTH } from '../sim/random';
import { OUTCOMES } from '../sim/rules';
import { MAX_SCORE } from '../sim/run';
import { MAX_RUN_TICKS } from '../sim/ticks';
import { DIFFICULTIES } from '../sim/tuning';
import { isDay } from './days';
import { isTooDeep, MAX_DEPTH } from './json';
import { Refusal } from './refusal';
import { FRIEND_PREFIX, isFriend, ROW_VERSION } from './rows';
import { words } from './refusals.words';

// What is asked of anything that comes from outside. Objects are loose, so that unknown fields are kept.

const MAX_DATE_MS = 8.64e15;

const text = (maxLength: number) => v.pipe(v.string(), v.maxLength(maxLength));
const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const table = <T extends v.GenericSchema>(value: T) => v.pipe(v.record(text(64), value), v.maxEntries(200));
const count = whole(0, Number.MAX_SAFE_INTEGER);
const numbers = table(v.pipe(v.number(), v.finite()));

const id = v.pipe(text(100), v.nonEmpty());

/** The fields that files and links share. */
export const fields = {
  id,
  ids: v.pipe(v.array(id), v.maxLength(1000)),
  version: whole(1, ROW_VERSION),
  name: text(200),
  seed: v.pipe(v.string(), v.nonEmpty(), v.maxCodePoints(MAX_SEED_LENGTH)),
  tuning: numbers,
  json: v.custom<Json>((value) => value !== undefined),
  look: table(text(200)),
  outcome: v.picklist(OUTCOMES),
  score: whole(-MAX_SCORE, MAX_SCORE),
  ticks: whole(0, MAX_RUN_TICKS),
  speed: whole(50, 100),
  day: v.pipe(v.string(), v.check(isDay)),
  date: whole(0, MAX_DATE_MS),
  rulesVersion: whole(1, 1e6),
  revision: whole(1, 1e6),
  device: v.picklist(['mouse', 'touch', 'keyboard', 'gamepad', 'unknown']),
  assists: v.pipe(v.array(text(24)), v.maxLength(16)),
};

/** A run in a backup. Its board and its difficulty are not read: they are worked out again from its numbers. */
export const RunSchema = v.looseObject({
  v: fields.version,
  id: fields.id,
  game: fields.id,
  mode: fields.id,
  tuning: fields.tuning,
  levelHash: v.nullable(v.pipe(v.string(), v.regex(/^[\da-f]{16}$/))),
  daily: v.nullable(fields.day),
  rulesVersion: fields.rulesVersion,
  seed: fields.seed,
  seedChosen: v.boolean(),
  rival: v.nullable(
    v.looseObject({
      kind: v.picklist(['run', 'bot', 'link']),
      name: fields.name,
      outcome: fields.outcome,
      score: fields.score,
      ticks: fields.ticks,
    }),
  ),
  speed: fields.speed,
  device: fields.device,
  assists: v.optional(fields.assists),
  sentAsBest: v.optional(v.boolean()),
  pauses: count,
  recoveries: count,
  playerId: fields.id,
  playerName: fields.name,
  given: v.optional(fields.date),
  look: fields.look,
  date: fields.date,
  outcome: fields.outcome,
  score: fields.score,
  ticks: fields.ticks,
  stats: numbers,
  check: v.picklist(['checked', 'unchecked', 'mismatch']),
  replay: v.nullish(v.string()),
  level: v.optional(fields.json),
});

export const PlayerSchema = v.looseObject({
  v: fields.version,
  id: v.pipe(
    fields.id,
    v.check((playerId) => !isFriend({ playerId })),
  ),
  name: fields.name,
  speed: fields.speed,
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  assists: v.optional(fields.assists),
  games: table(
    v.looseObject({
      mode: v.optional(fields.id),
      difficulty: v.optional(v.picklist(DIFFICULTIES)),
      custom: v.optional(fields.id),
      declined: v.optional(v.array(v.picklist(DIFFICULTIES))),
      speed: v.optional(fields.speed),
      look: v.optional(fields.look),
    }),
  ),
  updated: fields.date,
  named: v.optional(fields.date),
  aliases: v.optional(fields.ids),
  dated: v.optional(v.record(text(80), fields.date)),
  senders: v.optional(fields.ids),
  apart: v.optional(fields.ids),
});

const friendId = v.pipe(id, v.startsWith(FRIEND_PREFIX));

export const FriendSchema = v.looseObject({
  v: fields.version,
  id: friendId,
  name: fields.name,
  updated: fields.date,
  aliases: v.pipe(v.array(friendId), v.maxLength(2000)),
});

export const CreationSchema = v.looseObject({
  v: fields.version,
  id: fields.id,
  kind: v.picklist(['tuning', 'level']),
  game: fields.id,
  name: fields.name,
  content: fields.json,
  updated: fields.date,
  named: v.optional(fields.date),
  earlier: v.optional(fields.ids),
  origin: v.optional(id),
});

const binding = v.looseObject({ keys: v.optional(v.array(text(40))), pad: v.optional(v.array(whole(0, 30))) });

export const SettingsSchema = v.looseObject({
  musicVolume: v.optional(whole(0, 100)),
  effectsVolume: v.optional(whole(0, 100)),
  soundDelayMs: v.optional(whole(-100, 300)),
  gameOptions: v.optional(table(table(v.boolean()))),
  remaps: v.optional(table(table(binding))),
});

function describe(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue)?.slice(0, 60);
  if (!field) return words.item.noRecord();
  if (issue.input === undefined) return words.item.missing({ field });
  if (issue.type === 'check' && field === 'events') return words.item.turns();
  if (issue.type === 'non_empty') return words.item.empty({ field });
  if (issue.type === 'max_value' && field === 'v') return words.item.newer();
  if (/^max_(length|entries|code_points)$/.test(issue.type))
    return words.item.tooLong({ field, max: Number(issue.requirement) });
  return words.item.wrong({ field, value: issue.received.slice(0, 40) });
}

export function parse<T extends v.GenericSchema>(schema: T, value: unknown): v.InferOutput<T> {
  if (isTooDeep(value)) throw new Refusal(words.item.tooDeep({ max: MAX_DEPTH }));
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw new Refusal(describe(parsed.issues[0]));
}
