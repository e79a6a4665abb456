import { create } from 'zustand';
import { findMode } from '../../games/catalog';
import type { Card, Mode } from '../../games/contract';
import { isDifficulty, type Difficulty } from '../../sim/tuning';
import { isRecord, readLocal, writeLocal } from '../../storage/local';
import { GUEST_ID, ROW_VERSION, type GameChoices, type Player, type StoredLook } from '../../storage/rows';

// The database holds the players. A copy of the current one is kept in localStorage, so that a game can start
// before the database has loaded, and without it.

export const GUEST: Player = { v: ROW_VERSION, id: GUEST_ID, name: '', speed: 100, games: {}, updated: 0 };

const NAME = 'player';

function cachedPlayer(): Player {
  const cached = readLocal(NAME);
  const whole =
    isRecord(cached) && typeof cached.id === 'string' && typeof cached.name === 'string' && isRecord(cached.games);
  return whole ? { ...GUEST, ...cached } : GUEST;
}

interface Players {
  current: Player;
  /** All who are in the database, once it has answered. */
  stored: readonly Player[];
}

export const usePlayers = create<Players>(() => ({ current: cachedPlayer(), stored: [] }));

export const usePlayer = (): Player => usePlayers((players) => players.current);

export function switchPlayer(player: Player): void {
  usePlayers.setState({ current: player });
  writeLocal(NAME, player);
}

/** The player with a change made, marked as later than any earlier version even if the clock has gone back. */
export const revised = (player: Player, change: Partial<Player>): Player => ({
  ...player,
  ...change,
  updated: Math.max(Date.now(), player.updated + 1),
});

export function changePlayer(change: Partial<Player>): void {
  switchPlayer(revised(usePlayers.getState().current, change));
}

export function changeChoices(game: string, change: GameChoices): void {
  const { games } = usePlayers.getState().current;
  changePlayer({ games: { ...games, [game]: { ...games[game], ...change } } });
}

export interface Choices {
  mode: Mode;
  difficulty: Difficulty;
  custom: string | undefined;
  look: StoredLook;
}

const NO_LOOK: StoredLook = {};

export function choicesOf(player: Player, card: Card): Choices {
  const { mode, difficulty, custom, look } = player.games[card.id] ?? {};
  return {
    mode: findMode(card, mode) ?? card.modes[0],
    difficulty: isDifficulty(difficulty) ? difficulty : 'normal',
    custom,
    look: look ?? NO_LOOK,
  };
}

export const displayName = (name: string): string => name || 'Guest';

/** The guest first, then by name. */
export function everyone({ current, stored }: Players): Player[] {
  const byId = new Map([GUEST, ...stored, current].map((player) => [player.id, player]));
  return [...byId.values()].toSorted((a, b) => a.name.localeCompare(b.name));
}

type Signed = { playerId: string; playerName: string };

/** What a run's player is called now or, if they are not here, what they were called then. */
export function nameOf({ current, stored }: Players, { playerId, playerName }: Signed): string {
  return displayName([current, ...stored].find((player) => player.id === playerId)?.name ?? playerName);
}

export function useNames(): (run: Signed) => string {
  const players = usePlayers();
  return (run) => nameOf(players, run);
}
