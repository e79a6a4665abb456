import { stageFinder, type Progress, type Stage } from '../../../sim/encore';
import { createRandom, randomChance, randomInt } from '../../../sim/random';
import { isDealt } from '../../../sim/switches';
import { BOSSES, NO_TRICK, type BossId, type Trick } from './bosses';
import type { Flight, Kind } from './fleet';
import type { Squad } from './state';
import { knob } from './tuning';

type Sortie = readonly [Kind, Flight, count: number];

/** What flies in each sector. The first is the sector's own, and opens it. */
// prettier-ignore
const SORTIES = {
  homeOrbit: [['drone', 'vee', 5], ['drone', 'snake', 6], ['drone', 'swoop', 6], ['diver', 'dive', 4], ['aimer', 'post', 3]],
  lanes: [['courier', 'cross', 4], ['drone', 'vee', 5], ['drone', 'spiral', 6], ['diver', 'dive', 4], ['aimer', 'cross', 3]],
  belt: [['rock', 'drift', 4], ['rock', 'drift', 5], ['aimer', 'swoop', 5], ['gunship', 'post', 2], ['drone', 'wheel', 7], ['diver', 'dive', 5]],
  cometTrail: [['comet', 'streak', 4], ['comet', 'streak', 5], ['aimer', 'vee', 5], ['gunship', 'post', 2], ['drone', 'snake', 7], ['courier', 'swoop', 3]],
  emberNebula: [['mine', 'drift', 4], ['mine', 'wheel', 5], ['drone', 'snake', 8], ['aimer', 'vee', 5], ['diver', 'dive', 6], ['gunship', 'post', 3]],
  jellyDrift: [['jelly', 'pulse', 4], ['jelly', 'wheel', 5], ['drone', 'spiral', 8], ['aimer', 'cross', 5], ['diver', 'dive', 6], ['mine', 'pulse', 4]],
  ionReef: [['lancer', 'post', 3], ['lancer', 'post', 4], ['aimer', 'wheel', 6], ['drone', 'swoop', 8], ['rock', 'drift', 4], ['gunship', 'vee', 3]],
  graveyard: [['wraith', 'loop', 4], ['wraith', 'vee', 5], ['lancer', 'post', 3], ['drone', 'loop', 7], ['rock', 'drift', 4], ['gunship', 'cross', 3]],
  armada: [['spinner', 'post', 2], ['aimer', 'snake', 7], ['lancer', 'post', 3], ['gunship', 'vee', 5], ['diver', 'dive', 7], ['mine', 'wheel', 6], ['drone', 'swoop', 9]],
  darkStar: [['hornet', 'spiral', 4], ['aimer', 'spiral', 7], ['hornet', 'post', 3], ['comet', 'streak', 6], ['gunship', 'vee', 5], ['wraith', 'loop', 5], ['drone', 'swoop', 9]],
} as const satisfies Record<string, readonly Sortie[]>;

export type SectorId = keyof typeof SORTIES;

/** A run is five sectors, each a patrol and then a boss. Each pair here is a band, whose second is only ever dealt. */
// prettier-ignore
const BANDS: readonly (readonly [SectorId, SectorId] | readonly [BossId, BossId])[] = [
  ['homeOrbit', 'lanes'], ['picket', 'carousel'],
  ['belt', 'cometTrail'], ['crusher', 'hive'],
  ['emberNebula', 'jellyDrift'], ['emberMoth', 'serpent'],
  ['ionReef', 'graveyard'], ['trident', 'manta'],
  ['armada', 'darkStar'], ['leviathan', 'maw'],
];

export const STAGES: readonly Stage[] = BANDS.flatMap(([first, second], band) => [
  { id: first, band },
  { id: second, band, when: isDealt },
]);
const PATROL_SQUADS = 12;
const ESCORTS: readonly [Sortie, ...Sortie[]] = [
  ['drone', 'swoop', 5],
  ['drone', 'snake', 5],
  ['diver', 'dive', 3],
];

const stageOf = stageFinder(STAGES);
export const isBossStage = (run: Progress, stage = run.stage): boolean => stage % 2 === 1;
export const sectorOf = (run: Progress, stage = run.stage): SectorId => stageOf(run, stage & ~1).id as SectorId;
export const bossOf = (run: Progress, stage = run.stage): BossId => stageOf(run, stage | 1).id as BossId;
export const trickOf = (run: Progress): Trick => (knob(run, 'bossTricks') ? BOSSES[bossOf(run)].trick : NO_TRICK);

/** Sorties come as from a shuffled pack, so that every seed meets about as many of each. */
export function dealStage(state: Progress): Squad[] {
  const { seed, plan, stage } = state;
  const random = createRandom(seed, `stage ${stage}`);
  const [sorties, boss] = [SORTIES[sectorOf(state)], BOSSES[bossOf(state)]];
  const escorts = trickOf(state).guard === 'escorts' ? 8 : 4;
  const squad = ([kind, flight, count]: Sortie): Squad => ({
    kind,
    flight,
    count,
    x: randomInt(random, 150, 330),
    side: randomChance(random, 0.5) ? 1 : -1,
  });
  const [source, total] =
    isBossStage(state) && !boss.flagship ? [ESCORTS, escorts] : [sorties, PATROL_SQUADS + Math.min(stage, plan.length)];
  const squads = [squad(isBossStage(state) ? ['core', 'boss', 1 + boss.turrets.length * 2] : sorties[0])];
  const pack: Sortie[] = [];
  while (squads.length < total) {
    if (pack.length === 0) pack.push(...source);
    squads.push(...pack.splice(randomInt(random, 0, pack.length - 1), 1).map(squad));
  }
  return squads;
}
