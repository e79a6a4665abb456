import { displayName, fitName } from './names';
import { GUEST, GUEST_ID, type Player, type RunRow } from './rows';

// Who is who. Two records are one player if they share an id, past or present, or a name. Joining gives the same
// players in whatever order the records arrive, so devices that exchange backups come to agree.

export type Signature = Pick<RunRow, 'playerId' | 'playerName'>;

export const idsOf = ({ id, aliases = [] }: Player): string[] => [id, ...aliases];

export const findPlayer = (players: readonly Player[], id: string): Player | undefined =>
  players.find((player) => player.id === id || player.aliases?.includes(id));

export const signatureOf = ({ id, name }: Pick<Player, 'id' | 'name'>): Signature => ({
  playerId: id,
  playerName: name,
});

/** The run in another's hands, marked as later than any earlier change even if the clock has gone back. */
export const givenTo = <R extends RunRow>(row: R, player: Pick<Player, 'id' | 'name'>): R => ({
  ...row,
  ...signatureOf(player),
  given: Math.max(Date.now(), (row.given ?? 0) + 1),
});

const namedAt = (player: Player): number => player.named ?? player.updated;

/** The player with a change made, dated likewise. Choosing a difficulty must not undo a renaming made elsewhere. */
export function revised(player: Player, change: Partial<Player>): Player {
  const updated = Math.max(Date.now(), player.updated + 1);
  return { ...player, ...change, updated, named: change.name === undefined ? namedAt(player) : updated };
}

/** Only the guest goes without a name, or by the guest's. */
export function withTidyName(player: Player): Player {
  if (player.id === GUEST_ID) return { ...player, name: '', aliases: undefined };
  const name = fitName(player.name);
  const aliases = player.aliases?.filter((id) => id !== GUEST_ID);
  return { ...player, name: nameKey({ name }) === nameKey(GUEST) ? 'Guest 2' : name, ...(aliases && { aliases }) };
}

/** All that a run says of a player who is otherwise unknown. Being undated, it gives way to any real record. */
export const playerOf = ({ playerId, playerName }: Signature): Player =>
  withTidyName({ ...GUEST, id: playerId, name: playerName });

const nameKey = ({ name }: Pick<Player, 'name'>): string => displayName(name).toLowerCase();

/** One player, under the first one's id, with the latest name and the latest choices. A tie goes to the first. */
export function combine(first: Player, ...others: Player[]): Player {
  const all = [first, ...others];
  const [latest = first] = all.toSorted((a, b) => b.updated - a.updated);
  const [namer = first] = all.toSorted((a, b) => namedAt(b) - namedAt(a) || b.updated - a.updated);
  const aliases = [...new Set(all.flatMap(idsOf))].filter((id) => id !== first.id).toSorted();
  return {
    ...latest,
    id: first.id,
    name: namer.name,
    ...(namer !== latest && { named: namedAt(namer) }),
    ...(aliases.length > 0 && { aliases }),
  };
}

/** The players here once the incoming ones have joined them. Those who were here keep their ids where they can. */
export function joinPlayers(here: readonly Player[], incoming: readonly Player[]): Player[] {
  let players = [...here];
  function join(player: Player, same: (other: Player) => boolean): void {
    const matches = players.filter(same).toSorted((a, b) => Number(b.id === player.id) - Number(a.id === player.id));
    const [first, ...others] = matches;
    players = [...players.filter((other) => !same(other)), first ? combine(first, ...others, player) : player];
  }
  for (const player of incoming) join(player, (other) => idsOf(other).some((id) => idsOf(player).includes(id)));
  // Namesakes that an earlier version let in are left for the players to merge.
  const isSettled = (player: Player): boolean => here.some(({ id, name }) => id === player.id && name === player.name);
  for (const newcomer of players.filter((player) => !isSettled(player))) {
    const namesakes = players.filter((other) => nameKey(other) === nameKey(newcomer));
    const [first] = namesakes.toSorted((a, b) => Number(isSettled(b)) - Number(isSettled(a)));
    if (first && namesakes.length > 1) join(first, (other) => namesakes.includes(other));
  }
  return players;
}
