import { distance, type Point } from '../../../sim/maths';
import { LEAF_Y } from '../state';
import { earn, POINTS } from './garden';
import { paired, planted } from './seeds';
import { at, type Drop, type Giant, type Puff, type SeasonsEmit, type SeasonsState } from './state';

const THUNDER_BLAST_PX = 70;
const MOST_DROPS = 60;
/** A ball that rattles against a giant hurts it no more often than this. */
const GIANT_GUARD_TICKS = 10;

export interface Blow {
  hits: number;
  /** The rain that it makes is golden. */
  golden: boolean;
  /** Multiplies the points. */
  worth: number;
}

export const PLAIN: Blow = { hits: 1, golden: false, worth: 1 };

/** Tosses drops from a place, fanned out. */
export function shed(state: SeasonsState, from: Point, kind: Drop['kind'], count: number, fanPxPerTick = 1.6): void {
  // Thrown to one side or the other, so that rain seldom falls where the ladybird will.
  const tossPxPerTick = (((state.bursts * 3) % 5) - 2) * 1.8;
  for (let i = 0; i < count && state.drops.length < MOST_DROPS; i++)
    state.drops.push({ kind, ...at(from), dx: tossPxPerTick + (i - (count - 1) / 2) * fanPxPerTick, dy: -1 - (i % 2) });
}

/** Aims lightning at where the leaf is now. There is only ever one bolt, so there is always somewhere to go. */
export function chargeBolt(state: SeasonsState, emit: SeasonsEmit): void {
  if (state.bolts.length > 0 || state.phase !== 'playing') return;
  const warningTicks = state.tuning.warningTicks * (1 + planted(state, 'bluebell'));
  state.bolts.push({ x: state.leaf.x, strikesAt: state.tick + warningTicks });
  emit({ type: 'charge', x: state.leaf.x, y: LEAF_Y });
}

export function blast(state: SeasonsState, from: Point, radius: number, blow: Blow, emit: SeasonsEmit): void {
  emit({ type: 'blast', ...at(from), value: radius });
  for (const puff of state.puffs.filter((each) => distance(each, from) <= radius)) hitPuff(state, puff, blow, emit);
}

export function hitPuff(state: SeasonsState, puff: Puff, blow: Blow, emit: SeasonsEmit): void {
  // One blast may reach a cloud that another has just burst.
  if (puff.hitsLeft <= 0) return;
  puff.hitsLeft -= blow.hits;
  puff.hitAt = state.tick;
  if (puff.hitsLeft > 0) return emit({ type: 'hit', ...at(puff) });
  state.puffs = state.puffs.filter((each) => each !== puff);
  state.bursts++;
  emit({ type: 'burst', ...at(puff), value: earn(state, POINTS.burst * blow.worth) });
  const willow = planted(state, 'willow');
  const extra = state.tuning.showers + (willow > state.bursts % 2 ? 1 : 0);
  const lucky = planted(state, 'clover') > 0 && state.bursts % (4 - planted(state, 'clover')) === 0;
  const count = (puff.kind === 'rain' ? 3 : 1) + extra + (lucky && paired(state, 'goldShowers') ? 3 : 0);
  if (puff.kind === 'hail') shed(state, puff, 'hail', 1);
  else shed(state, puff, blow.golden || lucky || planted(state, 'marigold') ? 'gold' : 'rain', count);
  if (puff.kind !== 'thunder') return;
  chargeBolt(state, emit);
  blast(state, puff, THUNDER_BLAST_PX, { ...PLAIN, hits: 2 }, emit);
}

export function hitGiant(state: SeasonsState, giant: Giant, place: Point, blow: Blow, emit: SeasonsEmit): void {
  if (state.tick - giant.hitAt < GIANT_GUARD_TICKS && !blow.golden) return;
  // It tires after sunset, so that no fight drags.
  const hits = Math.min(giant.hitsLeft, blow.hits * (state.dayTick < state.traits.dayTicks ? 1 : 3));
  giant.hitsLeft -= hits;
  giant.hitAt = state.tick;
  emit({ type: 'giantHit', ...at(place), value: earn(state, POINTS.giantHit * hits) });
  shed(state, place, blow.golden ? 'gold' : 'rain', blow.golden ? 3 : 1, 3);
  if (giant.hitsLeft > 0) return;
  state.giant = null;
  shed(state, giant, 'gold', 9, 1.8);
  emit({ type: 'giantDown', ...at(giant), value: earn(state, POINTS.giant) });
}
