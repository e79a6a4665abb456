import { create } from 'zustand';
import { shownName } from '../../formats/names';
import { findPlayer, revised, type Signature } from '../../formats/roster';
import {
  GUEST,
  GUEST_ID,
  GUEST_SENDER_PREFIX,
  newId,
  senderIn,
  type GameChoices,
  type Player,
} from '../../formats/rows';
import { readCurrentPlayer, writeCurrentPlayer } from '../../storage/current-player';

/** The one owner of who is here and who is playing. Storage follows it. */
interface Players {
  currentId: string;
  /** The guest first, then by name. */
  all: readonly Player[];
  /** The versions made in this tab that the database does not have yet. */
  unsaved: readonly Player[];
}

export const usePlayers = create<Players>(() => ({ currentId: GUEST.id, all: [GUEST], unsaved: [] }));

export const currentPlayer = ({ currentId, all } = usePlayers.getState()): Player =>
  findPlayer(all, currentId) ?? all[0] ?? GUEST;

export const usePlayer = (): Player => usePlayers(currentPlayer);

/** Of two with one id, the later in the list stays. */
export const roster = (players: readonly Player[]): Player[] =>
  [...new Map([GUEST, ...players].map((player) => [player.id, player])).values()].toSorted((a, b) =>
    a.name.localeCompare(b.name),
  );

export function switchPlayer({ id }: Pick<Player, 'id'>): void {
  usePlayers.setState({ currentId: id });
}

/** Takes in a new player, or a new version of one. */
export function putPlayer(player: Player): Player {
  usePlayers.setState(({ all, unsaved }) => ({
    all: roster([...all, player]),
    unsaved: [...unsaved.filter(({ id }) => id !== player.id), player],
  }));
  return player;
}

/** A player with the choices of `like`, and nothing else of theirs. */
export const addPlayer = (name: string, { speed, difficulty, assists, games }: Player = GUEST): Player =>
  putPlayer(revised({ ...GUEST, id: newId(), speed, difficulty, assists, games }, { name }));

export function startPlayers(signal: AbortSignal): void {
  switchPlayer(putPlayer(readCurrentPlayer()));
  const stop = usePlayers.subscribe((now, before) => {
    if (currentPlayer(now) !== currentPlayer(before)) writeCurrentPlayer(currentPlayer(now));
  });
  signal.addEventListener('abort', stop);
}

export function changePlayer(change: Partial<Player>): void {
  putPlayer(revised(currentPlayer(), change));
}

export function changeChoices(game: string, change: GameChoices): void {
  const { games } = currentPlayer();
  changePlayer({ games: { ...games, [game]: { ...games[game], ...change } } });
}

/** The ids that somebody's links carry, by which friends know them. A guest gets one the first time. */
export function sendersOf(playerId: string): string[] {
  const player = findPlayer(usePlayers.getState().all, playerId);
  if (!player) return [senderIn(playerId)];
  const { id, aliases = [], senders = [] } = player;
  if (id !== GUEST_ID) return [id, ...aliases, ...senders];
  if (senders.length > 0) return [...senders];
  const sender = GUEST_SENDER_PREFIX + newId();
  putPlayer(revised(player, { senders: [sender] }));
  return [sender];
}

/** What a run's player is called now or, if they are not here, what they were called then. */
export function nameOf({ all }: Players, { playerId, playerName }: Signature): string {
  return shownName(findPlayer(all, playerId) ?? { id: playerId, name: playerName });
}

export function useNames(): (run: Signature) => string {
  const players = usePlayers();
  return (run) => nameOf(players, run);
}
