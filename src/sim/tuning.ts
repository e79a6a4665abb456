import { hashContent } from './hash';

export const DIFFICULTIES = ['gentle', 'easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** For badges that the two easier presets do not earn. */
export const isNormalOrHard = ({ difficulty }: Pick<TuningLabel, 'difficulty'>): boolean =>
  difficulty === 'normal' || difficulty === 'hard';

export const isDifficulty = (text: unknown): text is Difficulty => DIFFICULTIES.some((name) => name === text);

export type Tuning<K extends string = string> = Readonly<Record<K, number>>;

export interface Knob {
  label: string;
  /** Shown after the value, such as "px a tick". Empty for a plain count. */
  unit: string;
  min: number;
  max: number;
  /** The slider's step. Where it is a whole number, the value must be whole too. */
  step: number;
  /** The modes that read this knob; all of them if absent. */
  modes?: readonly string[];
  /** Words for the values `min`, `min + 1`…, for a knob that is a switch or a choice. */
  names?: readonly string[];
}

/** Two knobs that are the ends of a level curve, so that the workshop can plot them. */
export interface Ramp<K extends string = string> {
  label: string;
  from: K;
  to: K;
  /** What the curve runs over, such as "wave", and its first and last level. */
  over: string;
  first: number;
  last: number;
}

/** Some knobs as one slider, under a player's own question, such as "How fast". */
export interface Dial<K extends string = string> {
  label: string;
  knobs: readonly K[];
}

export interface TuningSheet<K extends string = string> {
  knobs: Readonly<Record<K, Knob>>;
  /** Each preset's revisions, oldest first. Rebalance by adding one: released ones never change. */
  presets: Readonly<Record<Difficulty, readonly [Tuning<K>, ...Tuning<K>[]]>>;
  /** What each preset is like, as one short sentence in a player's words. */
  says: Readonly<Record<Difficulty, string>>;
  /** Three or four, which between them turn every knob on which the presets differ. */
  dials: readonly Dial<K>[];
  ramps?: readonly Ramp<K>[];
  /** Why these values, each within its range, cannot be played together; null if they can. */
  refuse?(tuning: Tuning<K>, mode: string): string | null;
}

/** What a tuning is called: a preset's revision (from 1), or "custom" with revision 0. */
export interface TuningLabel {
  difficulty: Difficulty | 'custom';
  revision: number;
}

export const currentPreset = ({ presets }: TuningSheet, difficulty: Difficulty): Tuning =>
  presets[difficulty].at(-1) ?? presets[difficulty][0];

export const knobsFor = (sheet: TuningSheet, mode: string): [string, Knob][] =>
  Object.entries(sheet.knobs).filter(([, knob]) => knob.modes?.includes(mode) ?? true);

/** Names a tuning by the knobs that the mode reads, so that rebalancing one mode leaves the others' boards alone. */
export const hashTuning = (sheet: TuningSheet, mode: string, tuning: Tuning): string =>
  hashContent(Object.fromEntries(knobsFor(sheet, mode).map(([id]) => [id, tuning[id]])));

export function labelTuning(sheet: TuningSheet, mode: string, tuning: Tuning): TuningLabel {
  const knobs = knobsFor(sheet, mode);
  for (const difficulty of DIFFICULTIES) {
    const index = sheet.presets[difficulty].findIndex((preset) => knobs.every(([id]) => preset[id] === tuning[id]));
    if (index >= 0) return { difficulty, revision: index + 1 };
  }
  return { difficulty: 'custom', revision: 0 };
}

export function knobProblem(knob: Knob, value: number | undefined): string | null {
  if (value === undefined || !(value >= knob.min && value <= knob.max)) {
    return `${knob.label} must be from ${knob.min} to ${knob.max}${knob.unit && ` ${knob.unit}`}.`;
  }
  return Number.isInteger(knob.step) && !Number.isInteger(value) ? `${knob.label} must be a whole number.` : null;
}

/** Why a tuning cannot be played, or null. A knob that the first revision lacked may be absent. */
export function tuningProblem(sheet: TuningSheet, mode: string, tuning: Tuning): string | null {
  const unknown = Object.keys(tuning).find((id) => !Object.hasOwn(sheet.knobs, id));
  if (unknown !== undefined) return `It has a setting, “${unknown.slice(0, 40)}”, that this version does not know.`;
  for (const [id, knob] of Object.entries(sheet.knobs)) {
    if (tuning[id] === undefined && sheet.presets.normal[0][id] === undefined) continue;
    const problem = knobProblem(knob, tuning[id]);
    if (problem) return problem;
  }
  return sheet.refuse?.(tuning, mode) ?? null;
}

/** Whether it is a tuning of this sheet, and not of another mode's. */
export const fitsSheet = (sheet: TuningSheet, tuning: Tuning): boolean =>
  Object.keys(tuning).every((id) => Object.hasOwn(sheet.knobs, id));
