import type { EncoreState } from '../../../sim/encore';
import { rankOf, type Offer } from '../../../sim/offers';
import { hasMoreOffers as when } from '../../../sim/switches';
import { BALL_RADIUS, HEAD_RADIUS, type Traits } from './state';
import { hasAcclaim, hasDeadlines, type Knob } from './tuning';

export const MUSES = [
  { id: 'ambition', ranks: 2 },
  { id: 'brevity', ranks: 2 },
  { id: 'focus', ranks: 1 },
  { id: 'curiosity', ranks: 2 },
  { id: 'daring', ranks: 2 },
  { id: 'fury', ranks: 2 },
  { id: 'wit', ranks: 1 },
  { id: 'alchemy', ranks: 2 },
  { id: 'grit', ranks: 2 },
  { id: 'memory', ranks: 1 },
  { id: 'serenity', ranks: 1 },
  { id: 'applause', ranks: 2 },
  { id: 'wanderlust', ranks: 1 },
  { id: 'panic', ranks: 2, when: hasDeadlines },
  { id: 'perfection', ranks: 2 },
  { id: 'mischief', ranks: 2 },
  { id: 'humility', ranks: 1 },
  { id: 'vanity', ranks: 2, when: hasAcclaim },
  { id: 'hope', ranks: 2 },
  { id: 'prudence', ranks: 2, when },
  { id: 'friendship', ranks: 2, when },
  { id: 'bounty', ranks: 2, when },
  { id: 'whimsy', ranks: 2, when },
  { id: 'patience', ranks: 1, when },
  { id: 'flair', ranks: 2, when },
  { id: 'charm', ranks: 1, when, rare: true },
  { id: 'trance', ranks: 1, when, rare: true },
  { id: 'obsession', ranks: 1, when, rare: true },
  { id: 'genius', ranks: 1, when, rare: true },
] as const satisfies readonly Offer[];

export type MuseId = (typeof MUSES)[number]['id'];

export const muse = rankOf<MuseId>;

/** What two muses make together. */
export const PAIRS = {
  paintingBird: ['friendship', 'whimsy'],
  freshUmbrella: ['prudence', 'applause'],
  goldPuddles: ['flair', 'alchemy'],
  fieryTail: ['mischief', 'fury'],
  homingBulbs: ['memory', 'curiosity'],
  sparkingRing: ['wit', 'daring'],
} as const satisfies Record<string, readonly [MuseId, MuseId]>;

export const paired = (state: EncoreState, pair: keyof typeof PAIRS): boolean =>
  when(state.tuning) && PAIRS[pair].every((id) => muse(state, id) > 0);

export function traitsOf(state: EncoreState<Knob>): Traits {
  const rank = (id: MuseId): number => muse(state, id);
  const held = (id: MuseId): number => Math.min(1, rank(id));
  const radius = HEAD_RADIUS - 4 * held('humility') + 2 * rank('vanity');
  return {
    hearts: state.tuning.hearts + rank('hope'),
    radius,
    passPx: Math.max(radius, HEAD_RADIUS) + BALL_RADIUS + 26 - 4 * held('daring') + 8 * held('humility'),
    passesToDash: Math.max(2, state.tuning.passes + held('fury') - 2 * held('wit')),
    cuts: 4 + 3 * rank('fury') - held('alchemy'),
    mostLinks: 10 + 3 * rank('ambition') - 2 * held('brevity') + 10 * held('obsession'),
    linkPx: held('focus') ? 9 : 16,
    bulbTicks: held('wit') ? 270 : 360,
    topAcclaim: hasAcclaim(state.tuning) ? 15 + 5 * rank('vanity') - held('humility') : 1,
  };
}
