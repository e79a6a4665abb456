import type { Input } from './input';
import { FINISH, heldAsStats, takePick, type Question } from './offers';
import { readReplay, type ReplayReader } from './replay';
import { ignoreCues, type Emit, type Result, type Rules, type Setup, type State } from './rules';

/** A game under way. Live play, replays, ghosts and bots all go through `stepRun`. */
export interface Run<S extends State = State> {
  rules: Rules<S>;
  state: S;
  /** Ticks up to the outcome. */
  ticks: number;
  /** Ticks of the ending since then. */
  endingTicks: number;
}

/** The most that a row or a link can hold. Only endless laps could reach it, and it ends them. */
export const MAX_SCORE = 1e12;

export const startRun = <S extends State>(rules: Rules<S>, setup: Setup): Run<S> => ({
  rules,
  state: rules.start(setup),
  ticks: 0,
  endingTicks: 0,
});

export function stepRun(run: Run, input: Input, emit: Emit = ignoreCues): void {
  const { rules, state } = run;
  const question = questionOf(state);
  if (state.outcome) run.endingTicks++;
  else run.ticks++;
  if (state.offers && question) {
    const offer = takePick(state.offers, question, rules.offers ?? [], input);
    emit({ type: 'picked', x: 0, y: 0, by: offer.id });
    rules.picked?.(state, offer.id, emit);
    if (offer === FINISH) state.outcome = 'won';
  } else rules.step(state, input, emit);
  if (state.score >= MAX_SCORE) Object.assign(state, { score: MAX_SCORE, outcome: state.outcome ?? 'won' });
  if (state.outcome && state.offers?.cleared) state.outcome = 'won';
}

/** The choice that the run is waiting on, which its next tick will make. */
export const questionOf = ({ outcome, offers }: State): Question | null =>
  outcome ? null : (offers?.question ?? null);

export const copyRun = <S extends State>(run: Run<S>): Run<S> => ({
  ...run,
  state: JSON.parse(JSON.stringify(run.state)) as S,
});

/** The result so far. A run with no outcome yet is one that was quit here, which after a finale is a win. */
export const resultOf = ({ rules, state, ticks }: Run): Result => ({
  outcome: state.outcome ?? (state.offers?.cleared ? 'won' : 'quit'),
  score: state.score,
  ticks,
  stats: { ...rules.stats(state), ...(state.offers && heldAsStats(state.offers)) },
});

/** Steps a run by its next recorded input, and gives that input; nothing once the run or its record has ended. */
export function stepRecorded(run: Run, record: ReplayReader, emit?: Emit): Input | undefined {
  if (run.state.outcome || run.ticks >= record.ticks) return undefined;
  const input = record.next();
  stepRun(run, input, emit);
  return input;
}

/** Plays a replay to its outcome or its last input. Throws if the bytes are not a replay. */
export function replayRun<S extends State>(rules: Rules<S>, setup: Setup, replay: Uint8Array): Run<S> {
  const run = startRun(rules, setup);
  const reader = readReplay(replay);
  while (stepRecorded(run, reader));
  return run;
}

export const sameResult = (a: Omit<Result, 'stats'>, b: Omit<Result, 'stats'>): boolean =>
  a.outcome === b.outcome && a.score === b.score && a.ticks === b.ticks;
