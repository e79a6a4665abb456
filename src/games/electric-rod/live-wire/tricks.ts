import { clamp, type Point } from '../../../sim/maths';
import { inField, type WireEmit, type WireState } from './state';
import { paired, radiusOf, tip } from './tips';
import { lanesOf, nearestWall, partAt } from './wire';

// The tips that change the wire, or what it does to the rod.

const BOLT_TICKS = 14;
const BOUNCE_TICKS = 50;
const NUDGE_PX = 2;

export function throwBolt({ bolts }: WireState, a: Point, b: Point): void {
  bolts.push({ a: { x: a.x, y: a.y }, b: { x: b.x, y: b.y }, ticksLeft: BOLT_TICKS });
}

export function blowBubble(state: WireState, ticks: number): void {
  state.bubbleTicks = Math.max(state.bubbleTicks, ticks);
}

/** Hangs five bulbs up the middle of the wire. */
export function scatterBulbs({ bulbs, parts }: WireState, fromY: number, apartPx: number): void {
  for (let y = fromY; y < fromY + 5 * apartPx; y += apartPx)
    bulbs.push({ x: lanesOf(partAt(parts, y), y).x, y, last: false });
}

export function hangGarlands(state: WireState): void {
  const count = tip(state, 'garland');
  for (const part of state.parts.filter(({ kind, from }) => kind === 'bend' && from > 0))
    for (let i = 1; i <= count; i++) {
      const y = part.from + ((part.to - part.from) * i) / (count + 1);
      const { x, half } = lanesOf(part, y);
      state.bulbs.push({ x: x + part.side * half * 0.55, y, last: false });
    }
}

/** Says whether one was left to smash. */
export function smashHazard(state: WireState, emit: WireEmit): boolean {
  const [hazard] = state.hazards.splice(state.hazardsPassed, 1);
  if (!hazard) return false;
  throwBolt(state, state.rod, hazard);
  if (paired(state, 'pinata')) scatterBulbs(state, hazard.y - 60, 30);
  emit({ type: 'smash', ...inField(state, hazard) });
  return true;
}

/** Puts a rod that has touched the brass back inside it, at the cost of a bumper unless it is in a bubble. */
export function bounce(state: WireState, emit: WireEmit): void {
  const { rod, parts } = state;
  if (state.bubbleTicks === 0) {
    state.bumpers--;
    blowBubble(state, BOUNCE_TICKS);
    emit({ type: 'bounce', ...inField(state, rod) });
  }
  const { x, half, tightX, tightHalf } = lanesOf(partAt(parts, rod.y), rod.y);
  const inWide = Math.abs(rod.x - x) - half < Math.abs(rod.x - tightX) - tightHalf;
  const [middle, halfPx] = inWide ? [x, half] : [tightX, tightHalf];
  rod.x = clamp(rod.x, middle - halfPx, middle + halfPx);
  while (Math.abs(middle - rod.x) > NUDGE_PX && nearestWall(parts, rod, radiusOf(state) + NUDGE_PX))
    rod.x += Math.sign(middle - rod.x) * NUDGE_PX;
}

export function ageTricks(state: WireState): void {
  state.bubbleTicks = Math.max(0, state.bubbleTicks - 1);
  state.bolts = state.bolts.filter((bolt) => --bolt.ticksLeft > 0);
}
