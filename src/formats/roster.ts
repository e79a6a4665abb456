import { isSame } from './json';
import type { Player, RunRow } from './rows';

// Who is who. Two records are one player if they share an id, past or present; a name is never enough.

export type Signature = Pick<RunRow, 'playerId' | 'playerName'>;

/** A player or a friend. */
export type Person = Pick<Player, 'id' | 'name' | 'aliases'>;

export const idsOf = ({ id, aliases = [] }: Person): string[] => [id, ...aliases];

export const findPlayer = <P extends Person>(people: readonly P[], id: string): P | undefined =>
  people.find((person) => person.id === id) ?? people.find(({ aliases }) => aliases?.includes(id));

export const signatureOf = ({ id, name }: Person): Signature => ({ playerId: id, playerName: name });

/** The run in another's hands, marked as later than any earlier change even if the clock has gone back. */
export const givenTo = <R extends RunRow>(row: R, player: Person): R => ({
  ...row,
  ...signatureOf(player),
  given: Math.max(Date.now(), (row.given ?? 0) + 1),
});

export const namedAt = ({ named, updated }: Pick<Player, 'named' | 'updated'>): number => named ?? updated;

export const GAME = 'games.';

/** Each is dated by itself, so that a choice made on one device does not undo another made elsewhere. */
export function choicesIn({ speed, difficulty, assists, games }: Player): Map<string, unknown> {
  const byGame = Object.entries(games).map(([id, choices]): [string, unknown] => [GAME + id, choices]);
  return new Map([...Object.entries({ speed, difficulty, assists }), ...byGame]);
}

const datesOf = ({ dated, updated }: Player): Readonly<Record<string, number>> =>
  dated?.updated === updated ? dated : { rest: updated };

export const chosenAt = (player: Player, key: string): number => datesOf(player)[key] ?? datesOf(player).rest ?? 0;

/** The player with a change made, dated later than any earlier one even if the clock has gone back. */
export function revised(player: Player, change: Partial<Player>): Player {
  const updated = Math.max(Date.now(), player.updated + 1, namedAt(player) + 1);
  const before = choicesIn(player);
  const changed = [...choicesIn({ ...player, ...change })].filter(([key, value]) => !isSame(value, before.get(key)));
  const dated = { ...datesOf(player), ...Object.fromEntries(changed.map(([key]) => [key, updated])), updated };
  return { ...player, ...change, updated, dated, named: change.name === undefined ? namedAt(player) : updated };
}
