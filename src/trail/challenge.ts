import type { Logic } from '../games/logic';
import type { Input } from '../sim/input';
import { lerp } from '../sim/maths';
import type { Person, Wish } from '../sim/person';
import type { Cue, Emit, State } from '../sim/rules';
import { questionOf } from '../sim/run';
import { starsFor } from '../sim/stars';
import { TICKS_PER_SECOND } from '../sim/ticks';
import type { Difficulty, Tuning } from '../sim/tuning';
import { pointsFor, type Goal, type Measure, type Tiers } from './goal';
import { presetIn, SHEET, startScene, stepEnding, type Scene, type Staged } from './scene';

/** What one preset changes in a challenge. */
interface Variant {
  twist?: Tuning;
  ramp?: Tuning;
  stars?: Tiers;
  count?: number;
  seconds?: number;
}

/** A stop with a goal. Once released it never changes, since stored runs replay through it. */
export interface Challenge<S extends State> extends Scene<S>, Partial<Record<Difficulty, Variant>> {
  goal: Goal<S>;
  /** Knobs that move evenly to these values over the goal's seconds, so that it starts kindly and finds every player's limit. */
  ramp?: Tuning;
  /** Moves or deals what no knob can, before each tick. */
  direct?(state: S, difficulty: Difficulty, emit: Emit): void;
  /** How a person plays for this goal, where the game's own bot would not. */
  bot?(state: S, person?: Person): Wish;
  botAimScale?: number;
}

type Counts = Record<'count' | 'cost' | 'avoided', number>;

export interface ChallengeState<S extends State = State> extends Staged<S>, Counts {
  difficulty: Difficulty;
  tick: number;
  /** What each measure stood at before the first tick. */
  before: Counts;
  /** What ended it. `game` is a loss, a win or the end of a stage. */
  end: 'reached' | 'time' | 'cost' | 'avoid' | 'game' | null;
}

export interface ChallengeLogic<S extends State = State> extends Logic<ChallengeState<S>> {
  kind: 'challenge';
  mode: string;
  goalAt(difficulty: Difficulty): Goal<S>;
}

const COUNTS = ['count', 'cost', 'avoided'] as const;

function measuresOf<S extends State>(goal: Goal<S>): Record<keyof Counts, Measure<S> | undefined> {
  return { count: goal.of, cost: goal.kind === 'reach' ? goal.cost : undefined, avoided: goal.avoid };
}

const counts = (measure: Measure | undefined, { type, by }: Cue): boolean =>
  typeof measure === 'object' && 'cues' in measure && measure.cues.includes(type) && (measure.by ?? by) === by;

function endOf(goal: Goal, state: ChallengeState): ChallengeState['end'] {
  if (goal.kind === 'reach' && state.cost > goal.stars[0]) return 'cost';
  if (state.avoided > 0) return 'avoid';
  if (goal.kind === 'reach' && state.count >= goal.count) return 'reached';
  if (state.game.outcome || questionOf(state.game)) return 'game';
  return state.tick >= goal.seconds * TICKS_PER_SECOND ? 'time' : null;
}

/** The rules of a challenge, around those of its game. */
export function challenge<S extends State>(logic: Logic<S>, row: Challenge<S>): ChallengeLogic<S> {
  function goalAt(difficulty: Difficulty): Goal<S> {
    const { twist: _twist, ramp: _ramp, ...change } = row[difficulty] ?? {};
    return { ...row.goal, ...change };
  }

  /** Where a measure stands; nothing for one of cues, which are counted as they come. */
  function read(measure: Measure<S> | undefined, game: S, tick: number): number | undefined {
    if (measure === 'seconds') return tick / TICKS_PER_SECOND;
    if (measure === 'score') return game.score;
    if (!measure || 'cues' in measure) return undefined;
    return 'stat' in measure ? logic.stats(game)[measure.stat] : measure.read(game);
  }

  const measures = measuresOf(row.goal);

  function turnKnobs({ game, difficulty, tick }: ChallengeState<S>): void {
    const ends = Object.entries({ ...row.ramp, ...row[difficulty]?.ramp });
    if (ends.length === 0 || !('tuning' in game)) return;
    const [now, ticksLeft] = [game.tuning as Tuning, goalAt(difficulty).seconds * TICKS_PER_SECOND - tick];
    const turned = ends.map(([id, end]) => [id, lerp(now[id] ?? end, end, 1 / ticksLeft)]);
    game.tuning = { ...now, ...Object.fromEntries(turned) };
  }

  function step(state: ChallengeState<S>, input: Input, emit: Emit): void {
    if (state.outcome) return stepEnding(logic, state, emit);
    turnKnobs(state);
    function count(cue: Cue): void {
      for (const key of COUNTS) if (counts(measures[key], cue)) state[key]++;
      emit(cue);
    }
    row.direct?.(state.game, state.difficulty, count);
    state.tick++;
    logic.step(state.game, input, count);
    for (const key of COUNTS)
      state[key] = Math.max(state[key], (read(measures[key], state.game, state.tick) ?? 0) - state.before[key]);

    const [goal, stars] = [goalAt(state.difficulty), starsFor(state.score)];
    state.end = endOf(goal, state);
    if (state.end !== 'avoid') state.score = Math.max(state.score, pointsFor(goal, state.count, state.cost));
    if (state.end) state.outcome = starsFor(state.score) > 0 ? 'won' : 'lost';
    else if (starsFor(state.score) > stars) emit({ type: 'star', x: 0, y: 0, value: starsFor(state.score) });
  }

  return {
    kind: 'challenge',
    mode: row.mode,
    goalAt,
    start({ tuning }) {
      const difficulty = presetIn(tuning);
      const game = startScene(logic, { ...row, twist: { ...row.twist, ...row[difficulty]?.twist } }, difficulty);
      const at = (key: keyof Counts): number => read(measures[key], game, 0) ?? 0;
      const before = { count: at('count'), cost: at('cost'), avoided: at('avoided') };
      const nothing = { count: 0, cost: 0, avoided: 0 };
      return { score: 0, outcome: null, game, endingTicks: 0, difficulty, tick: 0, ...nothing, before, end: null };
    },
    step,
    stats: ({ score, count, cost }) => ({ stars: starsFor(score), count, cost }),
    stage: () => 0,
    startsOn: (state, input) => logic.startsOn?.(state.game, input) ?? true,
    bot: (state, person) => (row.bot ?? logic.bot)(state.game, person),
    botAimScale: row.botAimScale ?? logic.botAimScale,
    tuning: SHEET,
    statColumns: [{ id: 'stars' }],
    badges: {},
  };
}
