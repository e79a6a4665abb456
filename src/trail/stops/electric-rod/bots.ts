import { distanceTo } from '../../../games/electric-rod/geometry';
import { paceOf, steer } from '../../../games/electric-rod/live-wire/bot';
import { poseOf } from '../../../games/electric-rod/live-wire/hazards';
import { inField, type WireState } from '../../../games/electric-rod/live-wire/state';
import { radiusOf } from '../../../games/electric-rod/live-wire/tips';
import { lanesOf, partAt } from '../../../games/electric-rod/live-wire/wire';
import { beatAt, type RodState } from '../../../games/electric-rod/state';
import { tapAt } from '../../../sim/input';
import { clamp, distance, type Point } from '../../../sim/maths';
import { FLAWLESS, reach, type Wish } from '../../../sim/person';
import { HANDS, onDial } from './courses';
import { DUCK_PX, duckOf, lastBalloon, nextBalloon } from './house-rules';

// How a person plays for the goals that the games' own bots know nothing of.

const carry = ({ rod }: RodState, { x, y }: Point, widthPx: number, vx = 0, vy = 0): Wish =>
  rod.held === 'mouse' ? reach({ x: x - rod.grip.x, y: y - rod.grip.y }, widthPx, vx, vy) : tapAt(rod.x, rod.y);

/** It goes to the middle of a crossing before it turns, and more slowly the less room it has. */
export function balloonist(state: RodState, person = FLAWLESS): Wish {
  const [a, b] = [lastBalloon(state), nextBalloon(state)];
  const roomPx = Math.max(8, (state.course.corridors[0]?.[2] ?? 0) - state.tuning.rodRadius);
  const isInStreet = distanceTo({ a, b }, state.rod) < roomPx / 2 + person.aimPx;
  return carry(state, person.sees(state.checkpoint) && isInStreet ? b : a, 2 * roomPx);
}

export function clockWatcher(state: RodState): Wish {
  const midway = (tick: number): Point =>
    onDial(HANDS.reduce((sum, { turns, period }) => sum + turns + beatAt(state.tuning, tick) / period, 0) / 2);
  const [now, next] = [midway(state.tick), midway(state.tick + 1)];
  return carry(state, next, 120, next.x - now.x, next.y - now.y);
}

/** It keeps to the middle of the pond until the duck is near. */
export function duckHooker(state: RodState, person = FLAWLESS): Wish {
  const duck = duckOf(state);
  const way = Array.from({ length: 50 }, (_, i) => onDial(duck.turns - i / 50));
  const nearest = way.indexOf(way.toSorted((a, b) => distance(a, state.rod) - distance(b, state.rod))[0] ?? duck);
  if (!person.sees(state.checkpoint)) return carry(state, way[nearest] ?? duck, 120);
  return nearest <= 2 ? carry(state, duck, 2 * DUCK_PX + 20) : carry(state, way[Math.max(0, nearest - 4)] ?? duck, 120);
}

const PRIZE_PX = 44;
/** As fast as keys can follow. */
const CLIMB_PX_PER_TICK = 2.8;

const plain = (state: WireState) => ({ gapPx: null, tightWays: false, banksAt: 1, pxPerTick: paceOf(state) });

export const daredevil = (state: WireState, person = FLAWLESS): Wish =>
  steer(state, { ...plain(state), tightWays: state.fuses > 1 }, person);

/** It swerves for the next of these as that comes near, and keeps clear of brass that is live. */
export const collector =
  (prizes: (state: WireState) => readonly Point[]) =>
  (state: WireState, person = FLAWLESS): Wish => {
    function detour(y: number): number | undefined {
      const prize = prizes(state).find((each) => each.y > y - 24);
      if (!prize || prize.y - y > 130) return undefined;
      const { x, half } = lanesOf(partAt(state.parts, y), y);
      const roomPx = state.bubbleTicks > 0 ? half : half - radiusOf(state) - 10 - 2 * person.aimPx;
      return clamp(prize.x, x - roomPx, x + roomPx);
    }
    const wish = steer(state, { ...plain(state), detour }, person);
    return wish.target && detour(state.rod.y) ? { ...wish, target: { ...wish.target, widthPx: PRIZE_PX } } : wish;
  };

/** Once it is in a room it goes for the nearer cup. */
export function ghost(state: WireState, person = FLAWLESS): Wish {
  const { rod, beat, phase } = state;
  const cups = state.hazards.find(({ y }) => Math.abs(y - rod.y) < 82);
  const [cup] = (cups ? poseOf(cups, beat + 6) : []).toSorted((a, b) => distance(a.a, rod) - distance(b.a, rod));
  if (!cup || phase !== 'running' || rod.held !== 'mouse' || !person.sees(cups))
    return steer(state, { ...plain(state), pxPerTick: CLIMB_PX_PER_TICK }, person);
  const { x, y } = inField(state, cup.a);
  return reach({ x: x - rod.grip.x, y: y - rod.grip.y }, 46);
}
