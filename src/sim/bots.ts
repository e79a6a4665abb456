import type { BotLevel } from './bot-levels';
import { type Input } from './input';
import { createPerson, type Limits, type Person, type Wish } from './person';
import { createRandom } from './random';
import { createRecorder } from './replay';
import type { Rules, Setup, State } from './rules';
import { questionOf, startRun, stepRun, type Run } from './run';

// prettier-ignore
export const LIMITS: Readonly<Record<BotLevel, Limits>> = {
  // A child of about five, or somebody who has never played.
  beginner: { timingMs: 120, reactionMs: 600, handBitsPerSecond: 2, aimPx: 28, tapsPerSecond: 2.2, lapseTicks: 28, attentionTicks: 90 },
  novice: { timingMs: 60, reactionMs: 400, handBitsPerSecond: 3, aimPx: 20, tapsPerSecond: 3, lapseTicks: 20, attentionTicks: 110 },
  casual: { timingMs: 40, reactionMs: 300, handBitsPerSecond: 4, aimPx: 13, tapsPerSecond: 4.5, lapseTicks: 13, attentionTicks: 150 },
  expert: { timingMs: 20, reactionMs: 220, handBitsPerSecond: 5, aimPx: 6, tapsPerSecond: 7, lapseTicks: 6, attentionTicks: 200 },
};

/** One of the four, or one of them with some other limits. */
export type Who = BotLevel | ({ like: BotLevel } & Partial<Limits>);

export interface Playable<S extends State = State> extends Rules<S> {
  /** What this person would do now, or else a flawless one. It reads only what the screen shows, and changes nothing. */
  bot(state: S, person?: Person): Wish;
  /** Scales the shared aim error, for a game in which people aim more or less carefully than when tapping. */
  botAimScale?: number;
}

/** A game's bot as a person plays it. The same seed plays the same way. */
export function createBot<S extends State>(game: Playable<S>, who: Who, seed: string): (state: S) => Input {
  const limits = typeof who === 'string' ? LIMITS[who] : { ...LIMITS[who.like], ...who };
  const act = createPerson({ ...limits, aimPx: limits.aimPx * (game.botAimScale ?? 1) }, createRandom(seed, 'bot'));
  // No clock runs on a choice, so no limit applies to it.
  return (state) => (questionOf(state) ? game.bot(state) : act((person) => game.bot(state, person)));
}

/** A whole recorded run by a bot, quit at `maxTicks` if it has not ended. `luck` seeds its slips. */
export function playBot<S extends State>(
  game: Playable<S>,
  setup: Setup,
  level: Who,
  maxTicks: number,
  luck = setup.seed,
): { run: Run<S>; replay: Uint8Array } {
  const run = startRun(game, setup);
  const bot = createBot(game, level, luck);
  const recorder = createRecorder();
  while (!run.state.outcome && run.ticks < maxTicks) stepRun(run, recorder.record(bot(run.state)));
  return { run, replay: recorder.bytes() };
}
