import type { Logic } from '../games/logic';
import { Button, IDLE, isTap, pointAt, press, tapAt, type Input } from '../sim/input';
import { distance, type Point } from '../sim/maths';
import { FLAWLESS, reach, tapping, type Person, type Wish } from '../sim/person';
import type { Cue, Emit, State } from '../sim/rules';
import { MAX_STARS, POINTS_PER_STAR, starsFor } from '../sim/stars';
import type { Difficulty } from '../sim/tuning';
import { SHEET, startScene, stepEnding, type Scene, type Staged } from './scene';

type Key = 'left' | 'right' | 'up' | 'down' | 'action' | 'alt';

/** One thing to do with the hands. `key` does the same as the finger or the mouse. */
export type Ask =
  | { kind: 'press'; key: Key }
  /** The game goes on only while it is held. */
  | { kind: 'hold'; key: Key }
  /** Where keys move `sights`, the key counts once those are there. */
  | { kind: 'tap'; key: Key; at: Point; sights?: Point }
  | { kind: 'steer'; from: Point; at: Point; nearPx?: number };

/** The game plays itself until a move is due, waits until it is made, and plays on until it is done. */
export interface Move<S extends State> {
  /** Of its words, which only a screen reader needs. */
  id: string;
  arrange?(state: S): void;
  due?(state: S): boolean;
  ask(state: S): Ask;
  /** `ticks` counts from when it was made. */
  done(state: S, ticks: number): boolean;
  /** The hands while the game plays itself, where keeping still would not do. No bot: those change. */
  auto?(state: S): Input;
  /** What it pays counts towards one side of the encore's bet. */
  bet?: 'safe' | 'rich';
}

/** A stop that teaches, and cannot be lost. It is the same at every preset, and once released it never changes. */
export interface Lesson<S extends State> extends Scene<S> {
  preset: Difficulty;
  /** The parts of the state that the player steers, which move while all else waits. */
  steered?: readonly (keyof S)[];
  /** Steering that would give one of these cues, or lose the game, stops short. */
  blockedBy?: readonly string[];
  /**
   * The game never stands still, and takes the player's own input: each move is only shown, until it is done. Its rules
   * must see to it that none can be missed. `bot` plays it as a person would.
   */
  live?: { bot(state: S, person?: Person): Wish };
  moves: readonly Move<S>[];
}

export interface LessonState<S extends State = State> extends Staged<S> {
  move: number;
  phase: 'coming' | 'waiting' | 'made';
  phaseTicks: number;
  /** A hold has been let go. */
  isLetGo: boolean;
  /** Where the last move steered to, and the hand stays. */
  rest: Point | null;
  paid: { safe: number; rich: number };
  /** How long every move but the first was waited for, and the presses that were no move. */
  waitTicks: number;
  slips: number;
}

export interface LessonLogic<S extends State = State> extends Logic<LessonState<S>> {
  kind: 'lesson';
  mode: string;
  isLive: boolean;
  moves: readonly Move<S>[];
  /** What the game is waiting for, or what must still be held. */
  askOf(state: LessonState<S>): Ask | null;
}

/** A small child's tap counts from far off. */
const TAP_PX = 80;
const NEAR_PX = 26;

const holding = (key: Key): Input => ({ ...IDLE, held: Button[key] });

/** The input that makes a move exactly, if the player's comes near enough to it. */
function madeBy(ask: Ask, input: Input): Input | null {
  if (ask.kind === 'steer')
    return distance(ask.from, ask.at) <= (ask.nearPx ?? NEAR_PX) ? pointAt(ask.at.x, ask.at.y) : null;
  const either = Button[ask.key] | Button.pointer;
  if (ask.kind === 'press') return input.pressed & either ? press(Button[ask.key]) : null;
  if (ask.kind === 'hold') return input.held & either ? { ...holding(ask.key), pressed: Button[ask.key] } : null;
  const isTapped = isTap(input) && distance({ x: input.pointerX, y: input.pointerY }, ask.at) <= TAP_PX;
  const isKeyed = input.pressed & Button[ask.key] && distance(ask.sights ?? ask.at, ask.at) <= 2 * NEAR_PX;
  return isTapped || isKeyed ? tapAt(ask.at.x, ask.at.y) : null;
}

function wishFor(ask: Ask): Wish {
  if (ask.kind === 'steer') return reach(ask.at, 2 * NEAR_PX);
  if (ask.kind === 'tap') return tapping(reach(ask.at, TAP_PX));
  return ask.kind === 'hold' ? { ...holding(ask.key), pressed: Button[ask.key] } : press(Button[ask.key]);
}

/** The rules of a lesson, around those of its game. */
export function lesson<S extends State>(logic: Logic<S>, row: Lesson<S>): LessonLogic<S> {
  const { moves, steered = [], blockedBy = [], live } = row;

  function enter(state: LessonState<S>, phase: LessonState['phase']): void {
    Object.assign(state, { phase, phaseTicks: 0 });
  }

  function begin(state: LessonState<S>): void {
    const move = moves[state.move];
    if (!move) return void Object.assign(state, { outcome: 'won', score: MAX_STARS * POINTS_PER_STAR });
    move.arrange?.(state.game);
    enter(state, move.due?.(state.game) === false ? 'coming' : 'waiting');
  }

  function play(state: LessonState<S>, move: Move<S>, input: Input | undefined, emit: Emit): void {
    const { game, rest } = state;
    const before = game.score;
    logic.step(game, input ?? move.auto?.(game) ?? (rest ? pointAt(rest.x, rest.y) : IDLE), emit);
    if (move.bet) state.paid[move.bet] += game.score - before;
  }

  /** Tries the tick on a copy, and keeps only what the player steers. */
  function steer({ game }: LessonState<S>, input: Input): void {
    if (steered.length === 0) return;
    const [tried, cues] = [JSON.parse(JSON.stringify(game)) as S, new Array<Cue>()];
    logic.step(tried, { ...input, pressed: input.pressed & Button.resumed }, (cue) => cues.push(cue));
    if (tried.outcome === 'lost' || cues.some(({ type }) => blockedBy.includes(type))) return;
    for (const key of steered) game[key] = tried[key];
  }

  function wait(state: LessonState<S>, move: Move<S>, input: Input, emit: Emit): void {
    if (state.move > 0) state.waitTicks++;
    const ask = move.ask(state.game);
    const made = madeBy(ask, input);
    if (!made) {
      if (ask.kind === 'tap' && isTap(input)) state.slips++;
      // A press is made from where the lesson has led, which a stray drag must not undo.
      return ask.kind === 'press' ? undefined : steer(state, input);
    }
    if (ask.kind === 'steer') state.rest = { ...ask.at };
    emit({ type: 'moveMade', ...('at' in ask ? ask.at : { x: 0, y: 0 }), by: ask.kind });
    enter(state, 'made');
    play(state, move, made, emit);
  }

  function follow(state: LessonState<S>, move: Move<S>, input: Input, emit: Emit): void {
    const ask = move.ask(state.game);
    if (state.move > 0) state.waitTicks++;
    play(state, move, input, emit);
    if (!move.done(state.game, ++state.phaseTicks)) return;
    emit({ type: 'moveMade', ...('at' in ask ? ask.at : { x: 0, y: 0 }), by: ask.kind });
    state.move++;
    begin(state);
  }

  function step(state: LessonState<S>, input: Input, emit: Emit): void {
    const move = moves[state.move];
    if (!move) return stepEnding(logic, state, emit);
    if (live) return follow(state, move, input, emit);
    if (state.phase === 'waiting') {
      state.phaseTicks++;
      return wait(state, move, input, emit);
    }
    const ask = state.phase === 'made' ? askOf(state) : null;
    if (!ask && input.pressed & (Button.pointer | Button.action) && steered.length === 0) state.slips++;
    state.isLetGo = ask?.kind === 'hold' && !madeBy(ask, input);
    if (state.isLetGo) return;
    state.phaseTicks++;
    play(
      state,
      move,
      ask?.kind === 'hold' ? { ...(move.auto?.(state.game) ?? IDLE), held: Button[ask.key] } : undefined,
      emit,
    );
    if (state.phase === 'coming') return move.due?.(state.game) ? enter(state, 'waiting') : undefined;
    if (!move.done(state.game, state.phaseTicks)) return;
    state.move++;
    begin(state);
  }

  function askOf({ move, phase, game }: LessonState<S>): Ask | null {
    const ask = phase === 'coming' ? undefined : moves[move]?.ask(game);
    return ask && (phase === 'waiting' || ask.kind === 'hold') ? ask : null;
  }

  return {
    kind: 'lesson',
    mode: row.mode,
    isLive: live !== undefined,
    moves,
    askOf,
    start() {
      const game = startScene(logic, row, row.preset);
      const state: LessonState<S> = {
        ...{ score: 0, outcome: null, game, endingTicks: 0 },
        ...{ move: 0, phase: 'coming', phaseTicks: 0, isLetGo: false, rest: null },
        ...{ paid: { safe: 0, rich: 0 }, waitTicks: 0, slips: 0 },
      };
      begin(state);
      return state;
    },
    step,
    stats: ({ score, move, waitTicks, slips }) => ({
      stars: starsFor(score),
      waitTicks: Math.round(waitTicks / Math.max(1, move - 1)),
      slips,
    }),
    stage: () => 0,
    bot(state, person = FLAWLESS) {
      if (live) return live.bot(state.game, person);
      const ask = askOf(state);
      return ask && person.sees(state.move) ? wishFor(ask) : IDLE;
    },
    ...(live && {
      botAimScale: logic.botAimScale,
      startsOn: ({ game }, input) => logic.startsOn?.(game, input) ?? true,
    }),
    tuning: SHEET,
    statColumns: [],
    badges: {},
  };
}
