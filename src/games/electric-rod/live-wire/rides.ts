import { stageFinder, type Progress, type Stage } from '../../../sim/encore';
import { isDealt as when } from '../../../sim/switches';
import { MOTION_PX, type MotionKind } from './motion';
import type { HazardKind } from './state';
import { knob, type Knob } from './tuning';

export type Feature = HazardKind | 'fork' | 'bend' | 'beads' | 'zigzag' | 'slalom';

type SetPieceId = 'bigWheel' | 'runaway' | 'overload' | 'fullCircle' | 'freeFall' | 'lastPlunge';

export interface RidePlan extends Stage {
  /** What lies between one post and the next, after a bend or two. The seed orders all but the set piece's. */
  legs: readonly (readonly Feature[])[];
  /** How far a bend swings, as a share of its length. */
  sway: number;
  /** It follows the other legs. In a chase the surge runs faster by `chase`. */
  setPiece?: { id: SetPieceId; legs: readonly (readonly Feature[])[]; chase: number };
  /** How it moves the wire, and how strongly: at first, and in its set piece. */
  moves?: readonly [kind: MotionKind, share: number, setPieceShare?: number];
}

export const RIDES = [
  { id: 'helter', band: 0, sway: 0.36, legs: [['bend'], ['fork'], ['bend'], ['fork'], ['bend']] },
  { id: 'dodgems', band: 1, sway: 0.36, legs: [['car'], ['fork'], ['car'], ['car', 'car'], ['fork']] },
  {
    id: 'windmills',
    band: 2,
    moves: ['wheel', 0, 0.4],
    sway: 0.4,
    legs: [['bar'], ['fork'], ['bar'], ['fork']],
    setPiece: { id: 'bigWheel', legs: [['wheel', 'bend', 'wheel']], chase: 1 },
  },
  {
    id: 'teacups',
    band: 3,
    moves: ['wheel', 0.4],
    sway: 0.46,
    legs: [['cups'], ['fork'], ['cups', 'cups'], ['fork'], ['cups']],
  },
  { id: 'ghosts', band: 3, sway: 0.42, legs: [['gate'], ['fork'], ['gate', 'gate'], ['fork'], ['gate']] },
  {
    id: 'boats',
    band: 4,
    moves: ['swing', 0.4, 0.6],
    sway: 0.48,
    legs: [['boat'], ['fork'], ['boat', 'boat']],
    setPiece: { id: 'runaway', legs: [['bend', 'bend'], ['fork'], ['bend', 'bend']], chase: 1.8 },
  },
  {
    id: 'mirrors',
    band: 5,
    moves: ['snake', 0.4],
    sway: 0.52,
    legs: [['fork', 'fork'], ['arc'], ['fork', 'arc'], ['arc', 'arc'], ['fork']],
  },
  {
    id: 'tower',
    band: 6,
    moves: ['shuffle', 0, 0.4],
    sway: 0.66,
    legs: [['arc', 'cups'], ['wheel'], ['bar', 'gate']],
    setPiece: {
      id: 'overload',
      legs: [
        ['bend', 'bend', 'car'],
        ['fork', 'bend', 'bend'],
        ['bend', 'arc', 'bend', 'bend', 'bend'],
      ],
      chase: 1.8,
    },
  },
  {
    id: 'gallopers',
    band: 0,
    when,
    moves: ['wheel', 0.6],
    sway: 0.25,
    legs: [['bend'], ['beads'], ['fork'], ['beads']],
  },
  {
    id: 'caterpillar',
    band: 1,
    when,
    moves: ['snake', 1],
    sway: 0.15,
    legs: [['beads'], ['beads', 'beads'], ['fork'], ['car', 'beads']],
  },
  {
    id: 'skyWheel',
    band: 2,
    when,
    moves: ['wheel', 0.9, 1.3],
    sway: 0.2,
    legs: [['slalom'], ['fork'], ['cups']],
    setPiece: { id: 'fullCircle', legs: [['slalom', 'beads', 'slalom']], chase: 1.2 },
  },
  {
    id: 'cakewalk',
    band: 3,
    when,
    moves: ['shuffle', 1],
    sway: 0.2,
    legs: [['zigzag'], ['zigzag', 'gate'], ['fork'], ['zigzag', 'zigzag']],
  },
  {
    id: 'dropTower',
    band: 4,
    when,
    moves: ['drop', 0.9, 1.3],
    sway: 0.36,
    legs: [['slalom'], ['fork'], ['slalom', 'beads'], ['zigzag']],
    setPiece: {
      id: 'freeFall',
      legs: [
        ['slalom', 'bend', 'slalom'],
        ['beads', 'bend', 'slalom'],
      ],
      chase: 1.8,
    },
  },
  {
    id: 'pirates',
    band: 5,
    when,
    moves: ['swing', 1.2],
    sway: 0.2,
    legs: [['slalom'], ['fork'], ['boat'], ['slalom', 'arc'], ['beads']],
  },
  {
    id: 'dipper',
    band: 6,
    when,
    moves: ['dipper', 0.9, 1.3],
    sway: 0.4,
    legs: [['slalom'], ['fork'], ['zigzag', 'beads']],
    setPiece: {
      id: 'lastPlunge',
      legs: [
        ['zigzag', 'slalom'],
        ['fork', 'bend'],
        ['beads', 'zigzag', 'slalom'],
      ],
      chase: 1.7,
    },
  },
] as const satisfies readonly RidePlan[];

export type RideId = (typeof RIDES)[number]['id'];

export const rideOf = stageFinder<RidePlan & { id: RideId }>(RIDES);

/** How far the ride swings its wire before its set piece, or in it. */
export function swingPxOf(run: Progress, inSetPiece: boolean): number {
  const [, share = 0, setPieceShare = share] = rideOf(run).moves ?? [];
  return (MOTION_PX * (inSetPiece ? setPieceShare : share) * knob(run, 'motion')) / 100;
}

const WELCOME_RIDES = 3;

/** The share by which one of the first rides is wider, and its surge slower. */
export const welcomeOf = (run: Progress): number =>
  (knob(run, 'welcome') / 100) * Math.max(0, 1 - run.stage / WELCOME_RIDES);

/** How much harder a ride is than the first. Beyond the first lap it grows on every tuning, so that every run ends. */
export const hardshipOf = ({ tuning, plan, stage }: Progress<Knob>): number =>
  (stage * tuning.hardening + Math.max(0, stage + 1 - plan.length) * 6) / 100;
