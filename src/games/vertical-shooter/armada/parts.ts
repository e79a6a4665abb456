import { rankOf, type Offer } from '../../../sim/offers';
import type { ArmadaState, Traits } from './state';

export const PARTS = [
  { id: 'wings', title: 'Wing Guns', ranks: ['Two more guns, angled outwards.', 'Four more guns.'] },
  {
    id: 'scatter',
    title: 'Scattergun',
    ranks: ['A fan of five pellets, deadly up close.', 'A fan of seven.'],
    price: 'Your nose gun reaches half as far.',
  },
  {
    id: 'lance',
    title: 'Rail Lance',
    ranks: ['Heavy bolts that pass through a whole column.', 'Heavier still.'],
    price: 'Your nose gun fires half as often.',
  },
  {
    id: 'seekers',
    title: 'Seeker Pods',
    ranks: ['Missiles chase the nearest enemy.', 'Twice the missiles.'],
    price: 'They do not wait for you to close in.',
  },
  { id: 'broadside', title: 'Broadside', ranks: ['Short guns fire to both sides.', 'And behind you.'] },
  { id: 'blades', title: 'Saw Blades', ranks: ['Two blades circle you, cutting ships and shots.', 'Three blades.'] },
  { id: 'arc', title: 'Arc Coil', ranks: ['Each gold kill throws lightning at the next ship.', 'Stronger lightning.'] },
  {
    id: 'ram',
    title: 'Ram Prow',
    ranks: ['Fly into a small ship to smash it, and the shots near it, into gold.', 'It cools twice as fast.'],
    price: 'It needs two seconds to cool.',
  },
  { id: 'tractor', title: 'Tractor Dish', ranks: ['Pulls in salvage from afar, and your gold ring grows.'] },
  {
    id: 'refinery',
    title: 'Refinery',
    ranks: ['Gold salvage pays triple.', 'It pays five times.'],
    price: 'Scrap and silver pay nothing.',
  },
  {
    id: 'lure',
    title: 'Lure Beacon',
    ranks: [
      'Every formation brings two unarmed ships, and pays triple if you destroy it all.',
      'Four ships, and it pays four times.',
    ],
    price: 'There are more to let escape.',
  },
  {
    id: 'vanes',
    title: 'Graze Vanes',
    ranks: ['Graze from further off. Grazes drop silver, and every third gold.', 'Each drops gold.'],
  },
  {
    id: 'capacitor',
    title: 'Capacitor',
    ranks: ['All pays double while you hold a full nova.', 'All pays triple.'],
    price: 'A hit empties the nova.',
  },
  {
    id: 'fuse',
    title: 'Short Fuse',
    ranks: ['The nova charges twice as fast.'],
    price: 'It clears only the space around you.',
  },
  {
    id: 'failsafe',
    title: 'Failsafe',
    ranks: ['Novas turn near shots to gold. With a full one, a hit fires it and does no harm.'],
  },
  {
    id: 'plating',
    title: 'Heavy Plating',
    ranks: ['Two more points of hull. Each point left after a stage pays gold.', 'Two more again.'],
    price: 'Your core is a bigger target.',
  },
  {
    id: 'reactor',
    title: 'Glass Reactor',
    ranks: ['The multiplier climbs four steps higher.', 'Eight steps higher.'],
    price: 'One point of hull fewer.',
  },
] as const satisfies readonly Offer[];

export type PartId = (typeof PARTS)[number]['id'];

export const part = (state: Pick<ArmadaState, 'offers'>, id: PartId): number => rankOf(state, id);

export const traitsOf = (state: Pick<ArmadaState, 'offers' | 'tuning' | 'stage'>): Traits => ({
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
