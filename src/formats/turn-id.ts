import type { Result } from '../sim/rules';
import { TICKS_PER_SECOND } from '../sim/ticks';

// A cup's turn and its run share an id that is known before it is played, so no crash can part them.

export interface TurnPlace {
  cup: string;
  event: number;
  seat: number;
}

export const turnId = ({ cup, event, seat }: TurnPlace): string => `cup-${cup}-${event}-${seat}`;

export function parseTurnId(id: string): TurnPlace | undefined {
  const [, cup, event, seat] = /^cup-([\da-z]+)-(\d)-(\d)$/.exec(id) ?? [];
  return cup ? { cup, event: Number(event), seat: Number(seat) } : undefined;
}

/** The id of the cup's turn that a run was played for, if it was. A second run of one turn has more after it. */
export const turnOf = (id: string): string | undefined => /^cup-[\da-z]+-\d-\d(?=$|\.)/.exec(id)?.[0];

export const EVENT_TICKS = 60 * TICKS_PER_SECOND;

/** A turn that lasted its whole minute. Its rules gave no outcome, so it is stored as quit, though nobody quit it. */
export const ranOutOfTime = ({ id, outcome, ticks }: Omit<Result, 'stats' | 'score'> & { id: string }): boolean =>
  outcome === 'quit' && ticks >= EVENT_TICKS && turnOf(id) !== undefined;
