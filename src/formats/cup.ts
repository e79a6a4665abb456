// A cup is a small record that names its runs. Its standings are worked out from it, by the rule below.
import * as v from 'valibot';
import { TICKS_PER_SECOND } from '../sim/ticks';
import { DIFFICULTIES } from '../sim/tuning';
import { fields } from './schema';

export const MAX_ENTRANTS = 6;
export const EVENT_TICKS = 60 * TICKS_PER_SECOND;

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
  /** Set as its event comes up. */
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
    v.check(
      ({ entrants, events }) => events.every(({ turns }) => turns.length === entrants.length),
      'must have one turn for each entrant',
    ),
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

export const CUP_RULE =
  'In each event, whoever does best against their own par gets the most points, and the last event counts double.';

/** A result as a share of its par. Against the clock, any finish beats any failure. Undefined if there is none. */
export function percentOfPar({ rankBy }: CupEvent, { par, result }: Turn): number | undefined {
  if (!par || !result) return undefined;
  const byScore = (100 * Math.max(0, result.score)) / Math.max(1, par.score);
  if (rankBy === 'score') return Math.round(byScore);
  return Math.round(
    result.outcome === 'won' ? Math.max(50, (100 * par.ticks) / result.ticks) : Math.min(49, byScore / 2),
  );
}

/** One point for taking part, and one for each entrant who did no better. */
export function pointsIn({ events }: Cup, index: number): number[] {
  const event = events[index];
  if (!event || !isOver(event)) return [];
  const percents = event.turns.map((turn) => percentOfPar(event, turn) ?? -1);
  const weight = index === events.length - 1 ? 2 : 1;
  return percents.map((own) => (own < 0 ? 0 : weight * percents.filter((other) => other <= own).length));
}

export interface CupStanding {
  entrant: Entrant;
  /** Their index among the entrants. */
  seat: number;
  points: number;
  /** From 1, and shared by those who are level. */
  place: number;
}

/** After the first `count` events. Level points are settled by all the shares of par together. */
export function standingsOf(cup: Cup, count = cup.events.length): CupStanding[] {
  const totals = cup.entrants.map((entrant, seat) => {
    let [points, percent] = [0, 0];
    for (const [index, event] of cup.events.slice(0, count).entries()) {
      const turn = event.turns[seat];
      points += pointsIn(cup, index)[seat] ?? 0;
      if (turn && isOver(event)) percent += percentOfPar(event, turn) ?? 0;
    }
    return { entrant, seat, points, percent };
  });
  const placed = totals.map(({ percent, ...own }) => ({
    ...own,
    place: 1 + totals.filter((other) => (other.points - own.points || other.percent - percent) > 0).length,
  }));
  return placed.toSorted((a, b) => a.place - b.place);
}
