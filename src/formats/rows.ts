import type { Json } from '../sim/hash';
import type { Result, Setup } from '../sim/rules';
import type { Difficulty, Tuning, TuningLabel } from '../sim/tuning';

// The shapes that are stored. They only ever grow, and fields that this version does not know are kept.

/** Sites often share an origin, so every storage name starts with this. */
export const PREFIX = 'highwater';

/** Stored with every run. A game is changed through its tuning, so only a run from a newer arcade could have another. */
export const RULES_VERSION = 1;

export const ROW_VERSION = 1;

export const MAX_NAME_LENGTH = 24;

/** Whoever plays before giving a name. */
export const GUEST_ID = 'guest';
/** A friend's id is this, and the id that their links carry. */
export const FRIEND_PREFIX = 'friend:';

/** The id that a guest's links carry starts with this. */
export const GUEST_SENDER_PREFIX = 'guest-';
export const isFriend = ({ playerId }: { playerId: string }): boolean => playerId.startsWith(FRIEND_PREFIX);
export const senderIn = (id: string): string => id.replace(FRIEND_PREFIX, '');

export type StoredLook = Readonly<Record<string, string>>;

/** The run that this one raced. */
export interface Rival extends Omit<Result, 'stats'> {
  kind: 'run' | 'bot' | 'link';
  name: string;
}

export interface RunRow extends Result, TuningLabel {
  v: number;
  id: string;
  game: string;
  mode: string;
  board: string;
  rankBy: 'score' | 'time';
  tuning: Tuning;
  levelHash: string | null;
  /** The local date, `YYYY-MM-DD`, of the daily challenge that it was. */
  daily: string | null;
  rulesVersion: number;
  seed: string;
  seedChosen: boolean;
  rival: Rival | null;
  /** Per cent of full speed. */
  speed: number;
  /** Unknown only for a friend's run from a link that did not say. */
  device: 'mouse' | 'touch' | 'keyboard' | 'gamepad' | 'unknown';
  /** The ids of the assists that it was played with; absent if none. */
  assists?: readonly string[];
  /** A friend's run that came among their bests, and gives way to their next. */
  sentAsBest?: boolean;
  pauses: number;
  recoveries: number;
  playerId: string;
  playerName: string;
  /** When it last changed hands, in milliseconds since 1970; absent if it never has. */
  given?: number;
  look: StoredLook;
  /** When it ended, in milliseconds since 1970. */
  date: number;
  /** Whether the replay is known to give this result. A mismatch is kept off the boards. */
  check: 'checked' | 'unchecked' | 'mismatch';
}

/** A run with all that is needed to watch it. */
export interface RunRecord {
  row: RunRow;
  replay?: Uint8Array;
  level?: Json;
  /** For a race, the query of the address that names its rival. It stays on this device. */
  race?: string;
  /** For a test, the workshop's editor that it leads back to. Only the journal keeps it. */
  test?: 'level' | 'custom';
}

/** Its replay is still to be checked: 1 if both came from outside, 2 if only the replay did. */
export type Pending = 1 | 2;

/** A run ready to store. Badges are the game's to award, so the caller names them. */
export interface RunWithBadges extends RunRecord {
  badges: readonly string[];
  pending?: Pending;
}

export const setupOf = ({ row, level }: { row: Omit<Setup, 'level'>; level?: Json }): Setup => ({
  mode: row.mode,
  seed: row.seed,
  tuning: row.tuning,
  ...(level !== undefined && { level }),
});

/** What one player has chosen in one game. */
export interface GameChoices {
  mode?: string;
  /** Stands in for the player's own. */
  difficulty?: Difficulty;
  /** The id of a saved custom difficulty, which then stands in for `difficulty`. */
  custom?: string;
  look?: StoredLook;
  /** Stands in for the player's own. */
  speed?: number;
  /** The presets that were suggested and turned down. */
  declined?: readonly Difficulty[];
}

export interface Player {
  v: number;
  id: string;
  /** Empty for the guest. */
  name: string;
  /** Per cent of full speed, in every game that has none of its own. */
  speed: number;
  /** In every game that has none of its own; Normal if absent. */
  difficulty?: Difficulty;
  /** The ids of the assists that are on. */
  assists?: readonly string[];
  games: Readonly<Record<string, GameChoices>>;
  /** When it last changed, in milliseconds since 1970; 0 if never. */
  updated: number;
  /** When the name last changed, where that was before `updated`. */
  named?: number;
  /** The ids of the players who have been joined into this one. */
  aliases?: readonly string[];
  /** When each choice last changed, by the keys of `choicesIn`; `rest` for the others. It holds while its `updated` is the player's. */
  dated?: Readonly<Record<string, number>>;
  /** The ids under which they have sent runs as a guest. */
  senders?: readonly string[];
  /** The ids of namesakes who are said to be other people. */
  apart?: readonly string[];
}

/** Somebody whose runs came by link. One who was added before there were such records has only their runs. */
export interface Friend {
  v: number;
  id: string;
  /** Empty for a guest. */
  name: string;
  /** When they were last renamed here; 0 if never. */
  updated: number;
  /** The other ids that they have sent under. */
  aliases: readonly string[];
}

export const GUEST: Player = { v: ROW_VERSION, id: GUEST_ID, name: '', speed: 100, games: {}, updated: 0 };

/** A custom difficulty or a player-made level. Runs carry their own copies, so it can change or go freely. */
export interface Creation {
  v: number;
  id: string;
  kind: 'tuning' | 'level';
  game: string;
  name: string;
  content: Json;
  updated: number;
  /** When the name last changed, where that was before `updated`. */
  named?: number;
  /** The versions that led to this content, oldest first: see `versionOf`. */
  earlier?: readonly string[];
  /** The id that it was made under, where another edit of it has that id here. */
  origin?: string;
}

/** Works on plain HTTP too, where `crypto.randomUUID` is missing. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => byte.toString(16).padStart(2, '0')).join('');
