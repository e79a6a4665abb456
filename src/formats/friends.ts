import { hashContent } from '../sim/hash';
import { compareText, union } from './json';
import { lastingId } from './joining';
import { findPlayer, idsOf, type Person, type Signature } from './roster';
import { FRIEND_PREFIX, GUEST_SENDER_PREFIX, ROW_VERSION, senderIn, type Friend, type Player } from './rows';

// Who a friend is. A player's id is firm: two friends who share one are one person. A guest's id, or the hash of a name
// that stands in for a link without a sender, is loose: two people may have used it, so it never joins two firm friends.

export const isGuestSender = (id: string): boolean => id.startsWith(FRIEND_PREFIX + GUEST_SENDER_PREFIX);

export const isFirm = (id: string): boolean => !isGuestSender(id) && !/^friend:[\da-f]{16}$/.test(id);

/** How the releases whose guests had no id called one, in links and rows. */
const isNameless = (name: string): boolean => name === '' || name === 'Guest';

/** A friend as a link or a run tells of them; undefined for a guest who sent no id. */
export function friendFrom(name: string, senders: readonly string[]): Friend | undefined {
  const byName = isNameless(name) ? [] : [hashContent(name.toLowerCase())];
  const [id, ...aliases] = new Set([...senders, ...byName].map((sender) => FRIEND_PREFIX + sender.slice(0, 64)));
  return id ? { v: ROW_VERSION, id, name: isNameless(name) ? '' : name, updated: 0, aliases } : undefined;
}

export const friendOf = ({ playerId, playerName }: Signature, updated = 0): Friend => ({
  ...(friendFrom(playerName, [senderIn(playerId)]) ?? { v: ROW_VERSION, name: playerName, aliases: [] }),
  id: playerId,
  updated,
});

/** One friend, under the first firm id, with the name that was given last. */
export function combineFriends(first: Friend, ...others: Friend[]): Friend {
  const all = [first, ...others];
  const [namer = first] = all.toSorted(
    (a, b) => Number(!a.name) - Number(!b.name) || b.updated - a.updated || compareText(a.name, b.name),
  );
  const id = all.flatMap(idsOf).find(isFirm) ?? first.id;
  return { ...namer, id, aliases: union(...all.map(idsOf)).filter((each) => each !== id) };
}

/** Those here who are this friend. */
export function matchesOf(here: readonly Friend[], friend: Friend): Friend[] {
  const ids = idsOf(friend);
  const sharing = here.filter((other) => idsOf(other).some((id) => ids.includes(id)));
  const firm = sharing.filter(({ id }) => isFirm(id)).toSorted((a, b) => compareText(lastingId(a), lastingId(b)));
  const same = ids.some(isFirm)
    ? firm.filter((other) => idsOf(other).some((id) => isFirm(id) && ids.includes(id)))
    : firm.slice(0, 1);
  return [...same, ...sharing.filter(({ id }) => !isFirm(id))];
}

export function joinFriends(here: readonly Friend[], incoming: readonly Friend[]): Friend[] {
  let friends = [...here];
  for (const friend of incoming) {
    const matches = matchesOf(friends, friend);
    const [first = friend, ...others] = matches;
    friends = [...friends.filter((each) => !matches.includes(each)), combineFriends(first, ...others, friend)];
  }
  return friends;
}

/** Whose runs those under an id are here. A friend who is one of this device's players is that player. */
export function holderOf(players: readonly Player[], friends: readonly Friend[], id: string): Person | undefined {
  const friend = findPlayer(friends, id);
  const senders = [id, ...(friend ? idsOf(friend) : [])].map(senderIn);
  const [own] = senders.flatMap((sender) => findPlayer(players, sender) ?? []).filter(({ name }) => name);
  const asGuest =
    !isFirm(friend?.id ?? id) && players.find((each) => each.senders?.some((its) => senders.includes(its)));
  return own ?? (asGuest || friend);
}
