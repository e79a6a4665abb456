import { Button, press } from '../../../sim/input';
import { atan2, clamp, type Point } from '../../../sim/maths';
import { pickByPlan } from '../../../sim/offers';
import { FLAWLESS, isDue, reach, type Person, type Wish } from '../../../sim/person';
import { MAX_AIM_RADIANS } from '../leaf';
import { FIELD, LEAF_Y } from '../state';
import { landingOf, speedOf } from './flight';
import { isFlicking, LEAF_PX_PER_TICK } from './leaf';
import { CATCH_Y, DRIFT_PX_PER_TICK, fallSpeed, harms } from './rain';
import type { SeedId } from './seeds';
import { ROOF_Y, type SeasonsState } from './state';
import { BOLT_HALF_PX, HELD_TICKS, SHELTER_Y } from './weather';

/** Which bets it takes: none, those that leave it time to get back, or every drop up to the last instant. */
export type Nerve = 'none' | 'judged' | 'all';

const PLAN: SeedId[] = [
  'flytrap',
  'marigold',
  'beanstalk',
  'sunflower',
  'chilli',
  'thistle',
  'rose',
  'willow',
  'sundew',
  'ivy',
  'lily-pad',
  'poppy',
];
const SPARE_TICKS = { none: Infinity, judged: -2, all: -5 };
/** It aims with no more of the leaf than this, and keeps the rest in hand. */
const BOLDNESS = 0.34;
const SLANT_PX = 150;
const LOOK_TICKS = 45;

/** The soonest that the ladybird can be back, and where the leaf should wait for it. */
function nextReturn(state: SeasonsState, falling: boolean): { x: number; ticks: number } {
  const { ladybird, puffs, giant } = state;
  if (state.phase !== 'playing') return { x: state.leaf.x, ticks: Infinity };
  if (falling) return landingOf(state, ladybird);
  if (ladybird.dy > 0) return { x: ladybird.x, ticks: (LEAF_Y - ladybird.y) / speedOf(state, ladybird) };
  let lowestY = giant ? giant.y + 40 : ROOF_Y;
  for (const { y } of puffs) lowestY = Math.max(lowestY, y);
  const turnY = Math.min(ladybird.y, lowestY + 30);
  return { x: ladybird.x, ticks: (ladybird.y + LEAF_Y - 2 * turnY) / speedOf(state, ladybird) };
}

/** Where the leaf must be to send a ladybird that lands at `x` at the giant, or into the thick of the clouds. */
function aimedFrom({ puffs, giant, leaf }: SeasonsState, x: number): number {
  let target: Point | undefined = giant ?? puffs[0];
  if (!target) return x;
  // A slanting shot crosses more clouds than an upright one, and is longer away.
  const cost = (puff: Point): number => Math.abs(Math.abs(puff.x - x) - SLANT_PX) - puff.y;
  if (!giant) for (const puff of puffs) if (cost(puff) < cost(target)) target = puff;
  return (
    x - clamp(atan2(target.x - x, LEAF_Y - target.y) / MAX_AIM_RADIANS, -BOLDNESS, BOLDNESS) * (leaf.width / 2 + 10)
  );
}

/** Where to be for the next drop that it can both reach and get back from. */
function nextCatch(
  state: SeasonsState,
  due: { x: number; ticks: number },
  spareTicks: number,
  person: Person,
): number | null {
  const { leaf } = state;
  const pxPerTick = Math.min(LEAF_PX_PER_TICK, person.handPx(60, leaf.width));
  const reachPx = leaf.width * 0.4;
  let [best, soonest]: [number | null, number] = [null, LOOK_TICKS];
  for (const drop of state.drops) {
    if (drop.kind === 'pip' || drop.y > LEAF_Y || harms(state, drop)) continue;
    const ticks = (CATCH_Y - drop.y) / fallSpeed(state, drop);
    if (ticks >= soonest) continue;
    const x = drop.x + state.wind * DRIFT_PX_PER_TICK * ticks;
    const place = clamp(due.x, x - reachPx, x + reachPx);
    if (Math.abs(x - leaf.x) - leaf.width / 2 > (ticks + 2) * pxPerTick) continue;
    if (ticks + Math.abs(place - due.x) / pxPerTick + person.reactionTicks + spareTicks < due.ticks)
      [best, soonest] = [place, ticks];
  }
  return best;
}

/** The nearest place to `x` that keeps the leaf clear of a danger, on the side that it is on. */
function clearOf({ leaf }: SeasonsState, x: number, dangerX: number, gapPx: number): number {
  const room = leaf.width / 2 + gapPx;
  const edge = Math.min(FIELD.width / 2, room + leaf.width / 2 + 10);
  const left = dangerX > FIELD.width - edge || (dangerX > edge && leaf.x < dangerX);
  return left ? Math.min(x, dangerX - room) : Math.max(x, dangerX + room);
}

export function tend(state: SeasonsState, nerve: Nerve, person = FLAWLESS): Wish {
  const { leaf, tick } = state;
  if (state.phase === 'serving' && (tick === 0 || tick - state.phaseAt > 50)) return press(Button.action);
  const falling = state.phase === 'playing' && state.ladybird.dy > 0 && person.sees('falling');
  const due = nextReturn(state, falling);
  let x = nextCatch(state, due, SPARE_TICKS[nerve], person) ?? (falling ? aimedFrom(state, due.x) : due.x);
  if (due.ticks > 20) {
    const hail = state.drops.find(
      (drop) => harms(state, drop) && drop.y > CATCH_Y - 70 - 2 * person.reactionTicks && drop.y < LEAF_Y,
    );
    if (hail && Math.abs(x - hail.x) < leaf.width / 2 + 16) x = clearOf(state, x, hail.x, 16);
  }
  const [bolt] = state.bolts;
  if (
    bolt &&
    person.sees(bolt) &&
    bolt.strikesAt >= tick &&
    bolt.strikesAt - tick < 2 * HELD_TICKS + person.reactionTicks &&
    !(falling && state.ladybird.y > SHELTER_Y)
  )
    x = clearOf(state, x, bolt.x, BOLT_HALF_PX + 70);
  const flicks =
    nerve !== 'none' && falling && isDue(person, due.ticks - state.traits.flickTicks / 2) && !isFlicking(state);
  return { ...reach({ x, y: LEAF_Y }, leaf.width), pressed: flicks ? Button.action : 0 };
}

export function bot(state: SeasonsState, person = FLAWLESS): Wish {
  const { question } = state.offers;
  return question ? pickByPlan(question, PLAN) : tend(state, 'judged', person);
}
