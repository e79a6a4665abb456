import { useId, type ReactNode } from 'react';
import { Emblem, type EmblemName } from './Emblem';

interface Props<T extends string> {
  legend: string;
  options: readonly {
    id: T;
    label: string;
    /** What a screen reader calls it, where the label is short. */ name?: string;
    emblem?: EmblemName;
    picture?: ReactNode;
  }[];
  value: string | undefined;
  /** The screen opens with focus on the chosen one. */
  primary?: boolean;
  /** Where room is short, the emblems speak for all but the chosen one. */
  terse?: boolean;
  onChange: (id: T) => void;
}

/** Scrolls a line of choices, and not the page, until this one is in its middle. */
export function reveal(choice: HTMLElement | null): void {
  const line = choice?.parentElement;
  if (!choice || !line) return;
  // In the frame, so that rendering and layout are two short tasks.
  requestAnimationFrame(() => {
    const [own, room] = [choice.getBoundingClientRect(), line.getBoundingClientRect()];
    line.scrollLeft += (own.left + own.right - room.left - room.right) / 2;
  });
}

/** One of several, on one line. */
export function Tabs<T extends string>({ legend, options, value, primary, terse, onChange }: Props<T>) {
  const group = useId();
  return (
    <div className={terse ? 'tabs terse' : 'tabs'} role="radiogroup" aria-label={legend}>
      {options.map(({ id, label, name, emblem, picture }) => (
        <label key={id} ref={id === value ? reveal : undefined}>
          <input
            type="radio"
            name={group}
            aria-label={name ?? (emblem && label)}
            checked={id === value}
            data-primary={(primary && id === value) || undefined}
            onChange={() => onChange(id)}
          />
          {picture}
          {emblem && <Emblem name={emblem} />}
          <span>{label}</span>
        </label>
      ))}
    </div>
  );
}
