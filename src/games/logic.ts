import type { Playable } from '../sim/bots';
import type { Json } from '../sim/hash';
import type { Input } from '../sim/input';
import type { Problem } from '../sim/problem';
import type { Result, Setup, State, Stats } from '../sim/rules';
import {
  DIFFICULTIES,
  hashTuning,
  knobValue,
  type Difficulty,
  type Knob,
  currentPreset,
  tuningProblem,
  withKnobs,
  type Content,
  type Tuning,
  type TuningLabel,
  type TuningSheet,
} from '../sim/tuning';
import { clamp } from '../sim/maths';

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
  /** Those that idling or mashing can earn, which get no fanfare. */
  freeBadges?: readonly string[];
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

/** Moves a knob from a preset's value in the proportion in which a twist moves it from Normal's. */
function inProportion({ min, max, step }: Knob, preset: number, normal: number, twist: number): number {
  if (preset === normal) return twist;
  const value = normal === 0 ? preset + twist : (preset * twist) / normal;
  // Three decimals are finer than any step, and leave none of the division's dust.
  return clamp(Math.round(Math.round(value / step) * step * 1000) / 1000, min, max);
}

/** An encore's preset with a twist, as a day's special has it. */
export function twisted(
  { tuning: sheet }: Logic,
  twist: Twist,
  day: string,
  difficulty: Difficulty = 'normal',
): Tuning {
  const revised = sheet.revisions?.findLast(({ from, twists }) => from <= day && twists?.[twist.id])?.twists?.[
    twist.id
  ];
  const [preset, normal] = [currentPreset(sheet, difficulty, day), currentPreset(sheet, 'normal', day)];
  const change = revised ?? twist.change;
  // Hard has no room to spare, so it takes the twist as Normal does.
  if (difficulty === 'normal' || difficulty === 'hard') return withKnobs(sheet, preset, change);
  const eased = Object.entries(change).map(([id, value]) => {
    const knob = sheet.knobs[id];
    return [id, knob && inProportion(knob, knobValue(sheet, preset, id), knobValue(sheet, normal, id), value)] as const;
  });
  return withKnobs(sheet, preset, Object.fromEntries(eased));
}

/** The preset that a day's special was twisted from, given its tuning's hash. */
export const specialPreset = (logic: Logic, mode: string, day: string, hash: string): Difficulty | undefined =>
  DIFFICULTIES.find((difficulty) =>
    logic.twists?.some((twist) => hashTuning(logic.tuning, mode, twisted(logic, twist, day, difficulty)) === hash),
  );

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
