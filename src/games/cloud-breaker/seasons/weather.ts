import { lapOf, isFinale } from '../../../sim/encore';
import { clamp, cos, sin } from '../../../sim/maths';
import { LEAF_Y, MIDDLE_X } from '../state';
import { hasGiant, seasonOf } from './calendar';
import { GIANT_Y } from './dealing';
import { loseLadybird, WATER_A_FLOWER, water } from './garden';
import { heartOf } from './leaf';
import { planted } from './seeds';
import type { SeasonsEmit, SeasonsState } from './state';

export const BOLT_HALF_PX = 14;
export const BOLT_SHOWN_TICKS = 14;
/** Lightning holds back while the ladybird is below this, and for a moment after, so that it never guards her landing. */
export const SHELTER_Y = 470;
export const HELD_TICKS = 16;
/** Lightning spares the leaf's tips, and all of a wide leaf beyond this. */
const MOST_STRUCK_PX = 44;
/** Clouds nearer a giant than this circle it one way, and the rest the other. */
const INNER_RING_PX = 100;
const SINK_PX_PER_TICK = 0.03;
const MOST_SINK_PX = 70;

function windOf(state: SeasonsState): number {
  const { tuning, dayTick } = state;
  const blows = seasonOf(state).id === 'autumn' || isFinale(state);
  const strength = blows ? 1 : Math.max(tuning.gale / 100, lapOf(state) > 0 ? 0.5 : 0);
  return strength === 0 ? 0 : strength * clamp(1.8 * sin(dayTick / 95), -1, 1);
}

/** Sets the wind, and puts the giant and every cloud where this moment of the day has them. */
export function moveSky(state: SeasonsState): void {
  const { giant, dayTick } = state;
  state.wind = windOf(state);
  if (giant) {
    giant.x = MIDDLE_X + 66 * sin(dayTick / 110);
    giant.y = GIANT_Y + 12 * sin(dayTick / 67);
    const inner = { cos: cos(dayTick / 130), sin: sin(dayTick / 130) };
    const outer = { cos: cos(dayTick / -190), sin: sin(dayTick / -190) };
    for (const puff of state.puffs) {
      const { homeX, homeY } = puff;
      const turn = homeX * homeX + homeY * homeY < INNER_RING_PX * INNER_RING_PX ? inner : outer;
      puff.x = giant.x + homeX * turn.cos - homeY * turn.sin;
      puff.y = giant.y + homeX * turn.sin + homeY * turn.cos;
    }
  } else if (!hasGiant(state)) {
    const sinkPx = Math.min(MOST_SINK_PX, dayTick * SINK_PX_PER_TICK);
    for (const puff of state.puffs) {
      puff.x = puff.homeX + 14 * state.wind;
      puff.y = puff.homeY + sinkPx;
    }
  }
}

/** Aims lightning at where the leaf is now. There is only ever one bolt, so there is always somewhere to go. */
export function chargeBolt(state: SeasonsState, emit: SeasonsEmit): void {
  if (state.bolts.length > 0 || state.phase !== 'playing') return;
  state.bolts.push({ x: state.leaf.x, strikesAt: state.tick + state.tuning.warningTicks });
  emit({ type: 'charge', x: state.leaf.x, y: LEAF_Y });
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
  if (Math.abs(leaf.x - bolt.x) >= Math.min(heartOf(state), MOST_STRUCK_PX) + BOLT_HALF_PX) return;
  if (planted(state, 'holly') > 1) water(state, state.traits.topMultiplier * WATER_A_FLOWER, emit);
  else loseLadybird(state, 'lightning', emit);
}
