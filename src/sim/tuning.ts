import { hashContent } from './hash';
import type { Problem } from './problem';

export const DIFFICULTIES = ['gentle', 'easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** For badges that the two easier presets do not earn. */
export const isNormalOrHard = ({ difficulty }: Pick<TuningLabel, 'difficulty'>): boolean =>
  difficulty === 'normal' || difficulty === 'hard';

export const isDifficulty = (text: unknown): text is Difficulty => DIFFICULTIES.some((name) => name === text);

export type Tuning<K extends string = string> = Readonly<Record<K, number>>;

// prettier-ignore
export type Unit =
  | 'points' | 'percent' | 'seconds' | 'hearts' | 'bulbs' | 'hits' | 'beatsPerMinute' | 'barsPerSecond' | 'shotsPerSecond'
  | 'ofTheBar' | 'ticks' | 'percentPerTick' | 'px' | 'pxEachSide' | 'pxPerTick' | 'pxPerTickSquared';

export interface Knob {
  /** Absent for a plain count. */
  unit?: Unit;
  min: number;
  max: number;
  /** The slider's step. Where it is a whole number, the value must be whole too. */
  step: number;
  /** The modes that read this knob; all of them if absent. */
  modes?: readonly string[];
  /** For a knob that came after release: the value that the game had before. A tuning at that value leaves it out. */
  whenAbsent?: number;
}

/** Two knobs that are the ends of a level curve, so that the workshop can plot them. */
export interface Ramp<K extends string = string> {
  from: K;
  to: K;
  /** The curve's first and last level. */
  first: number;
  last: number;
}

/** A rebalancing: what it changes in each preset that it names. A released one never changes. */
export interface Revision extends Partial<Record<Difficulty, Tuning>> {
  /** The first day whose dailies use it, as `2027-02-01`. It must lie after the release that brings it. */
  from: string;
  /** What an encore's twists change from then on, by their ids, where that is no longer what it was. */
  twists?: Readonly<Record<string, Tuning>>;
}

export interface TuningSheet<K extends string = string> {
  knobs: Readonly<Record<K, Knob>>;
  /** As first released. */
  presets: Readonly<Record<Difficulty, Tuning<K>>>;
  /** Oldest first. */
  revisions?: readonly Revision[];
  /** Three or four sliders, each of some knobs, which between them turn all on which the presets differ. */
  dials: Readonly<Record<string, readonly K[]>>;
  ramps?: readonly Ramp<K>[];
  /** Why these values, each within its range, cannot be played together; null if they can. */
  refuse?(tuning: Tuning<K>, mode: string): Problem | null;
}

/** A row of a content table, such as an encore's stages or offers. */
export interface Content {
  /** For a row that came, or went, after release: whether a run on this tuning has it. */
  when?(tuning: Tuning): boolean;
}

export const isInPlay = (row: Content, tuning: Tuning): boolean => row.when?.(tuning) ?? true;

/** What a tuning is called: a preset's revision (from 1), or "custom" with revision 0. */
export interface TuningLabel {
  difficulty: Difficulty | 'custom';
  revision: number;
}

export const knobValue = ({ knobs }: Pick<TuningSheet, 'knobs'>, tuning: Tuning, id: string): number =>
  tuning[id] ?? knobs[id]?.whenAbsent ?? 0;

/** Knobs are turned only through this, so that the same game is always the same tuning and has one board. */
export function withKnobs({ knobs }: TuningSheet, tuning: Tuning, change: Partial<Tuning>): Tuning {
  const kept = (entry: [string, number | undefined]): entry is [string, number] =>
    entry[1] !== undefined && !(entry[0] in change && entry[1] === knobs[entry[0]]?.whenAbsent);
  return Object.fromEntries(Object.entries({ ...tuning, ...change }).filter(kept));
}

/** A preset's revisions, oldest first: all of them, or those that dailies have used by a day. */
export function revisionsOf(sheet: TuningSheet, difficulty: Difficulty, day?: string): Tuning[] {
  const tunings = [sheet.presets[difficulty]];
  for (const { from, [difficulty]: change } of sheet.revisions ?? [])
    if (change && from <= (day ?? from)) tunings.push(withKnobs(sheet, tunings.at(-1) ?? {}, change));
  return tunings;
}

/** A preset as it is played now or, given a day, as that day's dailies have it. */
export const currentPreset = (sheet: TuningSheet, difficulty: Difficulty, day?: string): Tuning =>
  revisionsOf(sheet, difficulty, day).at(-1) ?? sheet.presets[difficulty];

export const knobsFor = (sheet: TuningSheet, mode: string): [string, Knob][] =>
  Object.entries(sheet.knobs).filter(([, knob]) => knob.modes?.includes(mode) ?? true);

/** Names a tuning by the knobs that the mode reads, so that rebalancing one mode leaves the others' boards alone. */
export const hashTuning = (sheet: TuningSheet, mode: string, tuning: Tuning): string =>
  hashContent(Object.fromEntries(knobsFor(sheet, mode).map(([id]) => [id, tuning[id]])));

export function labelTuning(sheet: TuningSheet, mode: string, tuning: Tuning): TuningLabel {
  const knobs = knobsFor(sheet, mode);
  for (const difficulty of DIFFICULTIES) {
    const index = revisionsOf(sheet, difficulty).findIndex((preset) =>
      knobs.every(([id]) => preset[id] === tuning[id]),
    );
    if (index >= 0) return { difficulty, revision: index + 1 };
  }
  return { difficulty: 'custom', revision: 0 };
}

/** Whether a later revision of its preset has taken this one's place in a mode. */
export const isRetired = (sheet: TuningSheet, mode: string, { difficulty, revision }: TuningLabel): boolean =>
  difficulty !== 'custom' && labelTuning(sheet, mode, currentPreset(sheet, difficulty)).revision !== revision;

export function knobProblem(
  knob: Pick<Knob, 'min' | 'max' | 'step'>,
  value: number | undefined,
): 'outOfRange' | 'notWhole' | null {
  if (value === undefined || !(value >= knob.min && value <= knob.max)) return 'outOfRange';
  return Number.isInteger(knob.step) && !Number.isInteger(value) ? 'notWhole' : null;
}

/** Why a tuning cannot be played, or null. */
export function tuningProblem(sheet: TuningSheet, mode: string, tuning: Tuning): Problem | null {
  const unknown = Object.keys(tuning).find((id) => !Object.hasOwn(sheet.knobs, id));
  if (unknown !== undefined) return { id: 'unknownKnob', knob: unknown.slice(0, 40) };
  for (const [id, knob] of Object.entries(sheet.knobs)) {
    const problem = knobProblem(knob, tuning[id] ?? knob.whenAbsent);
    if (problem) return { id: problem, knob: id };
  }
  return sheet.refuse?.(tuning, mode) ?? null;
}

/** Whether it is a tuning of this sheet, and not of another mode's. */
export const fitsSheet = (sheet: TuningSheet, tuning: Tuning): boolean =>
  Object.keys(tuning).every((id) => Object.hasOwn(sheet.knobs, id));
