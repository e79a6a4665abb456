import { useId } from 'react';

interface Props<T extends string> {
  legend: string;
  options: readonly {
    id: T;
    label: string;
    /** What a screen reader calls it, where the label is short. */ name?: string;
  }[];
  value: string | undefined;
  /** The screen opens with focus on the chosen one. */
  primary?: boolean;
  onChange: (id: T) => void;
}

/** Scrolls a line of choices, and not the page, until this one is in its middle. */
export function reveal(choice: HTMLElement | null): void {
  const line = choice?.parentElement;
  if (!choice || !line) return;
  const [own, room] = [choice.getBoundingClientRect(), line.getBoundingClientRect()];
  line.scrollLeft += (own.left + own.right - room.left - room.right) / 2;
}

/** One of several, on one line. */
export function Tabs<T extends string>({ legend, options, value, primary, onChange }: Props<T>) {
  const group = useId();
  return (
    <div className="tabs" role="radiogroup" aria-label={legend}>
      {options.map(({ id, label, name }) => (
        <label key={id} ref={id === value ? reveal : undefined}>
          <input
            type="radio"
            name={group}
            aria-label={name}
            checked={id === value}
            data-primary={(primary && id === value) || undefined}
            onChange={() => onChange(id)}
          />
          <span>{label}</span>
        </label>
      ))}
    </div>
  );
}
