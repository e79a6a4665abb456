import { useState, type ReactNode } from 'react';
import { Refusal } from '../../formats/refusal';
import { describeFailure } from '../../storage/failure';

type Said = { text: ReactNode; failed?: boolean };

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
