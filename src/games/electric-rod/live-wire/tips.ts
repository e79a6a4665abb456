import { rankOf, type Offer } from '../../../sim/offers';
import { hasMoreOffers as when } from '../../../sim/switches';
import { hardshipOf, rideOf, welcomeOf } from './rides';
import { inSetPiece, type WireState } from './state';

export const TIPS = [
  { id: 'needle', ranks: 1 },
  { id: 'brush', ranks: 2 },
  { id: 'tuning-fork', ranks: 2 },
  { id: 'southpaw', ranks: 1 },
  { id: 'flywheel', ranks: 2 },
  { id: 'coil', ranks: 2 },
  { id: 'filament', ranks: 2 },
  { id: 'prism', ranks: 1 },
  { id: 'dice', ranks: 1 },
  { id: 'ratchet', ranks: 1 },
  { id: 'penny', ranks: 2 },
  { id: 'kite', ranks: 2 },
  { id: 'matador', ranks: 2 },
  { id: 'icicle', ranks: 2 },
  { id: 'jar', ranks: 2 },
  { id: 'rubber', ranks: 1 },
  { id: 'solder', ranks: 1 },
  { id: 'glass', ranks: 2 },
  { id: 'magnet', ranks: 2, when },
  { id: 'garland', ranks: 2, when },
  { id: 'bumper', ranks: 2, when },
  { id: 'firefly', ranks: 2, when },
  { id: 'mallet', ranks: 1, when },
  { id: 'phantom', ranks: 1, when, rare: true },
  { id: 'aerial', ranks: 1, when, rare: true },
  { id: 'skates', ranks: 1, when, rare: true },
  { id: 'thunderbolt', ranks: 1, when, rare: true },
] as const satisfies readonly Offer[];

export type TipId = (typeof TIPS)[number]['id'];

export const tip = rankOf<TipId>;

/** What two tips make together. */
export const PAIRS = {
  chainLightning: ['magnet', 'filament'],
  pinata: ['mallet', 'matador'],
  swarm: ['firefly', 'brush'],
  iceBubble: ['icicle', 'bumper'],
  jackpot: ['penny', 'garland'],
  frostBolt: ['tuning-fork', 'icicle'],
} as const satisfies Record<string, readonly [TipId, TipId]>;

export const paired = (state: WireState, pair: keyof typeof PAIRS): boolean =>
  PAIRS[pair].every((id) => tip(state, id) > 0) && when(state.tuning);

export const firefliesOf = (state: WireState): number => tip(state, 'firefly') + (paired(state, 'swarm') ? 2 : 0);

/** The rod swells by this share for each step of the multiplier. */
const SWELL = 0.09;

export const radiusOf = (state: WireState): number =>
  state.tuning.tipRadius * (tip(state, 'needle') ? 2 / 3 : 1) * (1 + SWELL * (state.multiplier - 1));

/** Sparks cross a gap this wide. */
export const sparkPxOf = (state: WireState): number => 22 + 8 * tip(state, 'brush');

export const topMultiplierOf = (state: WireState): number => 4 + 2 * tip(state, 'dice');

export const mostFusesOf = (state: WireState): number => Math.max(1, state.tuning.fuses - tip(state, 'glass'));

/** The surge never falls further behind than this. */
export const leadPxOf = (state: WireState): number => (tip(state, 'kite') ? 290 : 345);

export const surgeSpeedOf = (state: WireState): number =>
  state.tuning.surgeSpeed *
  (1 + hardshipOf(state)) *
  (1 - welcomeOf(state) / 2) *
  (1 + 0.05 * tip(state, 'rubber')) *
  (inSetPiece(state) ? (rideOf(state).setPiece?.chase ?? 1) : 1);

export const beatsPerTickOf = (state: WireState): number =>
  (state.tuning.rideSpeed / 100) * (1 + Math.min(0.5, hardshipOf(state)) / 2) * (1 + 0.12 * tip(state, 'matador'));

/** What slipping past the next post would raise the multiplier to. */
export const passedMultiplier = (state: WireState): number =>
  Math.min(topMultiplierOf(state), state.multiplier + 1 + tip(state, 'dice'));
