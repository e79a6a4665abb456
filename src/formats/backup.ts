import { canonicalJson } from '../sim/hash';
import { fromBase64, toBase64 } from './base64';
import type { Cup } from './cup';
import { isRecord } from './json';
import { Refusal } from './refusal';
import type { Creation, Player, RunRecord, RunRow } from './rows';
import { parse, RunSchema } from './schema';

export const BACKUP_FORMAT = 'highwater-backup';
export const BACKUP_VERSION = 1;

export interface Limits {
  bytes: number;
  runs: number;
}

/** What one file may hold. Import refuses more, so export splits at the same figures. */
export const LIMITS: Limits = { bytes: 200_000_000, runs: 200_000 };

const HAND_OVER_BYTES = 200_000;

/** All that a backup holds besides its runs. */
export interface Belongings {
  players: readonly Player[];
  creations: readonly Creation[];
  cups?: readonly Cup[];
  settings: Readonly<Record<string, unknown>>;
}

/** Sorted keys make equal data equal text. Pure ASCII survives any editor's encoding, and has one byte a character. */
const write = (value: unknown): string =>
  canonicalJson(value).replace(/[\u007f-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);

const writeRun = ({ row, replay, level }: RunRecord): string =>
  write({ ...row, level, replay: replay && toBase64(replay) });

/** One or more files, each a whole backup that can be imported alone. */
export async function* writeBackup(
  runs: AsyncIterable<RunRecord> | Iterable<RunRecord>,
  { players, creations, cups = [], settings }: Belongings,
  limits = LIMITS,
): AsyncGenerator<Blob> {
  const rest = Object.entries({ players, creations, ...(cups.length > 0 && { cups }), settings }).map(
    ([key, value]) => `"${key}":${write(value)},\n`,
  );
  const head = `{"format":"${BACKUP_FORMAT}","version":${BACKUP_VERSION},\n${rest.join('')}"runs":[`;
  const tail = '\n]}\n';
  // Text is handed to the browser as it is made, which can keep it on disk.
  let parts: (Blob | string)[] = [head];
  let [count, size, handedOver] = [0, head.length + tail.length, 0];
  const file = (): Blob => new Blob([...parts, tail], { type: 'application/json' });
  for await (const run of runs) {
    const line = `\n${writeRun(run)}`;
    if (count > 0 && (count >= limits.runs || size + line.length + 1 > limits.bytes)) {
      yield file();
      [parts, count, size, handedOver] = [[head], 0, head.length + tail.length, 0];
    }
    parts.push(count++ > 0 ? `,${line}` : line);
    size += line.length + 1;
    if (size - handedOver > HAND_OVER_BYTES) [parts, handedOver] = [[new Blob(parts)], size];
  }
  yield file();
}

/** A backup's parts, each item still to be checked by itself. */
export interface BackupParts {
  /** A list, which may be in a worker. */
  runs: { length: number; slice(from: number, to: number): unknown[] | Promise<unknown[]> };
  players: unknown[];
  creations: unknown[];
  cups: unknown[];
  settings: unknown;
}

export function openBackup(file: Record<string, unknown>): BackupParts {
  const { format, version, runs, players = [], creations = [], cups = [], settings = {} } = file;
  if (format !== BACKUP_FORMAT) throw new Refusal('The file is not a Highwater Arcade backup or challenge.');
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
    throw new Refusal('The backup is damaged: its “version” is not a version number.');
  if (version > BACKUP_VERSION) {
    throw new Refusal(
      `The backup comes from a newer version of the arcade (format ${version}; this one reads ${BACKUP_VERSION}). Update the arcade first.`,
    );
  }
  const list = (name: string, value: unknown): unknown[] => {
    if (Array.isArray(value)) return value;
    throw new Refusal(`The backup is damaged: it has no list of ${name}.`);
  };
  const parts = {
    runs: list('runs', runs),
    players: list('players', players),
    creations: list('creations', creations),
    cups: list('cups', cups),
    settings,
  };
  if (parts.runs.length > LIMITS.runs)
    throw new Refusal('The backup holds more than 200,000 runs, the limit for one file.');
  return parts;
}

/** A run from a backup, before the game has said where it belongs. */
export interface ForeignRun extends Omit<RunRecord, 'row'> {
  row: Omit<RunRow, 'board' | 'difficulty' | 'revision' | 'rankBy'>;
}

export function readRun(value: unknown): ForeignRun {
  // The database's own derived fields must not come from outside.
  const {
    replay,
    level,
    order: _order,
    traits: _traits,
    badges: _badges,
    pending: _pending,
    ...row
  } = parse(RunSchema, value);
  try {
    return { row, level, replay: replay ? fromBase64(replay) : undefined };
  } catch {
    throw new Refusal('Its replay is damaged.');
  }
}

export const idOf = (value: unknown): string =>
  isRecord(value) && typeof value.id === 'string' ? value.id.slice(0, 40) : '';
