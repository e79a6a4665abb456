import { askToFinish, createOffers, deal, FINISH, GO_ON, type Offer, type Offers } from './offers';
import { createRandom, randomInt } from './random';
import { ignoreCues, type Emit, type Setup, type State } from './rules';
import { hasLaps, isDealt } from './switches';
import { isInPlay, type Content, type Tuning } from './tuning';

// Every encore goes the same way: a stage, an offer, the next stage and so on to a finale, which wins the run.

/** Where a run is among its stages, which is all that dealing one needs. */
export interface Progress<K extends string = string> {
  seed: string;
  tuning: Tuning<K>;
  /** The rows of the game's table of stages that a lap plays, in order. */
  plan: readonly number[];
  /** Stages entered before this one, over all laps. */
  stage: number;
}

export interface EncoreState<K extends string = string> extends State, Progress<K> {
  offers: Offers;
}

type Held = Readonly<Record<string, number>>;

export interface Stage extends Content {
  id: string;
  /** Stages of one band can take each other's place, as the two forms of a set piece do. */
  band?: number;
}

/** What an encore adds to that flow. */
export interface Flow<S extends EncoreState, C extends string> {
  stages: readonly Stage[];
  offers: readonly Offer[];
  /** Lays out `state.stage`, which has just risen. */
  open(state: S, emit: Emit<C>): void;
  /** Offers to deal from before all the others, while any of them is left. */
  firstOffers?(state: S): readonly Offer[];
  /** An offer has been picked, and the next stage is about to open. */
  took?(state: S, id: string, emit: Emit<C>): void;
  /** The run is about to be won. */
  finish?(state: S): void;
}

const rowsIn = (stages: readonly Stage[], tuning: Tuning): number[] =>
  stages.flatMap((row, index) => (isInPlay(row, tuning) ? [index] : []));

/** A dealt run has the bands that a run in order has, and for each any stage of that band that it has not had yet. */
function planOf(stages: readonly Stage[], { seed, tuning }: Setup): number[] {
  const inOrder = rowsIn(stages, { ...tuning, dealtStages: 0 });
  if (!isDealt(tuning)) return inOrder;
  const [random, left] = [createRandom(seed, 'plan'), new Set(rowsIn(stages, tuning))];
  return inOrder.map((place) => {
    const band = [...left].filter((row) => stages[row]?.band === stages[place]?.band);
    const row = band[randomInt(random, 0, band.length - 1)] ?? place;
    left.delete(row);
    return row;
  });
}

export function startEncore<K extends string>(stages: readonly Stage[], setup: Setup<K>): EncoreState<K> {
  const { seed, tuning } = setup;
  return { score: 0, outcome: null, offers: createOffers(seed), seed, tuning, plan: planOf(stages, setup), stage: 0 };
}

/** Which row of the table this stage of a run is, or another. */
export const rowOf = (run: Progress, stage = run.stage): number => run.plan[stage % run.plan.length] ?? 0;

/** Gives the same as `rowOf`, from the table itself. */
export function stageFinder<T>(stages: readonly T[]): (run: Progress, stage?: number) => T {
  return (run, stage) => stages[rowOf(run, stage)] as T;
}

/** From 0. */
export const lapOf = (run: Progress, stage = run.stage): number => Math.floor(stage / run.plan.length);

export const isFinale = ({ plan, stage }: Progress): boolean => (stage + 1) % plan.length === 0;

/** The lives that a hit costs, which in the finale of a game with a `sting` knob can be more than one. */
export const stingOf = (run: Progress): number => (isFinale(run) ? (run.tuning.sting ?? 1) : 1);

export function nextStage<S extends EncoreState, C extends string>(flow: Flow<S, C>, state: S, emit: Emit<C>): void {
  state.stage++;
  flow.open(state, emit);
}

function offerOrGoOn<S extends EncoreState, C extends string>(flow: Flow<S, C>, state: S, emit: Emit<C>): void {
  if (!deal(state, flow.firstOffers?.(state) ?? []) && !deal(state, flow.offers)) nextStage(flow, state, emit);
}

/** Wins the run or, with laps, asks whether to finish. */
export function passFinale<S extends EncoreState>(flow: Pick<Flow<S, never>, 'finish'>, state: S): void {
  if (hasLaps(state.tuning)) return askToFinish(state.offers);
  flow.finish?.(state);
  state.offers.cleared = true;
  state.outcome = 'won';
}

/** Call it once a stage is over and its ending has played. */
export function endStage<S extends EncoreState, C extends string>(flow: Flow<S, C>, state: S, emit: Emit<C>): void {
  if (isFinale(state)) passFinale(flow, state);
  else offerOrGoOn(flow, state, emit);
}

/** Moves a run that has not begun to one of the stages, at the first place of its band, with these offers picked. */
function enter<S extends EncoreState, C extends string>(flow: Flow<S, C>, state: S, id: string, held: Held): void {
  const row = flow.stages.findIndex((stage) => stage.id === id);
  if (row < 0) throw new Error(`There is no stage called “${id}”.`);
  for (const [offer, ranks] of Object.entries(held)) {
    for (let rank = 1; rank <= ranks; rank++) {
      state.offers.held[offer] = rank;
      flow.took?.(state, offer, ignoreCues);
    }
  }
  state.stage = state.plan.findIndex((each) => flow.stages[each]?.band === flow.stages[row]?.band);
  state.plan = state.plan.with(state.stage, row);
  flow.open(state, ignoreCues);
}

/** The part of an encore's rules that follows from its flow. */
export const rulesOf = <S extends EncoreState, C extends string>(flow: Flow<S, C>) => ({
  stages: flow.stages,
  offers: flow.offers,
  stage: ({ stage }: S): number => stage,
  enter: (state: S, id: string, held: Held): void => enter(flow, state, id, held),
  picked(state: S, id: string, emit: Emit<C>): void {
    if (id === FINISH.id) return flow.finish?.(state);
    if (id === GO_ON.id) return offerOrGoOn(flow, state, emit);
    flow.took?.(state, id, emit);
    nextStage(flow, state, emit);
  },
});
