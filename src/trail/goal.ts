import type { State } from '../sim/rules';
import { POINTS_PER_STAR } from '../sim/stars';

/** What a goal counts from the stop's start: time, points, a statistic, cues of some types, or anything in the state. */
export type Measure<S extends State = State> =
  'seconds' | 'score' | { stat: string } | { cues: readonly string[]; by?: string } | { read(state: S): number };

/** What one, two and three stars ask. */
export type Tiers = readonly [number, number, number];

export type Goal<S extends State = State> = {
  of: Measure<S>;
  stars: Tiers;
  /** It ends by then, if the game or its stage has not. */
  seconds: number;
  /** The first of these ends it. */
  avoid?: Measure<S>;
} & (
  | /** As many as can be had. `stars` are the least for each. */ { kind: 'gather' }
    /** Get to `count`. `stars` are the most that it may cost for each. */
  | {
      kind: 'reach';
      count: number;
      cost: Measure<S>;
      /** It counts parts of one thing, such as a giant. */ isWhole?: boolean;
    }
);

/** Follows straight lines through these values, each a star's points on from the last, and on past the last. */
function pointsAlong(values: readonly number[], value: number): number {
  const below = Math.min(
    values.length - 2,
    values.findLastIndex((each) => each <= value),
  );
  const [from = 0, to = 1] = values.slice(below);
  return Math.floor(POINTS_PER_STAR * (below + (value - from) / (to - from)));
}

/** On one scale for every goal, so that the better run always ranks higher, and the score alone gives the stars. */
export function pointsFor(goal: Goal, count: number, cost: number): number {
  if (goal.kind === 'gather') return pointsAlong([0, ...goal.stars], count);
  if (count < goal.count || cost > goal.stars[0])
    return Math.floor((POINTS_PER_STAR - 1) * Math.min(1, count / goal.count));
  const thrift = goal.stars.map((most) => -most);
  return POINTS_PER_STAR + pointsAlong(thrift, -cost);
}
