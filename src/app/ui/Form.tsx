import type { ReactNode } from 'react';

interface Props {
  className: string;
  onSubmit: () => void;
  children: ReactNode;
}

/** A form that the page answers itself. React's `action` would also reset its fields. */
export function Form({ onSubmit, ...props }: Props) {
  return (
    <form
      {...props}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    />
  );
}
