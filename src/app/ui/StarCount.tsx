import type { ReactNode } from 'react';

/** A star and a figure. `label` says the same in words. */
export function StarCount({ label, children }: { label: string; children: ReactNode }) {
  return (
    <span className="star-count" role="img" aria-label={label}>
      <svg viewBox="0 0 24 24">
        <path d="M12 2l3.200 6.300 7 1.100-5 5 1.100 7L12 18.200l-6.300 3.200 1.100-7-5-5 7-1.100z" />
      </svg>
      <span>{children}</span>
    </span>
  );
}
