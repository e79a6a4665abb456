import { knobValue, type Tuning } from './tuning';

export const SWITCH = { min: 0, max: 1, step: 1 };

/** Every encore's sheet has these. */
export const ENCORE_KNOBS = {
  laps: { ...SWITCH, whenAbsent: 1 },
  dealtStages: { ...SWITCH, whenAbsent: 0 },
  moreOffers: { ...SWITCH, whenAbsent: 0 },
} as const;

/** How every preset has them. */
export const ENCORE_SWITCHES = { laps: 0, dealtStages: 1, moreOffers: 1 } as const;

const switched = (id: keyof typeof ENCORE_KNOBS) => (tuning: Tuning) =>
  knobValue({ knobs: ENCORE_KNOBS }, tuning, id) === 1;

export const hasLaps = switched('laps');
/** For the `when` of a stage that only a dealt run has, and of an offer beyond the first set. */
export const isDealt = switched('dealtStages');
export const hasMoreOffers = switched('moreOffers');
