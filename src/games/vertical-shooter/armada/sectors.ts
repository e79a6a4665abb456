import { type Progress, stageFinder } from '../../../sim/encore';
import { createRandom, randomChance, randomInt } from '../../../sim/random';
import type { Content } from '../../../sim/tuning';
import type { Flight, GunId, Kind } from './fleet';
import type { Squad } from './state';

type Sortie = readonly [Kind, Flight, count: number];

export interface Sector extends Content {
  id: 'homeOrbit' | 'belt' | 'emberNebula' | 'ionReef' | 'armada';
  /** The first is the sector's own, and opens it. */
  sorties: readonly [Sortie, ...Sortie[]];
  boss: {
    id: 'picket' | 'crusher' | 'emberMoth' | 'trident' | 'leviathan';
    gun: GunId;
    swayPx: number;
    /** The sector's own ships escort it, as many as make a patrol. */
    flagship?: boolean;
    /** Each is a mirrored pair: its place from the core, and its gun. */
    turrets: readonly (readonly [x: number, y: number, GunId])[];
  };
}

export const SECTORS: readonly [Sector, ...Sector[]] = [
  {
    id: 'homeOrbit',
    sorties: [
      ['drone', 'vee', 5],
      ['drone', 'snake', 6],
      ['drone', 'swoop', 6],
      ['diver', 'dive', 4],
      ['aimer', 'post', 3],
    ],
    boss: { id: 'picket', gun: 'fan', swayPx: 100, turrets: [[92, 14, 'trident']] },
  },
  {
    id: 'belt',
    sorties: [
      ['rock', 'drift', 4],
      ['rock', 'drift', 5],
      ['aimer', 'swoop', 5],
      ['gunship', 'post', 2],
      ['drone', 'wheel', 7],
      ['diver', 'dive', 5],
    ],
    boss: {
      id: 'crusher',
      gun: 'ring',
      swayPx: 80,
      turrets: [
        [74, 66, 'snipe'],
        [128, -4, 'fan'],
      ],
    },
  },
  {
    id: 'emberNebula',
    sorties: [
      ['mine', 'drift', 4],
      ['mine', 'wheel', 5],
      ['drone', 'snake', 8],
      ['aimer', 'vee', 5],
      ['diver', 'dive', 6],
      ['gunship', 'post', 3],
    ],
    boss: {
      id: 'emberMoth',
      gun: 'spiral',
      swayPx: 70,
      turrets: [
        [80, 56, 'trident'],
        [138, -34, 'burst'],
      ],
    },
  },
  {
    id: 'ionReef',
    sorties: [
      ['lancer', 'post', 3],
      ['lancer', 'post', 4],
      ['aimer', 'wheel', 6],
      ['drone', 'swoop', 8],
      ['rock', 'drift', 4],
      ['gunship', 'vee', 3],
    ],
    boss: {
      id: 'trident',
      gun: 'bloom',
      swayPx: 60,
      turrets: [
        [72, -8, 'trident'],
        [136, 50, 'beam'],
      ],
    },
  },
  {
    id: 'armada',
    sorties: [
      ['spinner', 'post', 2],
      ['aimer', 'snake', 7],
      ['lancer', 'post', 3],
      ['gunship', 'vee', 5],
      ['diver', 'dive', 7],
      ['mine', 'wheel', 6],
      ['drone', 'swoop', 9],
    ],
    boss: {
      id: 'leviathan',
      gun: 'bloom',
      swayPx: 40,
      flagship: true,
      turrets: [
        [68, 70, 'trident'],
        [120, 22, 'fan'],
        [172, -30, 'beam'],
      ],
    },
  },
];

/** Each sector is a patrol and then a boss. */
export const STAGES = SECTORS.flatMap((sector, index) => [false, true].map((isBoss) => ({ ...sector, index, isBoss })));
const PATROL_SQUADS = 12;
const ESCORTS: readonly [Sortie, ...Sortie[]] = [
  ['drone', 'swoop', 5],
  ['drone', 'snake', 5],
  ['diver', 'dive', 3],
];

export const sectorOf = stageFinder(STAGES);
export const isBossStage = (run: Progress): boolean => sectorOf(run).isBoss;

/** Sorties come as from a shuffled pack, so that every seed meets about as many of each. */
export function dealStage(state: Progress): Squad[] {
  const { seed, plan, stage } = state;
  const random = createRandom(seed, `stage ${stage}`);
  const { sorties, boss } = sectorOf(state);
  const squad = ([kind, flight, count]: Sortie): Squad => ({
    kind,
    flight,
    count,
    x: randomInt(random, 150, 330),
    side: randomChance(random, 0.5) ? 1 : -1,
  });
  const [source, total] =
    isBossStage(state) && !boss.flagship ? [ESCORTS, 4] : [sorties, PATROL_SQUADS + Math.min(stage, plan.length)];
  const squads = [squad(isBossStage(state) ? ['core', 'boss', 1 + boss.turrets.length * 2] : sorties[0])];
  const pack: Sortie[] = [];
  while (squads.length < total) {
    if (pack.length === 0) pack.push(...source);
    squads.push(...pack.splice(randomInt(random, 0, pack.length - 1), 1).map(squad));
  }
  return squads;
}
