import { clamp, lerp } from './maths';
import {
  currentPreset,
  DIFFICULTIES,
  knobsFor,
  knobValue,
  tuningProblem,
  withKnobs,
  type Tuning,
  type TuningSheet,
} from './tuning';

// A position runs through the presets: 0 is Gentle, 3 is Hard, and 4 lies beyond it.

export const POSITIONS = Array.from({ length: 17 }, (_, i) => i / 4);
export const NORMAL_POSITION = DIFFICULTIES.indexOf('normal');

/** The last position lies this share of the way from Normal to Hard past Hard. */
const BEYOND = 0.6;

function knobAt(sheet: TuningSheet, id: string, position: number): number {
  const values = DIFFICULTIES.map((difficulty) => knobValue(sheet, currentPreset(sheet, difficulty), id));
  const below = Math.min(values.length - 2, Math.floor(position));
  const share = position - below > 1 ? 1 + (position - below - 1) * BEYOND : position - below;
  const [from = 0, to = 0, knob] = [values[below], values[below + 1], sheet.knobs[id]];
  if (!knob || from === to || share === 0 || share === 1) return share < 0.5 ? from : to;
  const stepped = Math.round(lerp(from, to, share) / knob.step) * knob.step;
  return clamp(Number(stepped.toFixed(4)), knob.min, knob.max);
}

/** The tuning with these knobs turned to a position or, if that cannot be played, to the nearest that can. */
export function turnDial(
  sheet: TuningSheet,
  mode: string,
  tuning: Tuning,
  ids: readonly string[],
  position: number,
): Tuning {
  for (const near of POSITIONS.toSorted((a, b) => Math.abs(a - position) - Math.abs(b - position))) {
    const turned = withKnobs(sheet, tuning, Object.fromEntries(ids.map((id) => [id, knobAt(sheet, id, near)])));
    if (!tuningProblem(sheet, mode, turned)) return turned;
  }
  return tuning;
}

/** The one slider: every knob at a position. */
export const tuningAt = (sheet: TuningSheet, mode: string, position: number): Tuning =>
  turnDial(sheet, mode, currentPreset(sheet, 'normal'), Object.keys(sheet.knobs), position);

/** The position that these knobs are nearest to. Of several that are as near, it is `wanted` or the closest to that. */
export function readDial(
  sheet: TuningSheet,
  mode: string,
  tuning: Tuning,
  ids: readonly string[],
  wanted = NORMAL_POSITION,
): number {
  const knobs = knobsFor(sheet, mode).filter(([id]) => ids.includes(id));
  const gap = (position: number): number =>
    knobs.reduce(
      (sum, [id, { min, max }]) =>
        sum + Math.abs(knobValue(sheet, tuning, id) - knobAt(sheet, id, position)) / (max - min),
      0,
    );
  return POSITIONS.toSorted((a, b) => gap(a) - gap(b) || Math.abs(a - wanted) - Math.abs(b - wanted))[0] ?? wanted;
}
