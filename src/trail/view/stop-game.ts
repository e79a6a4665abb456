import type { Game, Gauge, Hud } from '../../games/contract';
import type { Logic } from '../../games/logic';
import type { Ctx, Sprite } from '../../runtime/sprites';
import type { Point } from '../../sim/maths';
import type { State } from '../../sim/rules';
import { MAX_STARS, POINTS_PER_STAR, starsFor } from '../../sim/stars';
import { TICKS_PER_SECOND } from '../../sim/ticks';
import type { Difficulty } from '../../sim/tuning';
import { formatNumber } from '../../words/figures';
import type { Wording } from '../../words/language';
import type { ChallengeLogic, ChallengeState } from '../challenge';
import type { Goal, Measure } from '../goal';
import type { Ask, LessonLogic, LessonState, Move } from '../lesson';
import type { Staged } from '../scene';
import { words } from '../words';
import { artAround, type Dressing } from './around';
import { drawCoach } from './coach';
import { drawEnding, drawPaid, sparkles } from './ending';
import { brokenHeart, stopwatch } from './icons';
import type { Remix, Shown } from './remix';
import { starPitch, withStarSound } from './sounds';

/** Pictures of what a goal counts, of what it costs where that is neither time nor harm, and of what to avoid. */
export interface Icons {
  count: Sprite;
  cost?: Sprite;
  avoid?: Sprite;
  /** What to do, where the picture of what counts does not show that. */
  how?: Sprite;
}

/** What the screens around a stop need of it. */
export type Brief =
  | { kind: 'lesson' }
  | { kind: 'challenge'; icons: Required<Icons>; isRemixed: boolean; goalAt(difficulty: Difficulty): Goal };

export interface StopGame extends Game {
  brief: Brief;
}

function gameAround<S extends State, T extends Staged<S>>(
  base: Game<S>,
  logic: Logic<T> & { mode: string },
  dressing: Dressing<S, T>,
  hud: (state: T) => Hud,
): Game<T> {
  const ring = ({ value }: { value: number }) => ({ sound: 'trailStar', pitch: starPitch(value) });
  const art = artAround(base, { ...dressing, reactions: { star: ring, starShown: ring, ...dressing.reactions } });
  const { result, captions } = base;
  return {
    ...logic,
    ...art,
    sound: { ...art.sound, soundtrack: withStarSound(art.sound.soundtrack) },
    controls: () => base.controls(logic.mode),
    hud,
    words: { ...base.words, knobs: { preset: words.preset }, stats: { stars: words.stars }, badges: {} },
    captions: {
      moment: (cue, { game }) =>
        cue.type === 'star' ? words.star({ count: cue.value ?? 0 }) : captions.moment(cue, game),
      stage: (_, { game }) => captions.stage(base.stage(game), game),
    },
    legend: base.legend,
    result: {
      ...result,
      words: (ending, look) => result.words({ ...ending, state: ending.state.game }, look),
      draw: (ctx, ending, view) => result.draw(ctx, { ...ending, state: ending.state.game }, view),
    },
    backdrop: base.backdrop,
    promptAt: ({ game }) => dressing.remix?.promptAt ?? base.promptAt?.(game) ?? 0.5,
    menu: base.menu,
  };
}

const wholeSeconds = (ticks: number): number => Math.ceil(ticks / TICKS_PER_SECOND);

/** How far a goal has come, as "3/8", "40%" or "12". */
export function describeCount(goal: Goal, count: number): string {
  if (goal.kind === 'gather') return formatNumber(Math.floor(count));
  const done = Math.min(goal.count, Math.floor(count));
  return goal.isWhole ? words.percent({ share: done / goal.count }) : words.of({ count: done, all: goal.count });
}

function gaugeOf(goal: Goal, icons: Required<Icons>, { score, count, cost, tick }: ChallengeState): Gauge {
  const nameOf = (measure: Measure, other: Wording): string => (measure === 'seconds' ? words.seconds : other)();
  const done = { icon: icons.count, label: nameOf(goal.of, words.count), value: formatNumber(Math.floor(count)) };
  const share = (part: number): number => Math.min(1, Math.round(part * 100) / 100);
  if (goal.kind === 'gather') {
    const left = formatNumber(wholeSeconds(goal.seconds * TICKS_PER_SECOND - tick));
    return {
      kind: 'filling',
      figures: goal.of === 'seconds' ? [done] : [done, { icon: stopwatch, label: words.seconds(), value: left }],
      share: share(score / (MAX_STARS * POINTS_PER_STAR)),
      stars: starsFor(score),
    };
  }
  const stars = goal.stars.filter((most) => cost <= most).length;
  const spent = words.of({ count: Math.floor(cost), all: goal.stars[Math.max(0, stars - 1)] ?? 0 });
  return {
    kind: 'draining',
    figures: [
      { ...done, value: describeCount(goal, count) },
      { icon: icons.cost, label: nameOf(goal.cost, words.cost), value: spent },
    ],
    share: share(count / goal.count),
    stars,
  };
}

/** A challenge with its game's art. The result is called once the stop is opened. */
export const challengeGame =
  <S extends State>(base: Game<S>, logic: ChallengeLogic<S>, given: Icons, remix?: Remix<S>) =>
  (): StopGame => {
    const usual = logic.goalAt('normal');
    const isTimed = usual.kind === 'reach' && usual.cost === 'seconds';
    const icons = { cost: isTimed ? stopwatch : brokenHeart, avoid: brokenHeart, how: given.count, ...given };
    const causes = { time: stopwatch, cost: icons.cost, avoid: icons.avoid, reached: undefined, game: undefined };
    const dressing: Dressing<S, ChallengeState<S>> = {
      remix,
      isStill: ({ outcome, game }) => outcome !== null && !game.outcome,
      drawOver: (ctx, state, { size }, { blend }) =>
        state.end ? drawEnding(ctx, state, size, blend, causes[state.end]) : undefined,
      reactions: {},
    };
    const hud = (state: ChallengeState<S>): Hud => ({
      lives: base.hud(state.game).lives,
      gauge: gaugeOf(logic.goalAt(state.difficulty), icons, state),
    });
    return {
      ...gameAround(base, logic, dressing, hud),
      brief: { kind: 'challenge', icons, isRemixed: remix !== undefined, goalAt: logic.goalAt },
    };
  };

/** The way that keys or a stick should go, in the field, or else the key to press. */
function wayOf(ask: Ask): NonNullable<Gauge['hint']>['way'] {
  const from: Point | undefined = ask.kind === 'steer' ? ask.from : ask.kind === 'tap' ? ask.sights : undefined;
  if (ask.kind !== 'steer' && ask.kind !== 'tap') return ask.key;
  const [x, y] = from ? [ask.at.x - from.x, ask.at.y - from.y] : [0, 0];
  if (ask.kind === 'tap' && Math.hypot(x, y) <= 50) return ask.key;
  return Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) };
}

/** What a lesson shows beyond its moves. It changes no rule. */
export interface Tutor<S extends State> {
  /** What the ghost does instead, where going straight on would fail. With nothing, it waits. */
  ask?(ask: Ask, state: S): Ask | null;
  /** Where the ghost presses, if its usual place would hide something. */
  pressAt?(state: S): Point;
  /** How far down the view the bet's cards lie, likewise. */
  paidAt?: number;
  /** Draws under the ghost, while a move is asked for. */
  under?(ctx: Ctx, shown: Shown<S>, move: Move<S>): void;
}

/** A lesson with its game's art. `bet` has a picture of each side of an encore's. */
export const lessonGame =
  <S extends State>(
    base: Game<S>,
    logic: LessonLogic<S>,
    moves: Readonly<Record<string, Wording>>,
    bet?: Record<'safe' | 'rich', Sprite>,
    tutor: Tutor<S> = {},
  ) =>
  (): StopGame => {
    function shownAsk(state: LessonState<S>): Ask | null {
      const ask = logic.askOf(state);
      return ask && tutor.ask ? tutor.ask(ask, state.game) : ask;
    }
    const dressing: Dressing<S, LessonState<S>> = {
      remix: undefined,
      isStill: ({ phase, outcome, isLetGo, game }) =>
        (phase === 'waiting' && !logic.isLive) || isLetGo || (!!outcome && !game.outcome),
      drawOver(ctx, state, shown, view) {
        const { size, place } = shown;
        const { move, phase, phaseTicks, isLetGo, paid } = state;
        const [ask, asked] = [shownAsk(state), logic.askOf(state) && logic.moves[move]];
        if (asked) tutor.under?.(ctx, shown, asked);
        const [isHeld, isReady] = [phase === 'made' && !isLetGo, move === 0 && phaseTicks === 0];
        if (ask) drawCoach(ctx, { ask, isHeld, isReady, pressAt: tutor.pressAt?.(state.game), size, place }, view);
        // What has been paid must not hide the next move.
        for (const side of ['safe', 'rich'] as const)
          if (bet && !ask && move > logic.moves.findLastIndex((each) => each.bet === side))
            drawPaid(ctx, size, side, bet[side], paid[side], tutor.paidAt);
        if (state.outcome) drawEnding(ctx, state, size, view.blend);
      },
      reactions: { moveMade: ({ by }) => (by === 'tap' || by === 'steer' ? { bursts: [sparkles] } : []) },
    };
    function hud(state: LessonState<S>): Hud {
      const [ask, move] = [shownAsk(state), logic.moves[state.move]];
      const text = move ? (moves[move.id]?.() ?? move.id) : bet ? words.bet(state.paid) : '';
      const hint = { text, way: ask && wayOf(ask), isHold: ask?.kind === 'hold' };
      const [share, stars] = [state.move / logic.moves.length, starsFor(state.score)];
      return { gauge: { kind: 'lesson', figures: [], share, stars, hint } };
    }
    const game = gameAround(base, logic, dressing, hud);
    return { ...game, endingTicks: bet ? 170 : game.endingTicks, brief: { kind: 'lesson' } };
  };
