import { useEffect, useId, useRef, useState } from 'react';
import type { NamedKnob } from '../../../games/naming';
import { formatKnob } from '../../base/format';
import { Select } from '../../ui/fields';
import { readKnobValue } from './typed-number';
import { words } from './words';
import { language } from '../../../words/language';

interface Props {
  knob: NamedKnob;
  value: number;
  onChange: (value: number) => void;
  /** Called while the box holds something that is not its value, with why; the result undoes that. Keep it stable. */
  onWrong: (problem: string) => () => void;
}

/** A slider, and a box in which to type the same value. */
export function KnobField({ knob, value, onChange, onWrong }: Props) {
  const id = useId();
  // What is typed stays only as long as the value that it was typed over, or that it set.
  const [typed, setTyped] = useState<{ text: string; value: number; left?: boolean }>();
  const text =
    typed?.value === value
      ? typed.text
      : value.toLocaleString(language.getState().locale, { useGrouping: false, maximumFractionDigits: 20 });
  const read = readKnobValue(knob, text);
  const wrong = 'problem' in read ? read.problem : null;
  const problem = typed?.left ? wrong : null;
  const beforeTyping = useRef(value);
  useEffect(() => {
    return wrong ? onWrong(wrong) : undefined;
  }, [wrong, onWrong]);
  if (knob.names) {
    return (
      <Select
        label={knob.label}
        value={String(value)}
        options={knob.names.map((name, i) => [String(knob.min + i), name])}
        onChange={(next) => onChange(Number(next))}
      />
    );
  }
  function type(next: string): void {
    const parsed = readKnobValue(knob, next);

    // A wrong number leaves the knob as it was, and not at whichever of its first digits happened to be in range.
    const kept = 'value' in parsed ? parsed.value : beforeTyping.current;
    setTyped({ text: next, value: kept, left: 'problem' in parsed && parsed.isHopeless });
    onChange(kept);
  }
  const leave = (): void => setTyped(typed && 'problem' in read ? { ...typed, left: true } : undefined);
  return (
    <div className="knob">
      <label htmlFor={id}>
        <span>{knob.label}</span> {knob.unit && <small>{knob.unit}</small>}
      </label>
      <input
        type="range"
        aria-label={words.tuner.slider({ knob: knob.label })}
        aria-valuetext={formatKnob(knob, value)}
        min={knob.min}
        max={knob.max}
        step={knob.step}
        value={value}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
      <div className="field">
        <input
          id={id}
          inputMode="decimal"
          autoComplete="off"
          value={text}
          aria-invalid={problem !== null}
          onChange={(event) => type(event.target.value)}
          onFocus={() => (beforeTyping.current = value)}
          onBlur={leave}
          onKeyDown={(event) => event.key === 'Enter' && leave()}
        />
      </div>
      {problem && <p role="alert">{problem}</p>}
    </div>
  );
}
