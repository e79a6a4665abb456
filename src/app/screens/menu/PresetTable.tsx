import { currentPreset, DIFFICULTIES, knobsFor, type Difficulty, type TuningSheet } from '../../../sim/tuning';
import { capitalise, formatKnob } from '../../model/format';

/** Every knob of the mode on which the presets differ. */
export function PresetTable({
  sheet,
  mode,
  chosen,
}: {
  sheet: TuningSheet;
  mode: string;
  chosen: Difficulty | undefined;
}) {
  const rows = knobsFor(sheet, mode)
    .map(([id, knob]) => ({
      id,
      knob,
      values: DIFFICULTIES.map((difficulty) => currentPreset(sheet, difficulty)[id] ?? knob.min),
    }))
    .filter(({ values }) => new Set(values).size > 1);
  const mark = (difficulty: Difficulty | undefined): string | undefined =>
    difficulty === chosen ? 'chosen' : undefined;
  return (
    <table className="presets" aria-label="What each difficulty changes">
      <thead>
        <tr>
          <th scope="col">What changes</th>
          {DIFFICULTIES.map((difficulty) => (
            <th key={difficulty} scope="col" className={mark(difficulty)}>
              {capitalise(difficulty)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, knob, values }) => (
          <tr key={id}>
            <th scope="row">
              {knob.label} {knob.unit && <small>{knob.unit}</small>}
            </th>
            {values.map((value, i) => (
              <td key={DIFFICULTIES[i]} className={mark(DIFFICULTIES[i])}>
                {formatKnob({ ...knob, unit: '' }, value)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
