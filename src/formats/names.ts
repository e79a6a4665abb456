import { hashText } from '../sim/hash';
import { isFriend, MAX_NAME_LENGTH, type Creation, type Player } from './rows';
import { words } from './words';

export const displayName = (name: string): string => name || words.guest();

/** A friend who gave no name is told from others, and from the guest here, by four digits that their id gives. */
export const shownName = ({ id, name }: Pick<Player, 'id' | 'name'>): string =>
  !name && isFriend({ playerId: id })
    ? words.unnamedFriend({ digits: String(1000 + (hashText(id, 0) % 9000)) })
    : displayName(name);

/** Enough for the longest names that real scripts make, and too little for a tower of accents. */
const MAX_CODE_UNITS = 200;

/**
 * One spelling for one name, with no control characters and none that turn the text around it backwards. One with
 * nothing to see in it is empty.
 */
export const tidyName = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '')
    .replace(/^[\p{Default_Ignorable_Code_Point}\u2800 ]+$/u, '')
    .trim();

/** Characters are counted as a reader sees them. */
export function nameProblem(name: string): string | null {
  const count = name.length > MAX_CODE_UNITS ? Infinity : [...new Intl.Segmenter().segment(name)].length;
  return count > MAX_NAME_LENGTH ? words.nameTooLong({ max: MAX_NAME_LENGTH }) : null;
}

/** What stored rows call the guest, so that they merge alike in every language. */
export const storedName = (name: string): string => name || 'Guest';

export const findByName = (players: readonly Player[], name: string): Player | undefined =>
  players.find((player) => storedName(player.name).toLowerCase() === name.toLowerCase());

/** A name as a player typed it, which may be their own word for the guest. */
export const findByTypedName = (players: readonly Player[], name: string): Player | undefined =>
  findByName(players, name) ?? players.find((player) => displayName(player.name).toLowerCase() === name.toLowerCase());

/** The text tidied, and cut so that the ending still fits within the limit. */
export function fitName(text: string, ending = ''): string {
  // Segmenting leaves about 20 kB to be collected, and an import fits the name of every run.
  if (text.length + ending.length <= MAX_NAME_LENGTH) return tidyName(tidyName(text) + ending);
  const characters = Array.from(new Intl.Segmenter().segment(tidyName(text)), ({ segment }) => segment);
  const kept = characters.slice(0, MAX_NAME_LENGTH - ending.length);
  while (nameProblem(kept.join('') + ending)) kept.pop();
  return tidyName(kept.join('') + ending);
}

/** The name or, if it is taken, the name with the first free number after it. */
export function freeName(wanted: string, isTaken: (name: string) => unknown): string {
  let name = wanted;
  for (let count = 2; isTaken(name); count++) name = fitName(wanted, ` ${count}`);
  return name;
}

type Named = Pick<Creation, 'id' | 'game' | 'kind' | 'name'>;

/** Another creation of the same game and kind that has this one's name, in any case. */
export const namesakeOf = <C extends Named>({ id, game, kind, name }: Named, all: readonly C[]): C | undefined =>
  all.find(
    (other) =>
      other.id !== id && other.game === game && other.kind === kind && other.name.toLowerCase() === name.toLowerCase(),
  );

/** The creation's name, tidy and within the limit, and numbered if it would have a namesake among `all`. */
export const freeCreationName = (creation: Named, all: readonly Named[]): string =>
  freeName(fitName(creation.name) || words.untitled(), (name) => namesakeOf({ ...creation, name }, all));
