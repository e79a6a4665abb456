import type { Playable } from '../sim/bots';
import type { Json } from '../sim/hash';
import type { Input } from '../sim/input';
import type { Problem } from '../sim/problem';
import type { Result, Setup, State, Stats } from '../sim/rules';
import {
  currentPreset,
  tuningProblem,
  withKnobs,
  type Content,
  type Tuning,
  type TuningLabel,
  type TuningSheet,
} from '../sim/tuning';

/** One of the game's own statistics, as the result screen and the boards show it. */
export interface StatColumn {
  id: string;
  unit?: '%';
  /** The modes that keep it; all of them if absent. */
  modes?: readonly string[];
}

/** Whether a run earns a badge. Asked only of runs on a preset, at full speed, on a built-in level. */
export type Badge = (run: Result & Pick<TuningLabel, 'difficulty'> & { mode: string }) => boolean;

/** A named change to an encore's Normal, for the day's special. A released one never changes, nor does their order. */
export interface Twist {
  id: string;
  change: Tuning;
}

/** What a game that takes player-made levels must say of one. */
export interface Levels {
  /** Why it cannot be played in this mode, or null. */
  problem(level: Json, mode: string): Problem | null;
  /** Why a well-formed one cannot be finished, where only a search can tell. It runs in a worker. */
  solve?(level: Json, tuning: Tuning): Promise<Problem | null>;
}

/** All of a game that runs without a screen: in a worker, in Node, in any engine. Each game's `logic.ts` exports one. */
export interface Logic<S extends State = State> extends Playable<S> {
  tuning: TuningSheet;
  statColumns: readonly StatColumn[];
  /** By their ids, which are permanent. */
  badges: Readonly<Record<string, Badge>>;
  /** An encore's table of stages. */
  stages?: readonly Content[];
  /** Starts an encore at one of those, with offers held at these ranks. */
  enter?(state: S, stage: string, held: Readonly<Record<string, number>>): void;
  /** An encore has two. */
  twists?: readonly [Twist, Twist];
  /** Whether this press may leave `ready`. If absent, any may. */
  startsOn?(state: S, input: Input): boolean;
  levels?: Levels;
}

/** Statistics that are these fields of the state, as they stand. */
export function statsFrom<const F extends string>(...fields: F[]): (state: Record<F, number>) => Stats {
  return (state) => Object.fromEntries(fields.map((field) => [field, state[field]]));
}

/** The badge for a statistic of at least so much. */
export function reaches(stat: string, least: number): Badge {
  return ({ stats }) => (stats[stat] ?? 0) >= least;
}

/** An encore's Normal with a twist, as a day's special has it. */
export function twisted({ tuning: sheet }: Logic, { id, change }: Twist, day: string): Tuning {
  const revised = sheet.revisions?.findLast(({ from, twists }) => from <= day && twists?.[id])?.twists?.[id];
  return withKnobs(sheet, currentPreset(sheet, 'normal', day), revised ?? change);
}

/** Why a setup that came from outside cannot be played, or null. */
export function setupProblem(logic: Logic, { mode, tuning, level }: Setup): Problem | null {
  const problem = tuningProblem(logic.tuning, mode, tuning);
  if (problem || level === undefined) return problem;
  return logic.levels ? logic.levels.problem(level, mode) : { id: 'noLevels' };
}

type BadgeRun = Parameters<Badge>[0] & { speed: number; levelHash: string | null };

export function badgesOf(logic: Logic, run: BadgeRun): string[] {
  if (run.difficulty === 'custom' || run.speed !== 100 || run.levelHash) return [];
  return Object.keys(logic.badges).filter((id) => logic.badges[id]?.(run));
}
