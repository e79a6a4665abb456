import { pointAt, tapAt, type Input } from '../../sim/input';
import type { Problem } from '../../sim/problem';
import { ignoreCues } from '../../sim/rules';
import type { Tuning } from '../../sim/tuning';
import { OWN_MODE } from './checking';
import { pointOf, type Course } from './course';
import { CELL_PX, NEIGHBOURS, nodeAt, NODES, placeOfNode, waysOf } from './ground';
import { gapToRange } from './hazards';
import { firstTouch, start, step } from './rules';
import { beatAt, type RodState } from './state';
import type { Knob } from './tuning';

// A search through place and time, a lattice node a tick, nearest the goal first. It shares nothing with the maze
// generator or the bot, and asks the rules themselves what each move would touch.

/** Bounds the time and memory spent on a course that has no way through. */
const MAX_VISITS = 400_000;
const MOVES = [0, ...NEIGHBOURS];

interface Visit {
  node: number;
  tick: number;
  before: Visit | null;
}

function inputsTo(last: Visit, course: Course): Input[] {
  const inputs: Input[] = [];
  for (let visit = last; visit.before; visit = visit.before) {
    const { x, y } = placeOfNode(visit.node);
    inputs.push(pointAt(x, y));
  }
  return [tapAt(...course.start), ...inputs.toReversed()];
}

/** Mouse inputs that take a rod from the start pad to the goal untouched; else whether the search ran out or gave up. */
export function solve(state: RodState): Input[] | 'no way' | 'gave up' {
  const { course, tuning } = state;
  const ways = waysOf(course);
  const lapTicks = Math.ceil(Math.max(1, ...course.hazards.map((hazard) => Math.abs(hazard[5]))) / beatAt(tuning, 1));
  const seen = new Set<number>();
  // Away from every hazard, when the rod arrives makes no difference: it can wait at the edge of the next one.
  const timeMatters = new Map<number, boolean>();
  function keyOf(node: number, tick: number): number {
    const matters =
      timeMatters.get(node) ??
      course.hazards.some((hazard) => gapToRange(hazard, placeOfNode(node)) < tuning.rodRadius + 3 * CELL_PX);
    timeMatters.set(node, matters);
    return node + (matters ? (tick % lapTicks) * NODES : 0);
  }

  const first = nodeAt(pointOf(course.start));
  let nearest = ways[first] ?? 0;
  const queues: Visit[][] = [];
  queues[nearest] = [{ node: first, tick: state.tick + 1, before: null }];
  while (nearest < queues.length) {
    const visit = queues[nearest]?.pop();
    if (!visit) {
      nearest++;
      continue;
    }
    if (seen.size > MAX_VISITS) return 'gave up';
    const tick = visit.tick + 1;
    if (tick - state.tick > state.ticksLeft) continue;
    const from = visit.before ? placeOfNode(visit.node) : pointOf(course.start);
    for (const move of MOVES) {
      const node = visit.node + move;
      const way = ways[node];
      if (!way || seen.has(keyOf(node, tick))) continue;
      const touch = firstTouch(state, from, placeOfNode(node), tick);
      if (touch?.what === 'goal') return inputsTo({ node, tick, before: visit }, course);
      if (touch) continue;
      seen.add(keyOf(node, tick));
      (queues[way] ??= []).push({ node, tick, before: visit });
      nearest = Math.min(nearest, way);
    }
  }
  return 'no way';
}

export function judge(course: Course, tuning: Tuning<Knob>): Problem | null {
  const state = start({ mode: OWN_MODE, seed: '', tuning, level: course });
  const found = solve(state);
  // Only a way that wins when it is played counts.
  if (typeof found !== 'string') for (const input of found) step(state, input, ignoreCues);
  if (state.outcome === 'won') return null;
  return found === 'no way' ? { id: 'noWay' } : { id: 'gaveUp' };
}
