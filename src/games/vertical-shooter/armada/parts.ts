import type { EncoreState } from '../../../sim/encore';
import { rankOf, type Offer } from '../../../sim/offers';
import { hasMoreOffers as when } from '../../../sim/switches';
import type { ArmadaState, Traits } from './state';
import { knob, type Knob } from './tuning';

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
  { id: 'wingmen', ranks: 2, when },
  { id: 'mines', ranks: 2, when },
  { id: 'shrapnel', ranks: 2, when },
  { id: 'frost', ranks: 1, when },
  { id: 'bubble', ranks: 1, when },
  { id: 'tinker', ranks: 2, when },
  { id: 'sunbeam', ranks: 1, when, rare: true },
  { id: 'twin', ranks: 1, when, rare: true },
  { id: 'midas', ranks: 1, when, rare: true },
  { id: 'hole', ranks: 1, when, rare: true },
] as const satisfies readonly Offer[];

export type PartId = (typeof PARTS)[number]['id'];

export const part = rankOf<PartId>;

/** What two parts make together. */
export const PAIRS = {
  wingLances: ['wings', 'lance'],
  wingmenSeekers: ['wingmen', 'seekers'],
  sparkingBlades: ['blades', 'arc'],
  clusterMines: ['mines', 'shrapnel'],
  freezingShots: ['frost', 'scatter'],
  burstingBubble: ['bubble', 'fuse'],
} as const satisfies Record<string, readonly [PartId, PartId]>;

export const paired = (state: ArmadaState, pair: keyof typeof PAIRS): boolean =>
  part(state, PAIRS[pair][0]) > 0 && part(state, PAIRS[pair][1]) > 0 && when(state.tuning);

export const traitsOf = (state: EncoreState<Knob>): Traits => ({
  hull: Math.max(1, state.tuning.hull + 2 * part(state, 'plating') - part(state, 'reactor')),
  radius: 4 + 2 * part(state, 'plating'),
  grazePx: part(state, 'vanes') ? 52 : 38,
  pullPx: part(state, 'tractor') ? 260 : 90,
  novaPx: part(state, 'fuse') ? 300 : 860,
  // It rises with each stage, so that there is always a step left to climb.
  topMultiplier:
    Math.min(knob(state, 'topMultiplier'), 6 + state.stage) +
    Math.ceil(knob(state, 'topMultiplier') / 5) * part(state, 'reactor'),
});

/** A kill with an enemy's edge within this of the ship drops gold, and within twice this, silver. */
export const goldPx = (state: ArmadaState): number => state.tuning.goldRing + 25 * part(state, 'tractor');
