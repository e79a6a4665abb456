import { Button, press, type Input } from './input';
import { createRandom, randomChance, randomInt, type Random } from './random';
import { hasMoreOffers } from './switches';
import { isInPlay, type Content, type Tuning } from './tuning';

// A run can stop for a choice. The rules put a question in the state, and the next tick does nothing but answer it.
// How offers are dealt and picked is part of every encore's rules: never change it.

/** Something that a player can pick. */
export interface Offer extends Content {
  /** Permanent: it is in stored runs. */
  id: string;
  /** How many times it can be picked, each for a stronger effect. */
  ranks: number;
  /** It acts at once and is not held, such as a route or a repair. Only `ask` offers it. */
  instant?: boolean;
  /** It changes the game, and takes the last place in only a few deals. */
  rare?: boolean;
}

export interface Question {
  /** Up to four. */
  choices: { id: string }[];
}

/** The part of an encore's state that its offers need. */
export interface Offers {
  /** Deals offers and nothing else, so that no pick shifts the stages. */
  random: Random;
  /** The rank of each offer held, from 1, in the order first picked. */
  held: Record<string, number>;
  /** The offers that this run never deals. */
  aside: string[];
  question: Question | null;
  /** The finale has been passed, so however the run ends, it is won. */
  cleared: boolean;
}

type Offering = { offers: Offers; tuning: Tuning };

export const FINISH: Offer = { id: 'finish', ranks: 1, instant: true };
export const GO_ON: Offer = { id: 'go-on', ranks: 1, instant: true };

const DEALT = 3;
const RARE_CHANCE = 0.25;
/** The button that picks each choice. A tick with none of them picks the first. */
const PICK_BUTTONS = [Button.left, Button.up, Button.right, Button.down];
const STAT_PREFIX = 'offer:';

export const createOffers = (seed: string): Offers => ({
  random: createRandom(seed, 'offers'),
  held: {},
  aside: [],
  question: null,
  cleared: false,
});

/** 0 for an offer that is not held. A game gives it the type of its own ids, so that no misspelt one compiles. */
export const rankOf = <Id extends string>({ offers }: { offers: Offers }, id: Id): number => offers.held[id] ?? 0;

export const findOffer = (pool: readonly Offer[], id: string): Offer | undefined =>
  [...pool, FINISH, GO_ON].find((offer) => offer.id === id);

export function ask(offers: Offers, question: Question): void {
  offers.question = question;
}

const inPlay = (pool: readonly Offer[], tuning: Tuning): Offer[] =>
  pool.filter((offer) => !offer.instant && isInPlay(offer, tuning));

/** With more offers, keeps some common ones out of a run that has so many deals that it would show nearly all. */
export function setAside({ offers, tuning }: Offering, pool: readonly Offer[], count: number): void {
  if (!hasMoreOffers(tuning)) return;
  const common = inPlay(pool, tuning).flatMap(({ id, rare }) => (rare ? [] : id));
  for (let i = 0; i < count; i++)
    offers.aside.push(...common.splice(randomInt(offers.random, 0, common.length - 1), 1));
}

/**
 * Up to three offers that are not held and, as those run low, stronger ranks of those that are. With more offers to
 * deal from, one place is kept for a stronger rank, so that a plan can still be followed.
 */
export function drawOffers({ offers, tuning }: Offering, pool: readonly Offer[], count = DEALT): Offer[] {
  const rank = (offer: Offer): number => offers.held[offer.id] ?? 0;
  const open = inPlay(pool, tuning).filter((offer) => rank(offer) < offer.ranks && !offers.aside.includes(offer.id));
  const drawn: Offer[] = [];
  const draw = (pile: Offer[]): Offer[] => pile.splice(randomInt(offers.random, 0, pile.length - 1), 1);
  const [common, rare] = [open.filter((offer) => !offer.rare), open.filter((offer) => offer.rare)];
  const [fresh, held] = [common.filter((offer) => rank(offer) === 0), common.filter((offer) => rank(offer) > 0)];
  const last = [
    ...(count > 2 && held.length > 0 && hasMoreOffers(tuning) ? draw(held) : []),
    ...(count > 1 && rare.length > 0 && randomChance(offers.random, RARE_CHANCE) ? draw(rare) : []),
  ];
  for (const pile of [fresh, held]) {
    while (drawn.length + last.length < count && pile.length > 0) drawn.push(...draw(pile));
  }
  return [...drawn, ...last];
}

/** Asks for one of three offers. It says false, and asks nothing, once all are held at their top rank. */
export function deal(run: Offering, pool: readonly Offer[]): boolean {
  const choices = drawOffers(run, pool).map(({ id }) => ({ id }));
  if (choices.length > 0) ask(run.offers, { choices });
  return choices.length > 0;
}

/** Call it as the finale is passed, and after each lap beyond it. */
export function askToFinish(offers: Offers): void {
  offers.cleared = true;
  ask(offers, { choices: [{ id: FINISH.id }, { id: GO_ON.id }] });
}

export const asksToFinish = ({ question }: Offers): boolean => question?.choices[0]?.id === FINISH.id;

export const pickInput = (index: number): Input => press(PICK_BUTTONS[index] ?? 0);

/** For bots: picks the choice that comes first in `plan`, or else the first choice. */
export function pickByPlan({ choices }: Question, plan: readonly string[]): Input {
  const wanted = plan.find((id) => choices.some((choice) => choice.id === id));
  return pickInput(
    Math.max(
      0,
      choices.findIndex(({ id }) => id === wanted),
    ),
  );
}

/** Answers the waiting question by this tick's input. */
export function takePick(offers: Offers, { choices }: Question, pool: readonly Offer[], input: Input): Offer {
  const choice = choices[PICK_BUTTONS.findIndex((button) => input.pressed & button)] ?? choices[0];
  const offer = choice && findOffer(pool, choice.id);
  if (!offer) throw new Error(`There is no offer called “${choice?.id}”.`);
  offers.question = null;
  if (!offer.instant) offers.held[offer.id] = (offers.held[offer.id] ?? 0) + 1;
  return offer;
}

/** What is held travels among a run's statistics, so that a row shows it and a replay vouches for it. */
export const heldAsStats = ({ held }: Offers): Record<string, number> =>
  Object.fromEntries(Object.entries(held).map(([id, rank]) => [STAT_PREFIX + id, rank]));

export const heldIn = (stats: Readonly<Record<string, number>>): Record<string, number> =>
  Object.fromEntries(
    Object.entries(stats).flatMap(([key, rank]) =>
      key.startsWith(STAT_PREFIX) ? [[key.slice(STAT_PREFIX.length), rank]] : [],
    ),
  );
