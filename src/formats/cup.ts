// A cup is a small record that names its runs. Its standings are worked out from it, by the rule below.
import * as v from 'valibot';

import { DIFFICULTIES } from '../sim/tuning';
import { fields } from './schema';

export const MAX_ENTRANTS = 6;

/** A handicap is the bot whose usual result is a player's par. The most generous first. */
export const HANDICAPS = ['beginner', 'novice', 'casual', 'expert'] as const;

const EntrantSchema = v.looseObject({
  /** Absent for a bot, which plays as its handicap. */
  playerId: v.optional(fields.id),
  name: fields.name,
  handicap: v.picklist(HANDICAPS),
});

const TurnSchema = v.looseObject({
  difficulty: v.picklist(DIFFICULTIES),
  /** Both are set as its event comes up. A par without a revision of the preset is of the first. */
  revision: v.optional(fields.revision),
  par: v.optional(v.object({ score: fields.score, ticks: fields.ticks })),
  /** Null if skipped. It is a copy, so that deleting the run changes no standings. */
  result: v.nullish(v.object({ outcome: fields.outcome, score: fields.score, ticks: fields.ticks })),
});

const EventSchema = v.looseObject({
  game: fields.id,
  mode: fields.id,
  rankBy: v.picklist(['score', 'time']),
  seed: fields.seed,
  /** One for each entrant. */
  turns: v.array(TurnSchema),
});

export const CupSchema = v.pipe(
  v.looseObject({
    v: fields.version,
    id: v.pipe(v.string(), v.regex(/^[\da-z]{1,40}$/)),
    date: fields.date,
    updated: fields.date,
    entrants: v.pipe(v.array(EntrantSchema), v.minLength(2), v.maxLength(MAX_ENTRANTS)),
    events: v.pipe(v.array(EventSchema), v.nonEmpty(), v.maxLength(7)),
    /** It was ended before its last event was over. */
    ended: v.optional(v.boolean()),
  }),
  v.forward(
    v.check(({ entrants, events }) => events.every(({ turns }) => turns.length === entrants.length)),
    ['events'],
  ),
);

export type Cup = v.InferOutput<typeof CupSchema>;
export type Entrant = Cup['entrants'][number];
export type CupEvent = Cup['events'][number];
export type Turn = CupEvent['turns'][number];

export const isOver = ({ turns }: CupEvent): boolean => turns.every(({ result }) => result !== undefined);

/** The index of the event under way; −1 once the cup is over. */
export const currentEvent = ({ ended, events }: Cup): number =>
  ended ? -1 : events.findIndex((event) => !isOver(event));

/**
 * A result as a share of its par, which rises with every point and every tick saved. Against the clock, a run that
 * did not finish goes by its score. A par below zero is as far from 100% as one above it.
 */
export function shareOfPar({ rankBy }: Pick<CupEvent, 'rankBy'>, { par, result }: Turn): number {
  if (!par || !result) return 0;
  if (rankBy === 'time' && result.outcome === 'won') return par.ticks / Math.max(1, result.ticks);
  const aim = par.score || 1;
  return (result.score - aim + Math.abs(aim)) / Math.abs(aim);
}

/** Against the clock, any finish beats any failure. Any run beats a skipped turn. */
export const classOf = ({ rankBy }: Pick<CupEvent, 'rankBy'>, { result }: Turn): 'skipped' | 'unfinished' | 'ranked' =>
  !result ? 'skipped' : rankBy === 'time' && result.outcome !== 'won' ? 'unfinished' : 'ranked';

const CLASSES = { skipped: 0, unfinished: 1, ranked: 2 };

/** Above zero if `a` did better against its par than `b` did. */
export const compareTurns = (event: CupEvent, a: Turn, b: Turn): number =>
  CLASSES[classOf(event, a)] - CLASSES[classOf(event, b)] || shareOfPar(event, a) - shareOfPar(event, b);

/** One point for taking part, and one for each entrant who did no better. */
export function pointsIn({ events }: Cup, index: number): number[] {
  const event = events[index];
  if (!event || !isOver(event)) return [];
  const weight = index === events.length - 1 ? 2 : 1;
  return event.turns.map((own) =>
    own.result ? weight * event.turns.filter((other) => compareTurns(event, other, own) <= 0).length : 0,
  );
}

export interface CupStanding {
  entrant: Entrant;
  /** Their index among the entrants. */
  seat: number;
  points: number;
  /** The shares of par of their ranked runs, added up, which settle level points. */
  shares: number;
  /** From 1, and shared by those who are level. */
  place: number;
}

/** Sums that differ by less than this differ only by the order in which they were added. */
const SAME_SHARES = 1e-9;

/** After the first `count` events. */
export function standingsOf(cup: Cup, count = cup.events.length): CupStanding[] {
  const totals = cup.entrants.map((entrant, seat) => {
    let [points, shares] = [0, 0];
    for (const [index, event] of cup.events.slice(0, count).entries()) {
      const turn = event.turns[seat];
      points += pointsIn(cup, index)[seat] ?? 0;
      if (turn && isOver(event) && classOf(event, turn) === 'ranked') shares += shareOfPar(event, turn);
    }
    return { entrant, seat, points, shares };
  });
  const placed = totals.map((own) => ({
    ...own,
    place: 1 + totals.filter((other) => (other.points - own.points || other.shares - own.shares) > SAME_SHARES).length,
  }));
  return placed.toSorted((a, b) => a.place - b.place);
}
