import { levelCurve } from '../sim/formulas';
import { TICKS_PER_SECOND } from '../sim/ticks';
import type { RunRow } from './rows';

export const TOP_LEVEL = 30;

const COST = { first: 1, last: TOP_LEVEL, min: 60, max: 9000 };
const EXPERIENCE_PER_SECOND = 2;
const MAX_COUNTED_SECONDS = 600;
const WIN_EXPERIENCE = 60;

/** Time played is the one measure that all games share. A run that scored nothing earns nothing. */
export function experienceOf(row: Pick<RunRow, 'score' | 'ticks' | 'outcome'>): number {
  if (row.score <= 0) return 0;
  const seconds = Math.min(MAX_COUNTED_SECONDS, row.ticks / TICKS_PER_SECOND);
  return Math.round(seconds * EXPERIENCE_PER_SECOND) + (row.outcome === 'won' ? WIN_EXPERIENCE : 0);
}

/** The level reached, from 0; how far into the next; and what the next costs, which is 0 at the top. */
export function levelOf(experience: number): { level: number; into: number; cost: number } {
  let into = experience;
  for (let level = 0; level < TOP_LEVEL; level++) {
    const cost = Math.round(levelCurve(level + 1, COST));
    if (into < cost) return { level, into, cost };
    into -= cost;
  }
  return { level: TOP_LEVEL, into, cost: 0 };
}
