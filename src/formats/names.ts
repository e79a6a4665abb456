import { MAX_NAME_LENGTH, type Player } from './rows';

export const displayName = (name: string): string => name || 'Guest';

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
  return count > MAX_NAME_LENGTH ? `A name can have at most ${MAX_NAME_LENGTH} characters.` : null;
}

export const findByName = (players: readonly Player[], name: string): Player | undefined =>
  players.find((player) => displayName(player.name).toLowerCase() === name.toLowerCase());
