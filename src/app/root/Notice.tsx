import type { ReactNode } from 'react';

interface Props {
  children: ReactNode;
  failed?: boolean;
  /** Its buttons, by label. Of several, the first is the likely answer. */
  answers: Readonly<Record<string, () => void>>;
  /** A link that leads the way, before the buttons. */
  link?: ReactNode;
}

export function Notice({ children, failed, answers, link }: Props) {
  const buttons = Object.entries(answers);
  return (
    <div className="notice">
      <p role={failed ? 'alert' : 'status'}>{children}</p>
      <div className="row">
        {link}
        {buttons.map(([label, answer], i) => (
          <button
            key={label}
            className={i === 0 && !link && buttons.length > 1 ? 'button' : 'button quiet'}
            onClick={answer}
          >
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
