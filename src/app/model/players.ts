import { create } from 'zustand';
import type { GameChoices, Player } from '../../formats/rows';
import { cachedPlayer, cachePlayer, GUEST } from './choices';

interface Players {
  current: Player;
  /** All who are in the database, once it has answered. */
  stored: readonly Player[];
}

export const usePlayers = create<Players>(() => ({ current: cachedPlayer(), stored: [] }));

export const usePlayer = (): Player => usePlayers((players) => players.current);

export function switchPlayer(player: Player): void {
  usePlayers.setState({ current: player });
  cachePlayer(player);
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
