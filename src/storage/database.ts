import { Dexie, type Collection, type Table } from 'dexie';
import type { Cup } from '../formats/cup';
import {
  PREFIX,
  type Creation,
  type Friend,
  type Pending,
  type Player,
  type RunRecord,
  type RunRow,
} from '../formats/rows';
import type { Json } from '../sim/hash';
import { abortOnFreeze } from './transactions';

/** A run's row with what is derived from it for the indexes. None of the extras is exported. */
export interface StoredRun extends RunRow {
  /** See `orderOf`. A run without it is in no ranking index. */
  order?: number;
  /** See `traitsOf`. An older version of the arcade leaves it out, and the next rebuild of the tallies adds it. */
  traits?: number;
  /** The ids of the badges that it earned. */
  badges: string[];
  pending?: Pending;
}

export interface StoredReplay {
  id: string;
  replay?: Uint8Array;
  level?: Json;
  race?: string;
}

/** One player's totals on one board. They can all be rebuilt from the runs. */
export interface Tally {
  /** The `TALLY_VERSION` that it was counted by; 1 if absent. */
  v?: number;
  playerId: string;
  board: string;
  game: string;
  runs: number;
  /** How many of the runs stand on the board. */
  ranked: number;
  ticks: number;
  experience: number;
  /** For each badge, how many runs earned it. */
  badges: Record<string, number>;
  /** On a stop's board: how many runs took no star, one, two and three. */
  starRuns?: number[];
}

/** Where a board's runs stand, every so often. It can be rebuilt from the runs: see `ranks.ts`. */
export interface Ranks {
  board: string;
  total: number;
  /** `rank` runs stand at or above `place`. */
  milestones: { place: [order: number, date: number, id: string]; rank: number }[];
}

/** The records of an unfinished run's replay, from the byte `from` on. */
export interface Piece {
  id: string;
  from: number;
  records: Uint8Array;
}

/** What has been deleted here, so that no tab brings it back, and an import can say that it has. */
export interface Deletion {
  /** Such as `run:<id>`. */
  id: string;
}

/** The tables whose rows are put back whole. */
export interface Rows {
  players: Player;
  friends: Friend;
  creations: Creation;
  cups: Cup;
  deleted: Deletion;
}

/** Whose a run is. */
export type Holding = Pick<StoredRun, 'playerId' | 'playerName' | 'given' | 'sentAsBest'>;

export type RowChange = { [T in keyof Rows]: { table: T; id: string; before?: Rows[T]; after?: Rows[T] } }[keyof Rows];

/** One thing that was done, with enough to take it back and to tell whether it still stands. No `before`: it was added. */
export type Change =
  | RowChange
  | { table: 'runs'; id: string; before?: Holding; after: Holding }
  | { table: 'replays'; id: string }
  | { table: 'settings'; before: unknown; after: unknown };

/** The files that were imported in one go. */
export interface Import {
  id: string;
  date: number;
  files: string[];
  /** The ids of the players that it added. */
  newcomers: string[];
}

/** What one transaction of the last import did. */
export interface UndoStep {
  step?: number;
  of: Import;
  changes: Change[];
}

type Database = Dexie & {
  runs: Table<StoredRun, string>;
  replays: Table<StoredReplay, string>;
  tallies: Table<Tally, [string, string]>;
  ranks: Table<Ranks, string>;
  cups: Table<Cup, string>;
  players: Table<Player, string>;
  creations: Table<Creation, string>;
  journal: Table<Omit<RunRecord, 'replay'>, string>;
  pieces: Table<Piece, [string, number]>;
  deleted: Table<Deletion, string>;
  friends: Table<Friend, string>;
  undo: Table<UndoStep, number>;
};

export const BY_RANK = '[board+order+date+id]';
const BY_PLAYER_RANK = '[playerId+board+order+date+id]';
const BY_DEVICE_RANK = '[device+board+order+date+id]';
export const BY_TRAITS_RANK = '[traits+board+order+date+id]';
export const BY_DATE = '[board+date]';
const BY_GROUP_RANK = '[playerId+device+traits+board+order+date+id]';
const BY_GROUP_DATE = '[playerId+device+traits+board+date]';

// On localhost, where the package serves, Dexie would otherwise keep a stack trace for every promise.
Dexie.debug = false;

// Dexie's cache never lets go of a live query that was stopped between two of its reads, as leaving a screen often does.
export const db = new Dexie(`${PREFIX}-arcade`, {
  chromeTransactionDurability: 'strict',
  cache: 'disabled',
}) as Database;

// Older code opens a newer database without complaint, so later versions may only add tables and indexes.
db.version(1).stores({
  runs: `id, playerId, pending, ${BY_RANK}, ${BY_PLAYER_RANK}, ${BY_DATE}`,
  replays: 'id',
  tallies: '[playerId+board], board, game',
  players: 'id',
  creations: 'id, game',
});
const RUNS_2 = `id, playerId, pending, ${BY_RANK}, ${BY_PLAYER_RANK}, ${BY_DEVICE_RANK}, ${BY_TRAITS_RANK}, ${BY_DATE}`;
db.version(2).stores({
  runs: RUNS_2,
  journal: 'row.id',
  pieces: '[id+from]',
  deleted: 'id',
  ranks: 'board',
  cups: 'id',
});
db.version(3).stores({ runs: `${RUNS_2}, ${BY_GROUP_RANK}, ${BY_GROUP_DATE}`, friends: 'id', undo: '++step' });

db.use(abortOnFreeze);

const TIMEOUT_MS = 5000;
/** So many rows are worked on at a time. */
export const BATCH = 250;

/** Hears what share of a long job is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** Rejects unless the work has ended, or has called `begun`, in time. */
async function inTime<T>(work: (begun: () => void) => Promise<T>): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new DOMException('', 'TimeoutError')), TIMEOUT_MS);
  });
  try {
    return await Promise.race([work(() => clearTimeout(timer)), timeout]);
  } finally {
    clearTimeout(timer);
  }
}

/** Dexie stays failed after one failed open, and an open can hang, so every use starts here. */
export async function openDatabase(): Promise<void> {
  if (!db.isOpen()) await inTime(() => db.open());
}

/** Makes all the changes or none, and resolves once they are on disk. Only the wait for its turn is limited. Inside another write it is part of that. */
export const write = <T>(change: () => Promise<T>): Promise<T> =>
  Dexie.currentTransaction?.mode === 'readwrite' ? change() : writeAnew(change);

async function writeAnew<T>(change: () => Promise<T>): Promise<T> {
  await openDatabase();
  let late = false;
  try {
    // No promise may be resolved from inside: whoever awaits it would go on as part of the transaction, even once it is over.
    return await inTime((begun) =>
      db.transaction('rw', db.tables, async (transaction) => {
        await db.deleted.get('');
        begun();
        if (late) transaction.abort();
        return change();
      }),
    );
  } catch (error) {
    late = true;
    // WebKit drops connections behind the page's back. Closing makes the next try open a new one.
    if (error instanceof Error && ['UnknownError', 'InvalidStateError'].includes(error.name))
      db.close({ disableAutoOpen: false });
    throw error;
  }
}

/** The rows with these ids, through one cursor. A `bulkGet` makes a request for each, and leaves kilobytes to collect. */
export const among = <T>(table: Table<T, string>, ids: readonly string[]): Collection<T, string> =>
  table.where(':id').anyOf([...ids]);

/** Calls `work` on the items a few at a time, so that the page goes on answering. */
export async function inBatches<T>(
  items: readonly T[],
  work: (batch: T[]) => Promise<unknown>,
  onProgress?: OnProgress,
): Promise<void> {
  for (let first = 0; first < items.length; first += BATCH) {
    await work(items.slice(first, first + BATCH));
    onProgress?.(Math.min(1, (first + BATCH) / items.length));
  }
}
