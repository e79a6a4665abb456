import { placeRun } from '../../../formats/board-key';
import { RULES_VERSION, newId, ROW_VERSION, type RunRecord } from '../../../formats/rows';
import { IDLE, type Input } from '../../../sim/input';
import type { Emit, Result } from '../../../sim/rules';
import { resultOf, stepRun, type Run } from '../../../sim/run';
import { DEVICES, type Device } from '../../../runtime/input/controls';
import { pastOf } from '../../play/catch-up';
import { dailyOf, type Plan } from '../../play/plan';

/** A run as it is played, with all that will be stored of it. */
export interface Recording {
  id: string;
  run: Run;
  step(input: Input, device: Device, emit: Emit): void;
  countPause(): void;
  /** The run as it would be saved now: as quit, if it has no outcome yet. `from` leaves out its first records. */
  record(from?: number): RunRecord;
}

/** `query` is that of the run's address, which a race keeps in order to meet its rival again. */
export function startRecording(plan: Plan, runId: string | null, query: string): Recording {
  const { info, game, mode, setup, beginning } = plan;
  const resume = beginning.kind === 'resumed' ? beginning.piece : undefined;
  const id = resume?.row.id ?? runId ?? newId();
  const daily = dailyOf(plan);
  const { run, recorder } = pastOf(plan);
  const ticksBy = new Map<string, number>();
  let pauses = resume?.row.pauses ?? 0;

  if (resume) ticksBy.set(resume.row.device, run.ticks);

  /** A game that has thrown may be in no state to give its statistics, and its score is to be kept all the same. */
  function result(): Result {
    try {
      return resultOf(run);
    } catch {
      return resultOf({ ...run, rules: { ...game, stats: () => ({}) } });
    }
  }

  return {
    id,
    run,
    step(input, device, emit) {
      if (run.state.outcome) return stepRun(run, IDLE, emit);
      ticksBy.set(device, (ticksBy.get(device) ?? 0) + 1);
      stepRun(run, recorder.record(input), emit);
    },
    countPause: () => void pauses++,
    record: (from) => ({
      row: {
        v: ROW_VERSION,
        id,
        game: info.id,
        mode: mode.id,
        rankBy: mode.rankBy,
        ...placeRun(info.id, game, setup, plan.speed, daily),
        tuning: setup.tuning,
        daily,
        rulesVersion: RULES_VERSION,
        seed: setup.seed,
        seedChosen: plan.seedChosen,
        rival: plan.rival?.result ?? null,
        speed: plan.speed,
        device: DEVICES.reduce((most, device) =>
          (ticksBy.get(device) ?? 0) > (ticksBy.get(most) ?? 0) ? device : most,
        ),
        ...(plan.assists.length > 0 && { assists: plan.assists }),
        pauses,
        recoveries: resume ? resume.row.recoveries + 1 : 0,
        playerId: plan.player.id,
        playerName: plan.player.name,
        look: plan.look,
        date: Date.now(),
        ...result(),
        check: 'checked',
      },
      replay: recorder.bytes(from),
      level: setup.level,
      race: resume ? resume.race : plan.rival && !runId ? query : undefined,
      test: plan.keeping.kind === 'test' ? plan.keeping.bench : undefined,
    }),
  };
}
