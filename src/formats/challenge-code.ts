import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { hashText } from '../sim/hash';
import { fromBase64, toBase64 } from './base64';
import { Refusal } from './refusal';
import { fields, parse } from './schema';
import { words } from './refusals.words';

// A code is a head of 13 base-36 characters (version 1, body length 5, checksum 7), the body, and a closing "z", so
// that it never ends in a character that a chat app would take for punctuation. That frame is the same in every
// version. In version 1 the body is base64url of raw DEFLATE of: JSON, a zero byte, and the replay if there is one.

const VERSION = 1;
const HEAD_LENGTH = 13;

/** Inflating stops here. It holds about six hours of the busiest input. */
export const MAX_INFLATED_BYTES = 8_000_000;
/** Fed in pieces this small, the inflater can overshoot the limit by no more than about a megabyte. */
const FEED_BYTES = 1024;

export const PayloadSchema = v.object({
  game: fields.id,
  mode: fields.id,
  rules: fields.rulesVersion,
  /** A preset's revision, such as `normal.1`, or the numbers themselves. */
  tuning: v.union([v.pipe(v.string(), v.regex(/^(gentle|easy|normal|hard)\.\d{1,4}$/)), fields.tuning]),
  level: v.optional(fields.json),
  /** The player's name, or the creation's. */
  name: fields.name,
  /** The id by which a friend is known from one link to the next, and the others that they have had. */
  sender: v.optional(fields.id),
  aliases: v.optional(fields.ids),
  /** Absent where a custom difficulty or a level is shared by itself. */
  run: v.optional(
    v.object({
      /** With the date, it settles ties alike on every device. */
      id: v.optional(fields.id),
      date: v.optional(fields.date),
      device: v.optional(fields.device),
      assists: v.optional(fields.assists),
      /** Its seed was chosen, and not newly dealt. */
      chosen: v.optional(v.boolean()),
      seed: fields.seed,
      outcome: fields.outcome,
      score: fields.score,
      ticks: fields.ticks,
      speed: v.optional(fields.speed),
      daily: v.optional(fields.day),
      look: v.optional(fields.look),
      /** Stands in for a replay that is not in the code: what was gained in each span of `every` ticks. */
      pace: v.optional(
        v.object({
          every: v.pipe(fields.ticks, v.minValue(1)),
          gains: v.pipe(v.array(fields.score), v.maxLength(1000)),
        }),
      ),
      /** The link was made with the replay after its code. */
      follows: v.optional(v.boolean()),
      /** The run that this one raced. */
      rival: v.optional(
        v.object({ name: fields.name, outcome: fields.outcome, score: fields.score, ticks: fields.ticks }),
      ),
    }),
  ),
});

export type Payload = v.InferOutput<typeof PayloadSchema>;

export type Pace = NonNullable<NonNullable<Payload['run']>['pace']>;

export interface Packed {
  payload: Payload;
  replay?: Uint8Array | undefined;
}

const base36 = (value: number, width: number): string => value.toString(36).padStart(width, '0');

export const frame = (body: string, version = VERSION): string =>
  `${base36(version, 1)}${base36(body.length, 5)}${base36(hashText(`${version}${body}`, 0), 7)}${body}z`;

/** A code that holds JSON, a zero byte and some bytes more. */
export function packCode(value: unknown, parts: readonly Uint8Array[]): string {
  const bytes = joinBytes([strToU8(JSON.stringify(value)), new Uint8Array(1), ...parts]);
  return frame(toBase64(deflateSync(bytes, { level: 9 })));
}

export const encodeCode = ({ payload, replay }: Packed): string => packCode(payload, replay ? [replay] : []);

function joinBytes(pieces: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(pieces.reduce((size, { length }) => size + length, 0));
  pieces.reduce((at, piece) => (bytes.set(piece, at), at + piece.length), 0);
  return bytes;
}

function unframe(code: string): string {
  const cutShort = new Refusal(words.code.cutShort());
  if (code.length < HEAD_LENGTH) throw cutShort;
  if (!/^[\da-z]{13}/.test(code)) throw new Refusal(words.code.foreign());
  const version = parseInt(code.slice(0, 1), 36);
  const length = parseInt(code.slice(1, 6), 36);
  // Whatever follows the stated length is not the code's.
  const body = code.slice(HEAD_LENGTH, HEAD_LENGTH + length);
  if (body.length < length) throw cutShort;
  if (!frame(body, version).startsWith(code.slice(0, HEAD_LENGTH))) throw new Refusal(words.code.altered());
  if (version !== VERSION) throw new Refusal(words.code.newer());
  return body;
}

function inflate(packed: Uint8Array): Uint8Array {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((piece) => {
    pieces.push(piece);
    size += piece.length;
  });
  for (let at = 0; at < packed.length; at += FEED_BYTES) {
    inflater.push(packed.subarray(at, at + FEED_BYTES), at + FEED_BYTES >= packed.length);
    if (size > MAX_INFLATED_BYTES) throw new Refusal(words.code.tooLarge());
  }
  return joinBytes(pieces);
}

/** Throws a `Refusal`, and nothing else. */
export function unpackCode<T extends v.GenericSchema>(schema: T, code: string): [v.InferOutput<T>, Uint8Array] {
  const body = unframe(code);
  try {
    const bytes = inflate(fromBase64(body));
    const end = bytes.indexOf(0);
    return [parse(schema, JSON.parse(strFromU8(bytes.subarray(0, end)))), bytes.slice(end + 1)];
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(words.code.damaged());
  }
}

export function decodeCode(code: string): Packed {
  const [payload, replay] = unpackCode(PayloadSchema, code);
  return { payload, replay: replay.length > 0 && payload.run ? replay : undefined };
}

/** A replay that follows a code is framed as one, so that a cut shows. */
export const encodeReplay = (replay: Uint8Array): string => frame(toBase64(deflateSync(replay, { level: 9 })));

/** Undefined if it is cut or damaged, since the challenge can be played without it. */
export function decodeReplayPart(text: string): Uint8Array | undefined {
  try {
    return inflate(fromBase64(unframe(text)));
  } catch {
    return undefined;
  }
}

/** Takes back what chat and mail programs do to a link: escapes, even of escapes, and breaks of every kind. */
const unwrap = (text: string): string =>
  text
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/=\r?\n|\n[>\s]*|[\s\u00ad\u200b-\u200d\\]|\u00c2\u00ad|\u00e2\u0080[\u008b-\u008d]/g, '');

/** The code in whatever was pasted: a link made at any address, or a bare code, with any spaces and punctuation. */
export function findCode(text: string): string {
  const whole = unwrap(text);
  return /[\da-z][\w-]*/i.exec(whole.split(/\/(?:challenge|bests)\//)[1] ?? whole)?.[0] ?? '';
}

/** The replay that follows the code there, if one does. */
export const findReplayPart = (text: string): string | undefined =>
  /[?&;]replay=(?:3D)?([\w-]*)/.exec(unwrap(text))?.[1];
