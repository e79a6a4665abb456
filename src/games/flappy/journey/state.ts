import type { EncoreState } from '../../../sim/encore';
import type { Emit } from '../../../sim/rules';
import type { Knob } from './tuning';

export const FIELD = { width: 480, height: 800 };
export const GROUND_Y = 720;
/** Where the bird is drawn. In the rules, `x` is the way flown into the land. */
export const BIRD_X = 140;
export const GIANT_X = 385;
export const PERCH_Y = 400;
export const PILLAR_WIDTH = 56;

export interface Gap {
  y: number;
  height: number;
}

/** Pillars with one gap, or a fork with two, the upper first. `x` is its middle. */
export interface Gate {
  kind: 'gate';
  x: number;
  width: number;
  gaps: Gap[];
  motion: 'still' | 'slide' | 'bite';
  radians: number;
  shaved: boolean;
  /** A ring was threaded in it. */
  threaded: boolean;
  /** Hit or smashed: it is no longer in the way. */
  broken: boolean;
  done: boolean;
}

export interface Pickup {
  kind: 'seed' | 'ring' | 'gold' | 'chick';
  x: number;
  y: number;
  /** It hangs in a sliding gate, and moves with it. */
  slideRadians: number | null;
  /** A Parrot's copy, which is not copied again. */
  echo?: boolean;
  taken: boolean;
  done: boolean;
}

/** A thermal lifts spread wings. A gust presses down on any. `x` is its middle. */
export interface Wind {
  kind: 'thermal' | 'gust';
  x: number;
  width: number;
}

/** Something round to keep clear of. A hawk's or a bolt's `y` follows the bird's until it is `aimed`. */
export interface Hazard {
  kind: 'lantern' | 'hawk' | 'bolt' | 'balloon' | 'sail' | 'stone' | 'ember';
  x: number;
  y: number;
  radians: number;
  aimed: boolean;
  shaved: boolean;
  broken: boolean;
  done: boolean;
}

export type Thing = Gate | Pickup | Wind | Hazard;

/** How the bird flies in this land, with the feathers that it holds. */
export interface Traits {
  radius: number;
  speedPxPerTick: number;
  flapPxPerTick: number;
  sinkPxPerTick: number;
  /** Added to every gap's height. */
  gapPx: number;
  shavePx: number;
  ringPx: number;
  seedPx: number;
  topMultiplier: number;
  mostChicks: number;
}

export interface Crash {
  into: 'pillar' | 'ground' | Hazard['kind'];
  /** The point that was touched, in the field. */
  x: number;
  y: number;
}

export interface JourneyState extends EncoreState<Knob> {
  traits: Traits;
  phase: 'perched' | 'flying' | 'landing' | 'roosting';
  /** Ticks in this phase, or since the outcome. */
  phaseTicks: number;
  tick: number;
  /** What is left of the land, in the order met. */
  things: Thing[];
  /** Where the land's set piece begins, if it has one. */
  setPieceX: number | null;
  roostX: number;
  /** In a duel: the rings that its giant can still take, of how many, and where and when it was last struck. */
  giant: { left: number; full: number; y: number; struckAt: number } | null;
  /** How far thorns have narrowed every gap, and how far they are growing. */
  thornPx: number;
  thornsWantedPx: number;

  x: number;
  y: number;
  lastX: number;
  lastY: number;
  /** The next tick's movement, wind apart; negative is up. */
  fallPxPerTick: number;
  flappedAt: number;
  /** The press of the last flap is still held. */
  spread: boolean;
  /** The bird's height every `TRAIL_STEP_PX` of the way behind it, the latest first. The chicks fly along it. */
  trail: number[];

  chicks: number;
  /** Chicks that have hopped into this roost. */
  counted: number;
  /** Rings and shaves build it, and it sets the multiplier. */
  flow: number;
  /** Rings since one was missed or a murmuration began. */
  streak: number;
  /** Nothing harms the bird before this tick. */
  safeUntil: number;
  /** It smashes what it meets before this tick. */
  swarmUntil: number;
  pecks: number;
  rebirths: number;
  /** Seeds in the Pelican's pouch. */
  pouch: number;
  crash: Crash | null;

  lands: number;
  rings: number;
  golds: number;
  shaves: number;
  chicksHome: number;
  bestMultiplier: number;
  hits: number;
}

export type JourneyCue =
  | 'flap'
  | 'land'
  | 'setPiece'
  | 'giantHit'
  | 'giantDown'
  | 'thorns'
  | 'gate'
  | 'seed'
  | 'ring'
  | 'gold'
  | 'chick'
  | 'shave'
  | 'multiplier'
  | 'faded'
  | 'screech'
  | 'swarm'
  | 'smash'
  | 'bounce'
  | 'hit'
  | 'reborn'
  | 'crash'
  | 'grub'
  | 'home';

export type JourneyEmit = Emit<JourneyCue>;

export const TRAIL_STEP_PX = 6;

/** Where the bird is in the field, for a cue. */
export const atBird = ({ y }: JourneyState) => ({ x: BIRD_X, y });

export const inSetPiece = ({ x, setPieceX, phase }: JourneyState): boolean =>
  phase === 'flying' && setPieceX !== null && x >= setPieceX;

export const isSwarming = ({ tick, swarmUntil }: JourneyState): boolean => tick < swarmUntil;

export const isGliding = ({ spread, fallPxPerTick }: JourneyState): boolean => spread && fallPxPerTick > 0;
