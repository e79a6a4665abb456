import type { Pace } from '../../formats/challenge-code';
import { newId, type Player, type Rival, type StoredLook } from '../../formats/rows';
import type { GameProps } from '../../games/contract';
import type { Recorder } from '../../sim/replay';
import type { Run } from '../../sim/run';
import { currentPreset } from '../../sim/tuning';
import { assistsIn } from '../../runtime/input/assists';
import type { RunPiece } from '../../storage/journal';
import { choicesOf } from '../players/choices';
import type { OpenRun } from '../runs/open-run';
import type { Bench, PlainRequest } from './play-request';

/** What becomes of a run. `keeperOf` says what each kind does. */
export type Keeping =
  | { kind: 'saved' }
  | { kind: 'practice' }
  | { kind: 'test'; bench: Bench }
  | { kind: 'turn'; id: string }
  /** A stop on the Trail. An encore's lesson that the hall led to goes on to the encore. */
  | { kind: 'stop'; isFromHall: boolean };

/** A run, and the record of its input, up to some tick. */
export interface Past {
  run: Run;
  recorder: Recorder;
}

/** `past` is there once it has been played that far, and serves one match. */
export type Beginning = { past?: Past } & (
  { kind: 'fresh' } | { kind: 'resumed'; piece: RunPiece } | { kind: 'rewound'; replay: Uint8Array; ticks: number }
);

/** The run to race, with as much of it as is known. */
export type Opponent = { result: Rival } & (
  { kind: 'ghost'; replay: Uint8Array; look: StoredLook } | { kind: 'pace'; pace: Pace } | { kind: 'result' }
);

/** Everything that is settled before a run starts. */
export interface Plan extends OpenRun {
  player: Pick<Player, 'id' | 'name'>;
  look: StoredLook;
  assists: readonly string[];
  /** Per cent of full speed. */
  speed: number;
  seedChosen: boolean;
  /** The day whose challenge it is. That day's board takes it only while it is open. */
  day: { date: string; isOpen: boolean } | null;
  /** What the player has called its difficulty and its level, if they made them. */
  names: { tuning?: string; level?: string };
  rival: Opponent | null;
  beginning: Beginning;
  keeping: Keeping;
}

/** The letter keeps a spreadsheet from taking it for a number. */
export const freshSeed = (): string => `s${newId().slice(0, 10)}`;

/** The day whose board takes the run. */
export const dailyOf = ({ day }: Plan): string | null => (day?.isOpen ? day.date : null);

export function planFor({ info, game, mode, setup }: OpenRun, player: Player, seedChosen: boolean): Plan {
  const { look, speed } = choicesOf(player, info);
  const assists = assistsIn(game.controls(mode.id), game.traceHazards !== undefined, player.assists);
  const usual = {
    day: null,
    names: {},
    rival: null,
    beginning: { kind: 'fresh' },
    keeping: { kind: 'saved' },
  } as const;
  return { info, game, mode, setup, player, look, assists, speed, seedChosen, ...usual };
}

export function plainPlan(loaded: GameProps, request: PlainRequest, player: Player, fresh: string): Plan {
  const { mode, seed, tuning } = request;
  const setup = { mode: mode.id, seed: seed ?? fresh, tuning: currentPreset(loaded.game.tuning, tuning.difficulty) };
  return planFor({ ...loaded, mode, setup }, player, seed !== undefined);
}
