import { pointAt } from '../../../../sim/input';
import { sin } from '../../../../sim/maths';
import type { Strategies } from '../../../strategies';
import { pilot } from '../bot';
import { canBeHit } from '../damage';
import type { PartId } from '../parts';
import { FIELD, MIDDLE_X, type ArmadaState } from '../state';

const plans: Record<string, PartId[]> = {
  prospector: ['refinery', 'ram', 'failsafe', 'vanes', 'tractor', 'lance', 'seekers', 'lure', 'wings'],
  grazer: ['vanes', 'failsafe', 'fuse', 'refinery', 'lance', 'seekers', 'wings', 'reactor', 'blades'],
  hoarder: ['capacitor', 'failsafe', 'ram', 'seekers', 'lance', 'wings', 'reactor', 'arc', 'blades'],
};

export const strategies: Strategies<ArmadaState> = {
  neverBets: (state, person) => pilot(state, 'none', person),
  allBets: (state, person) => pilot(state, 'all', person),
  plans,
  lazy: { 'sweeping along the bottom edge': ({ tick }) => pointAt(MIDDLE_X + 200 * sin(tick / 45), FIELD.height) },
  stage: ({ stage }) => stage,
  dealt: ({ squads }) => JSON.stringify(squads),
  busy: ({ enemies, shots, salvage }) => enemies.some(canBeHit) || shots.length + salvage.length > 0,
  waitsForLast: ({ squads, enemies }) => squads.length === 0 && enemies.length > 0 && !enemies.some(canBeHit),
};
