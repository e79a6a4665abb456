import type { Entrant } from '../../formats/cup';
import { words } from './cup-bots.words';

/** By the name that a cup stores, which is the same in every language and never changes. */
const BOTS = new Map([
  ['Gull bot', words.bots.gull],
  ['Crab bot', words.bots.crab],
  ['Seal bot', words.bots.seal],
  ['Eel bot', words.bots.eel],
  ['Tern bot', words.bots.tern],
  ['Whelk bot', words.bots.whelk],
]);

/** A bot that is not among these yet. */
export const nextBot = (entrants: readonly Entrant[]): Entrant => ({
  name: [...BOTS.keys()].find((name) => !entrants.some((each) => each.name === name)) ?? '',
  handicap: 'novice',
});

/** A bot's name in the language in use, or a player's as they gave it. */
export const enteredName = ({ playerId, name }: Entrant): string => (playerId ? name : (BOTS.get(name)?.() ?? name));
