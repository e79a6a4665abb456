import { canonicalJson } from '../sim/hash';
import { fromBase64, toBase64 } from './base64';
import type { Cup } from './cup';
import { isRecord } from './json';
import { Refusal } from './refusal';
import type { Creation, Friend, Player, RunRecord, RunRow } from './rows';
import { parse, RunSchema } from './schema';
import { words } from './refusals.words';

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
  friends?: readonly Friend[];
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
  { players, creations, cups = [], friends = [], settings }: Belongings,
  limits = LIMITS,
): AsyncGenerator<Blob> {
  const seldom = Object.entries({ cups, friends }).filter(([, list]) => list.length > 0);
  const rest = [...Object.entries({ players, creations, settings }), ...seldom].map(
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
  friends: unknown[];
  settings: unknown;
}

export function openBackup(file: Record<string, unknown>): BackupParts {
  const { format, version, settings = {} } = file;
  if (format !== BACKUP_FORMAT) throw new Refusal(words.backup.foreign());
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
    throw new Refusal(words.backup.noVersion());
  if (version > BACKUP_VERSION) throw new Refusal(words.backup.newer({ version, known: BACKUP_VERSION }));
  function list(field: string): unknown[] {
    const value = field === 'runs' || field in file ? file[field] : [];
    if (Array.isArray(value)) return value;
    throw new Refusal(words.backup.noList({ field }));
  }
  const runs = list('runs');
  if (runs.length > LIMITS.runs) throw new Refusal(words.backup.tooMany({ max: LIMITS.runs }));
  const [players, friends] = [list('players'), list('friends')];
  return { runs, players, friends, creations: list('creations'), cups: list('cups'), settings };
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
    throw new Refusal(words.item.replay());
  }
}

export const idOf = (value: unknown): string =>
  isRecord(value) && typeof value.id === 'string' ? value.id.slice(0, 40) : '';
