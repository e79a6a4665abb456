import { loadLogic as loadGame } from '../../../games/headless';
import type { Logic } from '../../../games/logic';
import type { BotLevel } from '../../../sim/bot-levels';
import { playBot, type Who } from '../../../sim/bots';
import type { Json } from '../../../sim/hash';
import { parOf } from '../../../sim/par';
import { readReplay } from '../../../sim/replay';
import type { Result, Setup } from '../../../sim/rules';
import { replayRun, resultOf, sameResult, startRun, stepRecorded } from '../../../sim/run';
import { stopIn } from '../../../sim/stars';
import { runTrial, TRIAL_TICKS } from '../../../sim/trial';
import type { Tuning } from '../../../sim/tuning';
import { loadStop } from '../../../trail/headless';

function loadLogic(game: string, mode = ''): Promise<Logic> {
  const stop = stopIn(mode);
  return stop ? loadStop(game, stop) : loadGame(game, mode);
}

type Claim = Omit<Result, 'stats'> & Partial<Result>;

/** Long simulations. The app reaches these through `withSimulator`, which runs them in a worker. */
export const simulator = {
  /** What the replay gives, if that is the claimed result. A replay's own length bounds the work. */
  async check(game: string, setup: Setup, replay: Uint8Array, claim: Claim): Promise<Result | false> {
    const logic = await loadLogic(game, setup.mode);
    try {
      const result = resultOf(replayRun(logic, setup, replay));
      const stats = Object.entries(claim.stats ?? {});
      return sameResult(result, claim) && stats.every(([id, value]) => (result.stats[id] ?? value) === value) && result;
    } catch {
      return false;
    }
  },
  /** Each stage that a replay reaches after its first, and when. */
  async stages(game: string, setup: Setup, replay: Uint8Array) {
    const logic = await loadLogic(game, setup.mode);
    const [run, reader] = [startRun(logic, setup), readReplay(replay)];
    const reached = new Map<number, number>();
    do {
      const name = logic.stage(run.state);
      if (!reached.has(name)) reached.set(name, run.ticks);
    } while (stepRecorded(run, reader) && !run.state.outcome && run.ticks < reader.ticks);
    return [...reached].slice(1).map(([index, ticks]) => ({ index, ticks }));
  },

  async playBot(game: string, setup: Setup, level: Who, maxTicks = TRIAL_TICKS) {
    const { run, replay } = playBot(await loadLogic(game, setup.mode), setup, level, maxTicks);
    return { result: resultOf(run), replay };
  },

  async trial(game: string, setup: Omit<Setup, 'seed'>, level: BotLevel, seeds: number) {
    return runTrial(await loadLogic(game, setup.mode), setup, level, seeds);
  },

  async par(game: string, setup: Setup, level: BotLevel, maxTicks: number) {
    return parOf(await loadLogic(game, setup.mode), setup, level, maxTicks);
  },
  async solve(game: string, level: Json, tuning: Tuning) {
    return (await loadLogic(game)).levels?.solve?.(level, tuning);
  },
};
