import type { ChallengeLogic } from './challenge';
import type { LessonLogic } from './lesson';

export type StopLogic = ChallengeLogic | LessonLogic;

/** A stop's rules alone, for a worker. */
export async function loadStop(game: string, id: string): Promise<StopLogic> {
  const { stops } = (await import(`./stops/${game}/logic.ts`)) as { stops: Readonly<Record<string, StopLogic>> };
  const logic = stops[id];
  if (!logic) throw new Error(`There is no stop called “${id}”.`);
  return logic;
}
