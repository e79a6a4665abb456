import type { ReactNode } from 'react';

export interface Said {
  text?: ReactNode;
  failed?: boolean;
  /** From 0 to 1, while the action is still at work. */
  progress?: number;
}

/** What an action came to: a status if it worked, an alert if not. */
export function Message({ said }: { said: Said | undefined }) {
  if (!said) return null;
  if (said.progress !== undefined) return <progress aria-label="Working" value={said.progress} />;
  return (
    <div key={String(said.failed)} className="message" role={said.failed ? 'alert' : 'status'}>
      {said.text}
    </div>
  );
}
