import { useId } from 'react';
import { Emblem, type EmblemName } from './Emblem';

interface Props<T extends string> {
  legend: string;
  options: readonly { id: T; label: string; detail?: string; swatch?: string; emblem?: EmblemName }[];
  value: T | undefined;
  onChange: (id: T) => void;
}

/** One of several, as a row of cards. */
export function Choice<T extends string>({ legend, options, value, onChange }: Props<T>) {
  const name = useId();
  return (
    <fieldset className="choice">
      <legend>{legend}</legend>
      <div className={options.some((option) => option.detail) ? 'choice-cards' : 'row'}>
        {options.map(({ id, label, detail, swatch, emblem }) => (
          <label key={id} className="choice-option">
            <input
              type="radio"
              name={name}
              aria-label={detail && label}
              aria-describedby={detail && name + id}
              checked={id === value}
              onChange={() => onChange(id)}
            />
            <strong>
              {swatch && <i className="swatch" style={{ background: swatch }} />}
              {emblem && <Emblem name={emblem} />}
              <span>{label}</span>
            </strong>
            {detail && <small id={name + id}>{detail}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
