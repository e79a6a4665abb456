import { TAU } from '../../../sim/maths';

export interface Gun {
  reloadTicks: number;
  /** Shots in a volley; none for a beam. */
  count: number;
  /** Radians from one shot to the next. */
  spread: number;
  /** Scales the tuning's shot speed. */
  pace: number;
  aimed?: boolean;
  /** Radians by which each volley is turned from the last. */
  turn?: number;
}

const guns = {
  drop: { reloadTicks: 105, count: 1, spread: 0, pace: 0.9 },
  snipe: { reloadTicks: 100, count: 1, spread: 0, pace: 1.2, aimed: true },
  trident: { reloadTicks: 110, count: 3, spread: 0.34, pace: 1, aimed: true },
  fan: { reloadTicks: 95, count: 5, spread: 0.36, pace: 0.8 },
  ring: { reloadTicks: 130, count: 14, spread: TAU / 14, pace: 0.7, turn: 0.22 },
  burst: { reloadTicks: 210, count: 7, spread: TAU / 7, pace: 0.6, turn: 0.4 },
  spiral: { reloadTicks: 24, count: 3, spread: TAU / 3, pace: 0.7, turn: 0.37 },
  bloom: { reloadTicks: 52, count: 8, spread: TAU / 8, pace: 0.65, turn: -0.27 },
  curtain: { reloadTicks: 140, count: 4, spread: 0.55, pace: 0.55 },
  cross: { reloadTicks: 46, count: 4, spread: TAU / 4, pace: 0.8, turn: 0.5 },
  beam: { reloadTicks: 190, count: 0, spread: 0, pace: 0 },
} satisfies Record<string, Gun>;

export type Flight =
  | 'vee'
  | 'post'
  | 'snake'
  | 'swoop'
  | 'wheel'
  | 'drift'
  | 'dive'
  | 'cross'
  | 'streak'
  | 'pulse'
  | 'loop'
  | 'spiral'
  | 'boss';

export type GunId = keyof typeof guns;
export const GUNS: Readonly<Record<GunId, Gun>> = guns;

export const BEAM_TICKS = 90;
/** A beam burns for its last ticks, and only warns before them. */
export const BURN_TICKS = 34;
export const BEAM_HALF_PX = 10;

const kinds = {
  drone: { radius: 20, health: 2, points: 10, gun: 'drop' },
  diver: { radius: 19, health: 2, points: 15, gun: null },
  aimer: { radius: 20, health: 3, points: 15, gun: 'snipe' },
  gunship: { radius: 24, health: 8, points: 30, gun: 'fan' },
  rock: { radius: 30, health: 6, points: 15, gun: null },
  mine: { radius: 19, health: 3, points: 20, gun: 'burst' },
  lancer: { radius: 21, health: 5, points: 25, gun: 'beam' },
  spinner: { radius: 26, health: 12, points: 40, gun: 'spiral' },
  courier: { radius: 24, health: 5, points: 20, gun: null },
  comet: { radius: 19, health: 2, points: 20, gun: null },
  jelly: { radius: 23, health: 5, points: 20, gun: 'curtain' },
  wraith: { radius: 21, health: 3, points: 25, gun: 'trident' },
  hornet: { radius: 22, health: 6, points: 30, gun: 'cross' },
  turret: { radius: 25, health: 30, points: 60, gun: null },
  core: { radius: 42, health: 85, points: 200, gun: null },
} as const;

export type Kind = keyof typeof kinds;
export const KINDS: Readonly<Record<Kind, { radius: number; health: number; points: number; gun: GunId | null }>> =
  kinds;

export const isBossPart = ({ kind }: { kind: Kind }): boolean => kind === 'core' || kind === 'turret';

/** A wraith fades for a third of the time, and then nothing touches it. */
export const isFaded = ({ kind, age, slot }: { kind: Kind; age: number; slot: number }): boolean =>
  kind === 'wraith' && (age + slot * 30) % 150 > 100;

/** How far from its middle an enemy is solid to the ship: well inside its drawing. */
export const solidPx = ({ kind }: { kind: Kind }): number => KINDS[kind].radius * 0.7;
