import { compareText, union } from './json';
import { findByName, fitName, freeName, storedName } from './names';
import { choicesIn, chosenAt, GAME, idsOf, namedAt, type Person, type Signature } from './roster';
import { GUEST, GUEST_ID, type Player } from './rows';

// Joining gives the same players in whatever order the records arrive, so devices that exchange backups come to agree.

const nameKey = ({ name }: Pick<Player, 'name'>): string => storedName(name).toLowerCase();

/** Only the guest goes without a name, or by the guest's. */
export function withTidyName(player: Player): Player {
  if (player.id === GUEST_ID) return { ...player, name: '', aliases: undefined };
  const name = freeName(storedName(fitName(player.name)), (each) => findByName([GUEST], each));
  const aliases = player.aliases?.filter((id) => id !== GUEST_ID);
  return { ...player, name, ...(aliases && { aliases }) };
}

/** All that a run says of a player who is otherwise unknown. Being undated, it gives way to any real record. */
export const playerOf = ({ playerId, playerName }: Signature): Player =>
  withTidyName({ ...GUEST, id: playerId, name: playerName });

/** The latest record, with any choice that another made later. */
function withLatestChoices(latest: Player, all: readonly Player[]): Player {
  const picks = union(['rest'], ...all.map((each) => [...choicesIn(each).keys()])).map((key) => {
    const [chooser = latest] = [latest, ...all].toSorted((a, b) => chosenAt(b, key) - chosenAt(a, key));
    return { key, chooser, value: choicesIn(chooser).get(key) };
  });
  if (picks.every(({ chooser }) => chooser === latest)) return latest;
  const own = picks.filter(({ key }) => key !== 'rest' && !key.startsWith(GAME));
  const games = picks.filter(({ key, value }) => key.startsWith(GAME) && value);
  const dates = Object.fromEntries(picks.map(({ key, chooser }) => [key, chosenAt(chooser, key)]));
  return {
    ...latest,
    ...Object.fromEntries(own.map(({ key, value }) => [key, value])),
    games: Object.fromEntries(games.map(({ key, value }) => [key.slice(GAME.length), value])) as Player['games'],
    dated: { ...dates, updated: latest.updated },
  };
}

export const unlessEmpty = (ids: readonly string[]): readonly string[] | undefined =>
  ids.length > 0 ? ids : undefined;

/** One player, under the first one's id, with the latest name and the latest of each choice. A tie goes to the first. */
export function combine(first: Player, ...others: Player[]): Player {
  const all = [first, ...others];
  const [latest = first] = all.toSorted((a, b) => b.updated - a.updated);
  const [namer = first] = all.toSorted((a, b) => namedAt(b) - namedAt(a) || b.updated - a.updated);
  return {
    ...withLatestChoices(latest, all),
    id: first.id,
    name: namer.name,
    ...(namer !== latest && { named: namedAt(namer) }),
    aliases: unlessEmpty(union(...all.map(idsOf)).filter((id) => id !== first.id)),
    senders: unlessEmpty(union(...all.map(({ senders }) => senders))),
    apart: unlessEmpty(union(...all.map(({ apart }) => apart))),
  };
}

/** The same on every device that knows all their ids. */
export const lastingId = (person: Person): string => union(idsOf(person))[0] ?? person.id;

const firstNamedFirst = (players: readonly Player[]): Player[] =>
  players.toSorted((a, b) => namedAt(a) - namedAt(b) || compareText(lastingId(a), lastingId(b)));

const areApart = (a: Player, b: Player): boolean =>
  idsOf(a).some((id) => b.apart?.includes(id)) || idsOf(b).some((id) => a.apart?.includes(id));

/** Each two players of one name who may be one person, the first named first. */
export const namesakesAmong = (players: readonly Player[]): [Player, Player][] =>
  firstNamedFirst(players).flatMap((a, i, all) =>
    all.slice(i + 1).flatMap((b): [Player, Player][] => (nameKey(a) === nameKey(b) && !areApart(a, b) ? [[a, b]] : [])),
  );

export const freePlayerName = ({ name }: Person, players: readonly Player[]): string =>
  freeName(name, (each) => findByName(players, each));

/** The players here once the incoming ones have joined them. Those who were here keep their ids where they can. */
export function joinPlayers(here: readonly Player[], incoming: readonly Player[]): Player[] {
  let players = [...here];
  for (const player of incoming) {
    const matches = players.filter((other) => idsOf(other).some((id) => idsOf(player).includes(id)));
    const [first, ...others] = matches.toSorted((a, b) => Number(b.id === player.id) - Number(a.id === player.id));
    players = [
      ...players.filter((each) => !matches.includes(each)),
      first ? combine(first, ...others, player) : player,
    ];
  }
  const taken = players.flatMap(({ id, senders = [] }) => (id === GUEST_ID ? [] : senders));
  const joined: Player[] = [];
  for (const player of firstNamedFirst(players)) {
    const clashes = joined.some((other) => nameKey(other) === nameKey(player) && areApart(other, player));
    const senders = unlessEmpty(player.senders?.filter((id) => !taken.includes(id)) ?? []);
    joined.push({
      ...player,
      ...(player.id === GUEST_ID && { senders }),
      ...(clashes && { name: freePlayerName(player, [...players, ...joined]), named: namedAt(player) + 1 }),
    });
  }
  return joined;
}
