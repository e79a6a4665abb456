import type { RunRow } from '../formats/rows';

// What two of a board's filters ask about, as one number, since a true or false cannot be in an index.

const [FRESH, ASSISTED] = [1, 2];

export interface TraitFilter {
  /** Leaves out chosen seeds, ghost races and recovered runs. */
  freshOnly?: boolean;
  assisted?: boolean;
}

export const traitsOf = ({ seedChosen, recoveries, assists }: RunRow): number =>
  (!seedChosen && recoveries === 0 ? FRESH : 0) | (assists?.length ? ASSISTED : 0);

export const ALL_TRAITS = [0, FRESH, ASSISTED, FRESH | ASSISTED];

export const hasTraits = (traits: number, { freshOnly, assisted }: TraitFilter): boolean =>
  (!freshOnly || !!(traits & FRESH)) && (assisted === undefined || assisted === !!(traits & ASSISTED));
