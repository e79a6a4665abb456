import { currentPreset, knobsFor, type Knob, type Tuning, type TuningSheet } from '../../sim/tuning';
import { formatKnob } from '../base/format';

/** A measure in the rules' own units means nothing to a player, so it is given as a share of Normal's. */
function describe(knob: Knob, value: number, normal: number): string {
  if (!/px|tick/.test(knob.unit)) return `${formatKnob(knob, value)} (Normal: ${formatKnob(knob, normal)})`;
  return normal === 0 ? 'some (Normal: none)' : `${Math.round((100 * value) / normal)}% of Normal`;
}

/** How a custom difficulty differs from Normal. */
export function TuningChanges({ sheet, mode, tuning }: { sheet: TuningSheet; mode: string; tuning: Tuning }) {
  const normal = currentPreset(sheet, 'normal');
  const changed = knobsFor(sheet, mode).filter(([id]) => tuning[id] !== normal[id]);
  if (changed.length === 0) return <small>In this mode it is the same as Normal.</small>;
  return (
    <ul className="bullets" aria-label="Changes from Normal">
      {changed.map(([id, knob]) => (
        <li key={id}>
          {knob.label}: <strong>{describe(knob, tuning[id] ?? knob.min, normal[id] ?? knob.min)}</strong>
        </li>
      ))}
    </ul>
  );
}
