import type { EncoreState } from '../../../sim/encore';
import { rankOf, type Offer } from '../../../sim/offers';
import type { ArmadaState, Traits } from './state';
import type { Knob } from './tuning';

export const PARTS = [
  { id: 'wings', ranks: 2 },
  { id: 'scatter', ranks: 2 },
  { id: 'lance', ranks: 2 },
  { id: 'seekers', ranks: 2 },
  { id: 'broadside', ranks: 2 },
  { id: 'blades', ranks: 2 },
  { id: 'arc', ranks: 2 },
  { id: 'ram', ranks: 2 },
  { id: 'tractor', ranks: 1 },
  { id: 'refinery', ranks: 2 },
  { id: 'lure', ranks: 2 },
  { id: 'vanes', ranks: 2 },
  { id: 'capacitor', ranks: 2 },
  { id: 'fuse', ranks: 1 },
  { id: 'failsafe', ranks: 1 },
  { id: 'plating', ranks: 2 },
  { id: 'reactor', ranks: 2 },
] as const satisfies readonly Offer[];

export type PartId = (typeof PARTS)[number]['id'];

export const part = rankOf<PartId>;

export const traitsOf = (state: EncoreState<Knob>): Traits => ({
  hull: Math.max(1, state.tuning.hull + 2 * part(state, 'plating') - part(state, 'reactor')),
  radius: 4 + 2 * part(state, 'plating'),
  grazePx: part(state, 'vanes') ? 52 : 38,
  pullPx: part(state, 'tractor') ? 260 : 90,
  novaPx: part(state, 'fuse') ? 300 : 860,
  // It rises with each stage, so that there is always a step left to climb.
  topMultiplier: Math.min(20, 6 + state.stage) + 4 * part(state, 'reactor'),
});

/** A kill with an enemy's edge within this of the ship drops gold, and within twice this, silver. */
export const goldPx = (state: ArmadaState): number => state.tuning.goldRing + 25 * part(state, 'tractor');
