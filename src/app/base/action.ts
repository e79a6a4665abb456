import { useState, type ReactNode } from 'react';
import { Refusal } from '../../formats/refusal';
import type { OnProgress } from '../../storage/database';
import { describeFailure } from '../../storage/failure';

type Said = { text?: ReactNode; failed?: boolean; progress?: number };

export type Act = (action: (onProgress: OnProgress) => Promise<ReactNode> | ReactNode) => void;

/** A refusal speaks for itself. Anything else that an action throws comes from storage. */
export const reasonOf = (error: unknown): string => (error instanceof Refusal ? error.message : describeFailure(error));

/** Runs actions, and keeps how far the last one has got, or what it had to say. */
export function useAction(): { said: Said | undefined; act: Act } {
  const [said, setSaid] = useState<Said>();
  async function run(action: Parameters<Act>[0]): Promise<void> {
    try {
      const text = await action((progress) => progress < 1 && setSaid({ progress }));
      setSaid(text ? { text } : undefined);
    } catch (error) {
      setSaid({ text: reasonOf(error), failed: true });
    }
  }
  return { said, act: (action) => void run(action) };
}
