import type { EncoreState } from '../../../sim/encore';
import { jumpSpeed } from '../../../sim/formulas';
import { rankOf, type Offer } from '../../../sim/offers';
import { hasMoreOffers as when } from '../../../sim/switches';
import { hardshipOf } from './dealing';
import type { JourneyState, Traits } from './state';
import { knob, type Knob } from './tuning';

export const FEATHERS = [
  { id: 'albatross', ranks: 2 },
  { id: 'kingfisher', ranks: 2 },
  { id: 'hummingbird', ranks: 1 },
  { id: 'swift', ranks: 2 },
  { id: 'wren', ranks: 1 },
  { id: 'magpie', ranks: 2 },
  { id: 'owl', ranks: 1 },
  { id: 'swallow', ranks: 2 },
  { id: 'peacock', ranks: 2 },
  { id: 'raven', ranks: 2 },
  { id: 'starling', ranks: 2 },
  { id: 'woodpecker', ranks: 2 },
  { id: 'duck', ranks: 1 },
  { id: 'goose', ranks: 2 },
  { id: 'hen', ranks: 2 },
  { id: 'cuckoo', ranks: 2 },
  { id: 'stork', ranks: 2 },
  { id: 'phoenix', ranks: 2 },
  { id: 'pelican', ranks: 2, when },
  { id: 'parrot', ranks: 1, when },
  { id: 'dove', ranks: 2, when },
  { id: 'robin', ranks: 2, when },
  { id: 'roc', ranks: 1, when, rare: true },
  { id: 'goldfinch', ranks: 1, when, rare: true },
  { id: 'lyrebird', ranks: 1, when, rare: true },
] as const satisfies readonly Offer[];

export type FeatherId = (typeof FEATHERS)[number]['id'];

export const feather = rankOf<FeatherId>;

/** What two feathers make together. */
export const PAIRS = {
  goldEchoes: ['parrot', 'raven'],
  twins: ['pelican', 'hen'],
  splinters: ['woodpecker', 'magpie'],
  splashes: ['duck', 'kingfisher'],
  flockChick: ['starling', 'goose'],
  fieryFlock: ['phoenix', 'starling'],
} as const satisfies Record<string, readonly [FeatherId, FeatherId]>;

export const paired = (state: EncoreState, pair: keyof typeof PAIRS): boolean =>
  when(state.tuning) && PAIRS[pair].every((id) => feather(state, id) > 0);

/** How near its middle a ring must be passed. With the Robin, chicks help. */
export const ringReachPx = (state: JourneyState): number =>
  state.traits.ringPx + 3 * feather(state, 'robin') * Math.min(4, state.chicks);

export function traitsOf(state: EncoreState<Knob>): Traits {
  const { tuning, stage } = state;
  const rank = (id: FeatherId): number => feather(state, id);
  const held = (id: FeatherId): number => Math.min(1, rank(id));
  return {
    radius: (held('wren') ? 10 : 15) + 9 * held('roc'),
    speedPxPerTick: tuning.speed * (1 + hardshipOf(state)) * (1 + 0.1 * rank('swift')),
    flapPxPerTick: jumpSpeed(tuning.jumpHeight * (held('hummingbird') ? 0.72 : 1), tuning.gravity),
    sinkPxPerTick: tuning.speed * (0.4 - 0.09 * rank('albatross') + 0.07 * held('stork')),
    gapPx: 16 * rank('dove') - 8 * rank('peacock'),
    shavePx: held('owl') ? 24 : 10,
    ringPx: 27 + 7 * rank('magpie') - 5 * held('goldfinch'),
    seedPx: held('magpie') ? 80 : 28,
    // It rises with each land, so that there is always a step left to climb.
    topMultiplier:
      Math.min(knob(state, 'topMultiplier'), 4 + 2 * stage) + 4 * rank('peacock') + held('phoenix') - rank('hen'),
    mostChicks: tuning.chicks + 2 + 2 * held('stork') - held('wren'),
  };
}
