import { currentPreset, knobsFor, type Tuning, type TuningSheet } from '../../sim/tuning';
import { formatKnob } from '../model/format';

/** How a custom difficulty differs from Normal. */
export function TuningChanges({ sheet, mode, tuning }: { sheet: TuningSheet; mode: string; tuning: Tuning }) {
  const normal = currentPreset(sheet, 'normal');
  const changed = knobsFor(sheet, mode).filter(([id]) => tuning[id] !== normal[id]);
  if (changed.length === 0) return <small>In this mode it is the same as Normal.</small>;
  return (
    <ul className="bullets" aria-label="Changes from Normal">
      {changed.map(([id, knob]) => (
        <li key={id}>
          {knob.label}: <strong>{formatKnob(knob, tuning[id] ?? knob.min)}</strong>{' '}
          <small>(Normal: {formatKnob(knob, normal[id] ?? knob.min)})</small>
        </li>
      ))}
    </ul>
  );
}
