import { stageFinder, type Progress } from '../../../sim/encore';
import type { Content } from '../../../sim/tuning';
import type { HazardKind } from './state';
import type { Knob } from './tuning';

export type Feature = HazardKind | 'fork' | 'bend';

export interface RidePlan extends Content {
  id: string;
  /** What lies between one post and the next, after a bend or two. The seed orders all but the set piece's. */
  legs: readonly (readonly Feature[])[];
  /** How far a bend swings, as a share of its length. */
  sway: number;
  /** It follows the other legs. In a chase the surge runs faster by `chase`. */
  setPiece?: { id: 'bigWheel' | 'runaway' | 'overload'; legs: readonly (readonly Feature[])[]; chase: number };
}

export const RIDES = [
  { id: 'helter', sway: 0.36, legs: [['bend'], ['fork'], ['bend'], ['fork'], ['bend']] },
  { id: 'dodgems', sway: 0.36, legs: [['car'], ['fork'], ['car'], ['car', 'car'], ['fork']] },
  {
    id: 'windmills',
    sway: 0.4,
    legs: [['bar'], ['fork'], ['bar'], ['fork']],
    setPiece: { id: 'bigWheel', legs: [['wheel', 'bend', 'wheel']], chase: 1 },
  },
  { id: 'teacups', sway: 0.46, legs: [['cups'], ['fork'], ['cups', 'cups'], ['fork'], ['cups']] },
  { id: 'ghosts', sway: 0.42, legs: [['gate'], ['fork'], ['gate', 'gate'], ['fork'], ['gate']] },
  {
    id: 'boats',
    sway: 0.48,
    legs: [['boat'], ['fork'], ['boat', 'boat']],
    setPiece: { id: 'runaway', legs: [['bend', 'bend'], ['fork'], ['bend', 'bend']], chase: 1.8 },
  },
  {
    id: 'mirrors',
    sway: 0.52,
    legs: [['fork', 'fork'], ['arc'], ['fork', 'arc'], ['arc', 'arc'], ['fork']],
  },
  {
    id: 'tower',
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
] as const satisfies readonly RidePlan[];

export type RideId = (typeof RIDES)[number]['id'];

export const rideOf = stageFinder<RidePlan & { id: RideId }>(RIDES);

/** How much harder a ride is than the first. Beyond the first lap it grows on every tuning, so that every run ends. */
export const hardshipOf = ({ tuning, plan, stage }: Progress<Knob>): number =>
  (stage * tuning.hardening + Math.max(0, stage + 1 - plan.length) * 6) / 100;
