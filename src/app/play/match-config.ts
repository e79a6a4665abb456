import type { Pace } from '../../formats/challenge-code';
import { newId, type Player, type Rival, type StoredLook } from '../../formats/rows';
import type { GameProps } from '../../games/contract';
import type { Rules } from '../../sim/rules';
import { currentPreset } from '../../sim/tuning';
import { assistsIn } from '../../stage/input/assists';
import type { Seat } from '../../stage/input/seats';
import type { RunPiece } from '../../storage/journal';
import { choicesOf } from '../players/choices';
import type { OpenRun } from '../runs/open-run';
import type { PlainRequest } from './play-request';

/** Everything that is settled before a run starts. */
export interface MatchConfig extends OpenRun {
  seedChosen: boolean;
  /** Per cent of full speed. */
  speed: number;
  daily: string | null;
  /** The day of a daily challenge that is played for practice, since its board has closed. */
  closedDay?: string;
  player: Pick<Player, 'id' | 'name'>;
  look: StoredLook;
  assists: readonly string[];
  /** It is never stored. It begins `ticks` into the replay, if it has one. */
  practice?: { replay?: Uint8Array; ticks: number };
  /** The run to race. Without a ghost there is its pace, or only its result, to beat. */
  rival?: { result: Rival; pace?: Pace; ghost?: { rules: Rules; replay: Uint8Array; look: StoredLook } };
  /** A cup's turn: the id of its run, and the tick at which that is stopped. */
  turn?: { id: string; ticks: number };
  /** Beside others, it takes input from this seat alone. */
  seat?: () => Seat;
  /** An interrupted run, to go on from where it stood. */
  resume?: RunPiece;
}

/** The letter keeps a spreadsheet from taking it for a number. */
export const freshSeed = (): string => `s${newId().slice(0, 10)}`;

export function configFor({ info, game, mode, setup }: OpenRun, player: Player, seedChosen: boolean): MatchConfig {
  const { look, speed } = choicesOf(player, info);
  const assists = assistsIn(game.controls(mode.id), game.traceHazards !== undefined, player.assists);
  return { info, game, mode, setup, seedChosen, speed, daily: null, player, look, assists };
}

export function plainConfig(loaded: GameProps, request: PlainRequest, player: Player, fresh: string): MatchConfig {
  const { mode, seed, tuning } = request;
  const setup = { mode: mode.id, seed: seed ?? fresh, tuning: currentPreset(loaded.game.tuning, tuning.difficulty) };
  return configFor({ ...loaded, mode, setup }, player, seed !== undefined);
}
