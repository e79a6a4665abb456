import { words } from './words';

interface SwitchProps {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, on, onChange }: SwitchProps) {
  return (
    <label className="switch">
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.target.checked)} />
      <span>{label}</span>
    </label>
  );
}

interface PercentProps {
  label: string;
  value: number;
  min?: number;
  max?: number;
  /** Writes the value, where it is no percentage. */
  format?: typeof words.percent;
  onChange: (percent: number) => void;
}

export function PercentSlider({ label, value, min = 0, max = 100, format = words.percent, onChange }: PercentProps) {
  return (
    <label className="slider">
      <span>{label}</span>
      <input
        type="range"
        min={min}
        max={max}
        step={5}
        value={value}
        aria-valuetext={format({ value })}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
      <span aria-hidden>{format({ value })}</span>
    </label>
  );
}

interface SelectProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  options: readonly (readonly [value: string, label: string])[];
  /** Each option is written in the language that is its value. */
  areLanguages?: boolean;
}

export function Select({ label, value, onChange, options, areLanguages }: SelectProps) {
  return (
    <label className="field">
      <span>{label}</span>
      <select value={value} aria-label={label} onChange={(event) => onChange(event.target.value)}>
        {options.map(([id, text]) => (
          <option key={id} value={id} lang={areLanguages ? id : undefined}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
