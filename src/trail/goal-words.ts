import type { Wording } from '../words/language';
import type { Place } from './walk';

const catalogues = import.meta.glob<{ goals: Readonly<Record<string, Wording>> }>('./stops/*/words.ts', {
  eager: true,
  import: 'words',
});

/** A stop's goal, in at most six words. It needs none of its game's code. */
export const goalText = ({ game, id }: Place): string => catalogues[`./stops/${game}/words.ts`]?.goals[id]?.() ?? id;
