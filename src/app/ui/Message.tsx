import { useState, type ReactNode } from 'react';
import { describeFailure } from '../../storage/failure';
import { Refusal } from '../../formats/refusal';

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

/** A refusal speaks for itself. Anything else that an action throws comes from storage. */
export const reasonOf = (error: unknown): string => (error instanceof Refusal ? error.message : describeFailure(error));

/** Runs actions, and keeps what the last one had to say. */
export function useAction(): { said: Said | undefined; act: (action: () => Promise<ReactNode> | ReactNode) => void } {
  const [said, setSaid] = useState<Said>();
  async function run(action: () => Promise<ReactNode> | ReactNode): Promise<void> {
    try {
      const text = await action();
      setSaid(text ? { text } : undefined);
    } catch (error) {
      setSaid({ text: reasonOf(error), failed: true });
    }
  }
  return { said, act: (action) => void run(action) };
}
