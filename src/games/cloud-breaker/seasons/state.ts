import type { EncoreState } from '../../../sim/encore';
import type { Point } from '../../../sim/maths';
import type { Emit } from '../../../sim/rules';
import type { Steered } from '../../../sim/steering';
import type { Knob } from './tuning';

export const ROOF_Y = 112;
export const PUFF_RADIUS = 21;
export const GIANT_RADIUS = 60;

/** A small cloud. `x` and `y` are its middle. */
export interface Puff extends Point {
  kind: 'fair' | 'rain' | 'thunder' | 'hail' | 'ice';
  /** Its place in the sky's picture, before that sinks and sways. Round a giant, it is measured from the giant's middle. */
  homeX: number;
  homeY: number;
  hitsLeft: number;
  hitAt: number;
  bornAt: number;
}

export interface Giant extends Point {
  hits: number;
  hitsLeft: number;
  hitAt: number;
  attackAt: number;
  attacks: number;
}

/** The ladybird, or a pea, which may be let fall. */
export interface Ball extends Point {
  pea: boolean;
  fromX: number;
  fromY: number;
  /** Its heading, of length 1. */
  dx: number;
  dy: number;
  /** It was smashed, and is fast until it next meets the leaf. */
  hot: boolean;
  /** How many more clouds it will go through. */
  pierce: number;
  /** It has met a side wall since it left the leaf. */
  banked: boolean;
  /** It last met the leaf's heart, and not a tip. */
  sweet: boolean;
  returnedAt: number;
}

/** What falls towards the leaf, or, as a pip, flies up from it. */
export interface Drop extends Point {
  kind: 'rain' | 'gold' | 'hail' | 'pip';
  dx: number;
  dy: number;
}

export interface Bolt {
  x: number;
  strikesAt: number;
}

export interface Leaf extends Steered {
  fromX: number;
  width: number;
  /** For how long keys or stick have pushed it one way, signed by that way. */
  pushTicks: number;
  touchedAt: number;
  flickedAt: number;
  /** A flick under a near ladybird has not met it yet, and curls the leaf unless it does. */
  committed: boolean;
  chilledUntil: number;
}

/** How the game plays in this sky, with the seeds that are planted. */
export interface Traits {
  leafPx: number;
  ballPx: number;
  smashScale: number;
  pierce: number;
  /** How far from the leaf's middle its heart reaches, as a share of its width. */
  heartShare: number;
  flickTicks: number;
  rainPxPerTick: number;
  topMultiplier: number;
  topHeat: number;
  dayTicks: number;
}

export interface SeasonsState extends EncoreState<Knob> {
  traits: Traits;
  tick: number;
  /** Ticks of this sky's day that have gone. */
  dayTick: number;
  phase: 'serving' | 'playing' | 'burning' | 'cleared' | 'dusk';
  /** The tick at which the phase began, or the run was lost. */
  phaseAt: number;
  puffs: Puff[];
  giant: Giant | null;
  ladybird: Ball;
  peas: Ball[];
  drops: Drop[];
  bolts: Bolt[];
  leaf: Leaf;
  speedPxPerTick: number;
  /** From −1, blowing left, to 1, and more in a gust. */
  wind: number;
  gustUntil: number;
  /** Builds with each flower, until the garden shoots a pip at the sky. */
  pollen: number;
  /** Caught rain. It grows the flowers, which are the multiplier. */
  water: number;
  lives: number;
  nets: number;
  /** Smashes since a plain return or a fall. Each makes the ladybird faster, and everything richer. */
  heat: number;
  /** What the latest flurry of catches came to. */
  haul: { points: number; daring: boolean; at: number };
  /** What the daylight left in the sky just cleared was worth. */
  bonus: number;
  lostTo: 'fall' | 'lightning' | null;

  skies: number;
  bursts: number;
  caught: number;
  daring: number;
  smashes: number;
  bestMultiplier: number;
}

export type SeasonsCue =
  | 'sky'
  | 'planted'
  | 'serve'
  | 'wall'
  | 'leaf'
  | 'flick'
  | 'curl'
  | 'smash'
  | 'tip'
  | 'cooled'
  | 'hit'
  | 'burst'
  | 'blast'
  | 'burn'
  | 'rain'
  | 'gold'
  | 'daring'
  | 'splash'
  | 'pip'
  | 'chilled'
  | 'bloom'
  | 'charge'
  | 'strike'
  | 'net'
  | 'lost'
  | 'life'
  | 'scorch'
  | 'gust'
  | 'freeze'
  | 'giantHit'
  | 'giantDown'
  | 'cleared'
  | 'dusk';

export type SeasonsEmit = Emit<SeasonsCue>;

/** Only the place of a thing, for a cue. */
export const at = ({ x, y }: Point): Point => ({ x, y });

export function enter(state: SeasonsState, phase: SeasonsState['phase']): void {
  state.phase = phase;
  state.phaseAt = state.tick;
}
