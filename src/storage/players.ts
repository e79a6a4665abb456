import type { Player } from '../formats/rows';
import { db, write } from './database';

export const allPlayers = (): Promise<Player[]> => db.players.toArray();

/** Stores a player, unless a later version of them is there. */
export function savePlayer(player: Player): Promise<void> {
  return write(async () => {
    const stored = await db.players.get(player.id);
    if (!stored || stored.updated < player.updated) await db.players.put(player);
  });
}
