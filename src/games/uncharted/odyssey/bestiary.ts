import type { Monster } from '../monsters';

/** A `snap` is a bite with no rest before it. A `feint` winds up like a bite, but ends in a clamped jaw. */
export type Move = 'bite' | 'snap' | 'feint' | 'rocks' | 'dive' | 'arms' | Swarm;

/** Dangers that come through the lower half of the field: see `sendDangers`. */
export type Swarm = 'crab' | 'fin' | 'wisp' | 'fire';

/** How a kind carries itself. All but `swayPx` are shares of the first monster's. */
export interface Gait {
  size: number;
  swayPx: number;
  swayRate: number;
  /** The length of its wind-up, which sets the fight's rhythm. */
  windup: number;
}

export interface Breed {
  health: number;
  gait?: Gait;
  /** Its moves, round and round. A second list takes over at half health. */
  patterns: readonly [readonly Move[], ...(readonly Move[])[]];
  /** It follows each pattern, where the deck is in play. */
  extra?: Swarm;
  /** What all of its kind share, so that it is known at sight. */
  looks?: Partial<Monster>;
  /** Only a sea's last monster has a name that is always the same. */
  beast?: Monster;
}

const beast = (name: string, title: string, looks: Partial<Monster>): Monster => ({
  name: [name],
  title,
  kind: 'monarch',
  eyes: 2,
  eyeSize: 28,
  top: 'bare',
  hornLength: 40,
  tentacles: 6,
  teeth: 5,
  skin: 0,
  iris: 0,
  quirk: 0,
  ...looks,
});

const breeds = {
  biter: { health: 50, patterns: [['bite']] },
  snapper: {
    looks: { skin: 2, top: 'spikes', teeth: 5 },
    health: 60,
    gait: { size: 0.8, swayPx: 110, swayRate: 1.2, windup: 0.8 },
    extra: 'fin',
    patterns: [['bite', 'snap']],
  },
  thrower: {
    looks: { skin: 0, top: 'horns' },
    health: 50,
    gait: { size: 1, swayPx: 16, swayRate: 1, windup: 1.1 },
    patterns: [['bite', 'rocks']],
  },
  diver: {
    looks: { skin: 3, top: 'bare' },
    health: 50,
    gait: { size: 0.88, swayPx: 30, swayRate: 1.6, windup: 0.9 },
    patterns: [['bite', 'dive', 'snap']],
  },
  guard: {
    looks: { skin: 7 },
    health: 42,
    gait: { size: 1.12, swayPx: 70, swayRate: 0.5, windup: 1.35 },
    extra: 'crab',
    patterns: [['bite']],
  },
  trickster: {
    looks: { skin: 1, top: 'bare' },
    health: 56,
    gait: { size: 0.9, swayPx: 90, swayRate: 1.4, windup: 1 },
    extra: 'wisp',
    patterns: [['bite', 'feint', 'snap', 'feint', 'bite']],
  },
  elder: {
    looks: { skin: 6, kind: 'monarch' },
    health: 80,
    gait: { size: 1.1, swayPx: 44, swayRate: 0.8, windup: 1 },
    patterns: [['bite', 'rocks', 'bite', 'snap', 'feint', 'dive', 'snap']],
  },
  kraken: {
    health: 120,
    patterns: [
      ['bite', 'arms', 'bite'],
      ['arms', 'bite', 'snap', 'rocks'],
    ],
    beast: beast('Kraken', 'hundredArms', { eyes: 1, eyeSize: 46, skin: 4, quirk: 11 }),
  },
  leviathan: {
    health: 130,
    extra: 'fin',
    patterns: [
      ['dive', 'snap', 'rocks', 'bite', 'snap'],
      ['dive', 'snap', 'dive', 'snap', 'snap', 'rocks', 'feint'],
    ],
    beast: beast('Leviathan', 'iceBreaker', { top: 'spikes', tentacles: 0, skin: 5, iris: 1, quirk: 23 }),
  },
  charybdis: {
    health: 260,
    extra: 'fire',
    patterns: [
      ['bite', 'feint', 'snap', 'arms', 'bite', 'rocks'],
      ['arms', 'bite', 'snap', 'snap', 'rocks', 'feint', 'dive', 'snap'],
    ],
    beast: beast('Charybdis', 'drinkerSeas', { eyes: 3, eyeSize: 24, top: 'horns', skin: 1, iris: 1, quirk: 5 }),
  },
  karkinos: {
    health: 110,
    gait: { size: 0.86, swayPx: 110, swayRate: 1.3, windup: 1.1 },
    patterns: [
      ['bite', 'crab', 'bite'],
      ['crab', 'bite', 'snap', 'crab', 'rocks'],
    ],
    beast: beast('Karkinos', 'shipCutter', { eyes: 2, eyeSize: 20, tentacles: 0, skin: 2, quirk: 31 }),
  },
  siren: {
    health: 130,
    gait: { size: 0.8, swayPx: 30, swayRate: 0.7, windup: 0.9 },
    patterns: [
      ['wisp', 'feint', 'bite', 'dive', 'snap'],
      ['wisp', 'feint', 'snap', 'feint', 'bite', 'fin'],
    ],
    beast: beast('Siren', 'lastSong', { eyeSize: 34, tentacles: 0, teeth: 3, skin: 3, iris: 1, quirk: 41 }),
  },
  hydra: {
    health: 240,
    gait: { size: 0.78, swayPx: 24, swayRate: 1, windup: 0.95 },
    patterns: [
      ['bite', 'fire', 'dive', 'snap', 'snap'],
      ['dive', 'snap', 'fire', 'dive', 'snap', 'snap', 'crab'],
    ],
    beast: beast('Hydra', 'threeHeads', { top: 'spikes', tentacles: 0, skin: 0, iris: 1, quirk: 47 }),
  },
} satisfies Record<string, Breed>;

export type BreedId = keyof typeof breeds;
export const BREEDS: Readonly<Record<BreedId, Breed>> = breeds;

const PLAIN_GAIT: Gait = { size: 1, swayPx: 56, swayRate: 1, windup: 1 };

export const gaitOf = (breed: BreedId): Gait => BREEDS[breed].gait ?? PLAIN_GAIT;

export const isBreed = (id: string): id is BreedId => Object.hasOwn(BREEDS, id);
