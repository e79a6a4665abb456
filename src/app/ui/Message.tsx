import type { ReactNode } from 'react';

export interface Said {
  text: ReactNode;
  failed?: boolean;
}

/** What an action came to: a status if it worked, an alert if not. */
export function Message({ said }: { said: Said | undefined }) {
  if (!said) return null;
  return (
    <div key={String(said.failed)} className="message" role={said.failed ? 'alert' : 'status'}>
      {said.text}
    </div>
  );
}
