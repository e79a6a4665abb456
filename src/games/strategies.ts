import type { Json } from '../sim/hash';
import type { Input } from '../sim/input';
import { type Person, type Wish } from '../sim/person';
import type { State } from '../sim/rules';

/**
 * What `npm run balance` and the contract suite need to know of an encore, beyond its logic. Each encore's
 * `testing/strategies.ts` exports one as `strategies`. Idling, mashing and random picks are the same for all.
 *
 * A way of playing only reads the state, like the game's own bot, and is given the expert's limits.
 * None is asked to answer a question: the game's own bot does that, or a plan.
 */
export interface Strategies<S extends State = State> {
  neverBets(state: S, person?: Person): Wish;
  allBets(state: S, person?: Person): Wish;
  /** Three or more lists of offers, the most wanted first. */
  plans: Readonly<Record<string, readonly string[]>>;
  /** The game's laziest ways, by name. */
  lazy: Readonly<Record<string, (state: S, person?: Person) => Wish>>;
  /** Rises by one as each stage begins. */
  stage(state: S): number;
  /** What the seed dealt for a stage that has just begun. Leave it out only where the pick is the route. */
  dealt?(state: S): Json;
  /** The player has something to do just now. */
  busy(state: S): boolean;
  /** Only a stage's last target is left, and it is out of reach. Leave it out where stages end by themselves. */
  waitsForLast?(state: S): boolean;
  /** Mistakes so far. If given, a stage counts as passable only if a bot with no limits makes none in it. */
  mistakes?(state: S): number;
  /** Inputs from which a search may make a way round one of that bot's mistakes. */
  detours?: readonly Input[];
}
