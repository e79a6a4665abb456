import { rankOf, type Offer } from '../../../sim/offers';
import { hardshipOf, rideOf } from './rides';
import { inSetPiece, type WireState } from './state';

export const TIPS = [
  {
    id: 'needle',
    title: 'Needle',
    ranks: ['The rod is a third thinner, and the walls of a fork give five times as much.'],
    price: 'Bulbs give a quarter less.',
  },
  { id: 'brush', title: 'Copper Brush', ranks: ['Draw sparks from further off the wall.', 'From further still.'] },
  {
    id: 'tuning-fork',
    title: 'Tuning Fork',
    ranks: ['Cross from one wall to the other for a jolt of charge.', 'The jolt is twice as big.'],
  },
  {
    id: 'southpaw',
    title: 'Southpaw',
    ranks: ['Walls on your left give 80% more.'],
    price: 'Walls on your right give half.',
  },
  {
    id: 'flywheel',
    title: 'Flywheel',
    ranks: ['The faster you climb, the more a wall gives.', 'Speed pays more still.'],
    price: 'Creeping gives less.',
  },
  {
    id: 'coil',
    title: 'Coil',
    ranks: ['An unbroken run along a wall winds up to double charge.', 'It winds up to triple.'],
    price: 'Each run along a wall starts weak.',
  },
  {
    id: 'filament',
    title: 'Filament',
    ranks: ['Bulbs give four times as much.', 'Bulbs give seven times as much.'],
    price: 'Walls give a fifth less.',
  },
  {
    id: 'prism',
    title: 'Prism',
    ranks: ['The last bulb of a fork raises the multiplier, even past its top.'],
    price: 'The rod swells with it.',
  },
  {
    id: 'dice',
    title: 'Loaded Dice',
    ranks: ['Slipping past a post raises the multiplier by two, and its top is two higher.'],
    price: 'The rod swells all the sooner.',
  },
  { id: 'ratchet', title: 'Ratchet', ranks: ['Banking lowers the multiplier by one, and no longer resets it.'] },
  { id: 'penny', title: 'Lucky Penny', ranks: ['Each post that you touch adds 250 charge.', 'Each adds 500.'] },
  {
    id: 'kite',
    title: 'Storm Kite',
    ranks: ['Walls give a fifth more, and double while the surge is close.', 'They give triple then.'],
    price: 'The surge keeps closer.',
  },
  {
    id: 'matador',
    title: 'Matador',
    ranks: ['Getting past a moving thing gives a jolt of charge.', 'The jolt is twice as big.'],
    price: 'The rides run faster.',
  },
  { id: 'icicle', title: 'Icicle', ranks: ['Touching a post freezes the surge for four seconds.', 'For eight.'] },
  {
    id: 'jar',
    title: 'Leyden Jar',
    ranks: ['A post leaves you a fifth of the charge that it banks, and a zap banks half.', 'A zap banks all of it.'],
  },
  {
    id: 'rubber',
    title: 'Rubber Cap',
    ranks: ['The first zap of each ride blows no fuse.'],
    price: 'The surge runs a little faster.',
  },
  { id: 'solder', title: 'Solder', ranks: ['Banking at ×3 or more mends a fuse or, if none is blown, pays 30% more.'] },
  {
    id: 'glass',
    title: 'Glass Bead',
    ranks: ['All that you bank pays 40% more.', 'It pays 80% more, for a second fuse.'],
    price: 'You hold one fuse fewer.',
  },
] as const satisfies readonly Offer[];

export type TipId = (typeof TIPS)[number]['id'];

/** The rank held, or 0. Unlike `rankOf`, it lets no misspelt id compile. */
export const tip = (state: Pick<WireState, 'offers'>, id: TipId): number => rankOf(state, id);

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
  (1 + hardshipOf(state.tuning, state.stage)) *
  (1 + 0.05 * tip(state, 'rubber')) *
  (inSetPiece(state) ? (rideOf(state.stage).setPiece?.chase ?? 1) : 1);

export const beatsPerTickOf = (state: WireState): number =>
  (state.tuning.rideSpeed / 100) *
  (1 + Math.min(0.5, hardshipOf(state.tuning, state.stage)) / 2) *
  (1 + 0.12 * tip(state, 'matador'));

/** What slipping past the next post would raise the multiplier to. */
export const passedMultiplier = (state: WireState): number =>
  Math.min(topMultiplierOf(state), state.multiplier + 1 + tip(state, 'dice'));
