import { MAX_NAME_LENGTH, type Player } from '../../storage/rows';

/** Enough for the longest names that real scripts make, and too little for a tower of accents. */
const MAX_CODE_UNITS = 200;

/** One spelling for one name, with no control characters and none that turn the text around it backwards. */
export const tidyName = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '')
    .trim();

/** Characters are counted as a reader sees them. */
export function nameProblem(name: string): string | null {
  const count = name.length > MAX_CODE_UNITS ? Infinity : [...new Intl.Segmenter().segment(name)].length;
  return count > MAX_NAME_LENGTH ? `A name can have at most ${MAX_NAME_LENGTH} characters.` : null;
}

export const findByName = (players: readonly Player[], name: string): Player | undefined =>
  players.find((player) => player.name.toLowerCase() === name.toLowerCase());
