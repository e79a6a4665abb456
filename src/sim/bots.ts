import { Pointer, toInput, type Input } from './input';
import { createRandom, randomBell, randomBetween, randomChance } from './random';
import { createRecorder } from './replay';
import type { Rules, Setup, State } from './rules';
import { questionOf, startRun, stepRun, type Run } from './run';
import { TICKS_PER_SECOND } from './ticks';

export const BOT_LEVELS = ['novice', 'casual', 'expert'] as const;
export type BotLevel = 'beginner' | (typeof BOT_LEVELS)[number];

interface Skill {
  /** People foresee steady motion, so reaction time is spent in lapses, when the hands carry on unguided. */
  reactionTicks: number;
  /** The mean time from one lapse to the next. */
  attentionTicks: number;
  /** The standard deviation of the pointer's error on each axis. */
  aimErrorPx: number;
  tapsPerSecond: number;
}

const SKILLS: Record<BotLevel, Skill> = {
  // A small child, or somebody who has never played.
  beginner: { reactionTicks: 28, attentionTicks: 90, aimErrorPx: 28, tapsPerSecond: 2.2 },
  novice: { reactionTicks: 20, attentionTicks: 110, aimErrorPx: 20, tapsPerSecond: 3 },
  casual: { reactionTicks: 13, attentionTicks: 150, aimErrorPx: 13, tapsPerSecond: 4.5 },
  expert: { reactionTicks: 6, attentionTicks: 200, aimErrorPx: 6, tapsPerSecond: 7 },
};

/** How much of a steering hand's error lasts from one tick to the next. */
const DRIFT_KEPT = 0.96;
const DRIFT_NEW = Math.sqrt(1 - DRIFT_KEPT * DRIFT_KEPT);

export interface Playable<S extends State = State> extends Rules<S> {
  /** What a flawless player would do now. It only reads the state. */
  bot(state: S): Input;
  /** Scales the shared aim error, for a game in which people aim more or less carefully than when tapping. */
  botAimScale?: number;
}

/** Gives a game's flawless bot a person's limits. The same seed plays the same way. */
export function createBot<S extends State>(game: Playable<S>, level: BotLevel, seed: string): (state: S) => Input {
  const skill = SKILLS[level];
  const errorPx = skill.aimErrorPx * (game.botAimScale ?? 1);
  const random = createRandom(seed, `bot-${level}`);
  let last = toInput({});
  let lapseTicks = 0;
  let restTicks = 0;
  let errorX = 0;
  let errorY = 0;
  return (state) => {
    // No clock runs on a choice, so no limit applies to it.
    if (questionOf(state)) return game.bot(state);
    restTicks = Math.max(restTicks - 1, -0.999);
    if (lapseTicks > 0) {
      lapseTicks--;
      return last;
    }
    if (randomChance(random, 1 / skill.attentionTicks)) {
      lapseTicks = Math.round(skill.reactionTicks * randomBetween(random, 0.5, 1.5));
    }
    const wish = { ...game.bot(state) };
    if (wish.pressed && restTicks > 0) wish.pressed = 0;
    if (wish.pressed) restTicks += TICKS_PER_SECOND / skill.tapsPerSecond;
    if (wish.pointer === Pointer.place) {
      errorX = errorX * DRIFT_KEPT + randomBell(random) * errorPx * DRIFT_NEW;
      errorY = errorY * DRIFT_KEPT + randomBell(random) * errorPx * DRIFT_NEW;
      wish.pointerX += errorX;
      wish.pointerY += errorY;
    }
    last = toInput({ ...wish, pressed: 0 });
    return toInput(wish);
  };
}

/** A whole recorded run by a bot, quit at `maxTicks` if it has not ended. */
export function playBot<S extends State>(
  game: Playable<S>,
  setup: Setup,
  level: BotLevel,
  maxTicks: number,
): { run: Run<S>; replay: Uint8Array } {
  const run = startRun(game, setup);
  const bot = createBot(game, level, setup.seed);
  const recorder = createRecorder();
  while (!run.state.outcome && run.ticks < maxTicks) stepRun(run, recorder.record(bot(run.state)));
  return { run, replay: recorder.bytes() };
}
