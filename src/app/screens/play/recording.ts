import { placeRun } from '../../../formats/board-key';
import { newId, ROW_VERSION, type RunRecord } from '../../../formats/rows';
import { IDLE, type Input } from '../../../sim/input';
import { createRecorder, readReplay } from '../../../sim/replay';
import type { Emit, Result } from '../../../sim/rules';
import { resultOf, startRun, stepRun, type Run } from '../../../sim/run';
import { DEVICES, type Device } from '../../../stage/input/controls';
import type { MatchConfig } from '../../play/match-config';

/** A run as it is played, with all that will be stored of it. */
export interface Recording {
  id: string;
  run: Run;
  step(input: Input, device: Device, emit: Emit): void;
  countPause(): void;
  /** The run as it would be saved now: as quit, if it has no outcome yet. `from` leaves out its first records. */
  record(from?: number): RunRecord;
}

export function startRecording(config: MatchConfig, query: string): Recording {
  const { info, game, mode, setup, resume, practice } = config;
  const id = resume?.row.id ?? config.turn?.id ?? newId();
  const run = startRun(game, setup);
  const recorder = createRecorder();
  const ticksBy = new Map<string, number>();
  let pauses = resume?.row.pauses ?? 0;

  const past = practice?.replay ?? resume?.replay;
  if (past) {
    const reader = readReplay(past);
    const ticks = Math.min(reader.ticks, practice?.ticks ?? Infinity);
    while (run.ticks < ticks && !run.state.outcome) stepRun(run, recorder.record(reader.next()));
  }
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
        ...placeRun(info.id, game, setup, config.speed, config.daily),
        tuning: setup.tuning,
        daily: config.daily,
        rulesVersion: game.version,
        seed: setup.seed,
        seedChosen: config.seedChosen,
        rival: config.rival?.result ?? null,
        speed: config.speed,
        device: DEVICES.reduce((most, device) =>
          (ticksBy.get(device) ?? 0) > (ticksBy.get(most) ?? 0) ? device : most,
        ),
        ...(config.assists.length > 0 && { assists: config.assists }),
        pauses,
        recoveries: resume ? resume.row.recoveries + 1 : 0,
        playerId: config.player.id,
        playerName: config.player.name,
        look: config.look,
        date: Date.now(),
        ...result(),
        check: 'checked',
      },
      replay: recorder.bytes(from),
      level: setup.level,
      race: resume ? resume.race : config.rival && !config.turn ? query : undefined,
    }),
  };
}
