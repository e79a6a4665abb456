import { lapOf, isFinale } from '../../../sim/encore';
import { clamp, sin } from '../../../sim/maths';
import { FIELD, LEAF_Y } from '../state';
import { seasonOf } from './calendar';
import { hitPuff, shed } from './bursting';
import { loseLadybird, WATER_A_FLOWER, water } from './garden';
import { heartOf } from './leaf';
import { moveClouds } from './motions';
import { paired, planted } from './seeds';
import type { SeasonsEmit, SeasonsState } from './state';

export const BOLT_HALF_PX = 14;
export const BOLT_SHOWN_TICKS = 14;
/** Lightning holds back while the ladybird is below this, and for a moment after, so that it never guards her landing. */
export const SHELTER_Y = 470;
export const HELD_TICKS = 16;
/** Lightning spares the leaf's tips, and all of a wide leaf beyond this. */
const MOST_STRUCK_PX = 44;
const GUST = 2;
/** The gold that a bolt leaves for each Bluebell, and the height from which it falls. */
const BLUEBELL = { drops: 9, y: 500 };

function windOf(state: SeasonsState): number {
  const { tuning, dayTick } = state;
  if (state.tick < state.gustUntil) return state.giant && state.giant.x > FIELD.width / 2 ? -GUST : GUST;
  const blows = seasonOf(state).id === 'autumn' || isFinale(state);
  const strength = blows ? 1 : Math.max(tuning.gale / 100, lapOf(state) > 0 ? 0.5 : 0);
  return strength === 0 ? 0 : strength * clamp(1.8 * sin(dayTick / 95), -1, 1);
}

/** Sets the wind, and puts the giant and every cloud where this moment of the day has them. */
export function moveSky(state: SeasonsState): void {
  state.wind = windOf(state);
  moveClouds(state);
}

export function strikeBolts(state: SeasonsState, emit: SeasonsEmit): void {
  const { bolts, tick, leaf, ladybird } = state;
  const [bolt] = bolts;
  if (!bolt) return;
  if (tick > bolt.strikesAt + BOLT_SHOWN_TICKS || (state.phase !== 'playing' && tick <= bolt.strikesAt)) {
    state.bolts = [];
    return;
  }
  if (tick <= bolt.strikesAt && ladybird.y > SHELTER_Y) bolt.strikesAt = Math.max(bolt.strikesAt, tick + HELD_TICKS);
  if (tick !== bolt.strikesAt) return;
  emit({ type: 'strike', x: bolt.x, y: LEAF_Y });
  shed(state, { x: bolt.x, y: BLUEBELL.y }, 'gold', BLUEBELL.drops * planted(state, 'bluebell'), 0.5);
  for (const puff of paired(state, 'lightningRod') ? state.puffs.filter(({ x }) => Math.abs(x - bolt.x) < 50) : [])
    hitPuff(state, puff, { hits: 3, golden: true, worth: 3 }, emit);
  if (Math.abs(leaf.x - bolt.x) >= Math.min(heartOf(state), MOST_STRUCK_PX) + BOLT_HALF_PX) return;
  if (planted(state, 'holly') > 1) water(state, state.traits.topMultiplier * WATER_A_FLOWER, emit);
  else loseLadybird(state, 'lightning', emit);
}
