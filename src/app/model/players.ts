import { create } from 'zustand';
import { displayName } from '../../formats/names';
import { GUEST, type GameChoices, type Player } from '../../formats/rows';
import { readCurrentPlayer, writeCurrentPlayer } from '../../storage/current-player';

/** The one owner of who is here and who is playing. Storage follows it. */
interface Players {
  currentId: string;
  /** The guest first, then by name. */
  all: readonly Player[];
}

export const usePlayers = create<Players>(() => ({ currentId: GUEST.id, all: [GUEST] }));

export const currentPlayer = ({ currentId, all } = usePlayers.getState()): Player =>
  all.find(({ id }) => id === currentId) ?? all[0] ?? GUEST;

export const usePlayer = (): Player => usePlayers(currentPlayer);

/** Of two with one id, the later in the list stays. */
export const roster = (players: readonly Player[]): Player[] =>
  [...new Map([GUEST, ...players].map((player) => [player.id, player])).values()].toSorted((a, b) =>
    a.name.localeCompare(b.name),
  );

/** Makes this the current player, as given: a new one, or a new version of one. */
export function switchPlayer(player: Player): void {
  usePlayers.setState(({ all }) => ({ currentId: player.id, all: roster([...all, player]) }));
}

export function startPlayers(signal: AbortSignal): void {
  switchPlayer(readCurrentPlayer());
  const stop = usePlayers.subscribe((now, before) => {
    if (currentPlayer(now) !== currentPlayer(before)) writeCurrentPlayer(currentPlayer(now));
  });
  signal.addEventListener('abort', stop);
}

/** The player with a change made, marked as later than any earlier version even if the clock has gone back. */
export const revised = (player: Player, change: Partial<Player>): Player => ({
  ...player,
  ...change,
  updated: Math.max(Date.now(), player.updated + 1),
});

export function changePlayer(change: Partial<Player>): void {
  switchPlayer(revised(currentPlayer(), change));
}

export function changeChoices(game: string, change: GameChoices): void {
  const { games } = currentPlayer();
  changePlayer({ games: { ...games, [game]: { ...games[game], ...change } } });
}

type Signed = { playerId: string; playerName: string };

/** What a run's player is called now or, if they are not here, what they were called then. */
export function nameOf({ all }: Players, { playerId, playerName }: Signed): string {
  return displayName(all.find((player) => player.id === playerId)?.name ?? playerName);
}

export function useNames(): (run: Signed) => string {
  const players = usePlayers();
  return (run) => nameOf(players, run);
}
