import { Dexie, type Table } from 'dexie';
import { PREFIX, type Creation, type Player, type RunRow } from '../formats/rows';
import type { Json } from '../sim/hash';

/** A run's row with what is derived from it for the indexes. None of the extras is exported. */
export interface StoredRun extends RunRow {
  /** See `orderOf`. A run without it is in no ranking index. */
  order?: number;
  /** The ids of the badges that it earned. */
  badges: string[];
  /** Set from its import until its replay has been checked here. */
  pending?: 1;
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
}

type Database = Dexie & {
  runs: Table<StoredRun, string>;
  replays: Table<StoredReplay, string>;
  tallies: Table<Tally, [string, string]>;
  players: Table<Player, string>;
  creations: Table<Creation, string>;
};

export const BY_RANK = '[board+order+date+id]';
export const BY_PLAYER_RANK = '[playerId+board+order+date+id]';
export const BY_DATE = '[board+date]';

export const db = new Dexie(`${PREFIX}-arcade`, { chromeTransactionDurability: 'strict' }) as Database;

// Older code opens a newer database without complaint, so later versions may only add tables and indexes.
db.version(1).stores({
  runs: `id, playerId, pending, ${BY_RANK}, ${BY_PLAYER_RANK}, ${BY_DATE}`,
  replays: 'id',
  tallies: '[playerId+board], board, game',
  players: 'id',
  creations: 'id, game',
});

const OPEN_TIMEOUT_MS = 5000;

/** Dexie stays failed after one failed open, and an open can hang, so every use starts here. */
export async function openDatabase(): Promise<void> {
  if (db.isOpen()) return;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new DOMException('The database did not open.', 'TimeoutError')), OPEN_TIMEOUT_MS);
  });
  try {
    await Promise.race([db.open(), timeout]);
  } finally {
    clearTimeout(timer);
  }
}

/** Makes all the changes or none, and resolves once they are on disk. */
export async function write<T>(change: () => Promise<T>): Promise<T> {
  await openDatabase();
  try {
    return await db.transaction('rw', db.tables, change);
  } catch (error) {
    // WebKit drops connections behind the page's back. Closing makes the next try open a new one.
    if (error instanceof Error && ['UnknownError', 'InvalidStateError'].includes(error.name))
      db.close({ disableAutoOpen: false });
    throw error;
  }
}
