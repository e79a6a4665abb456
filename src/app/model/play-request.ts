import { findMode } from '../../games/catalog';
import type { GameInfo, Game, Mode } from '../../games/contract';
import { MAX_SEED_LENGTH } from '../../sim/random';
import type { Setup } from '../../sim/rules';
import { currentPreset, isDifficulty } from '../../sim/tuning';
import { Refusal } from '../../formats/refusal';
import { newId, type Player, type Rival, type RunRecord, type StoredLook } from '../../formats/rows';
import { choicesOf } from './choices';

/** Everything that is settled before a run starts. */
export interface Plan {
  info: GameInfo;
  game: Game;
  mode: Mode;
  setup: Setup;
  seedChosen: boolean;
  /** Per cent of full speed. */
  speed: number;
  daily: string | null;
  player: Pick<Player, 'id' | 'name'>;
  look: StoredLook;
  /** The run to race. Without a replay there is only its result to beat. */
  rival?: { result: Rival; replay?: Uint8Array | undefined; look?: StoredLook };
  /** The address's query, which a race repeats to play again. */
  query: string;
  /** An interrupted run, to go on from where it stood. */
  resume?: RunRecord;
}

/** An address that cannot be played, with the reason. */
export class PlanError extends Refusal {
  readonly title: string;

  constructor(title: string, message: string) {
    super(message);
    this.title = title;
  }
}

export function readMode(info: GameInfo, params: URLSearchParams, fallback: Mode): Mode {
  const id = params.get('mode');
  const mode = id ? findMode(info, id) : fallback;
  if (mode) return mode;
  throw new PlanError(
    'No such mode',
    `${info.title} has no mode called “${id}”. It has: ${info.modes.map((known) => known.id).join(', ')}.`,
  );
}

export function readDifficulty<T>(params: URLSearchParams, fallback: T) {
  const difficulty = params.get('difficulty');
  if (!difficulty) return fallback;
  if (isDifficulty(difficulty)) return difficulty;
  throw new PlanError(
    'No such difficulty',
    `There is no difficulty called “${difficulty}”. Choose easy, normal or hard.`,
  );
}

const reserved: string[] = [];

/** Makes this the next fresh seed, since its world is on show already. */
export const reserveSeed = (seed: string): void => void reserved.push(seed);

/** The letter keeps a spreadsheet from taking it for a number. */
const freshSeed = (): string => reserved.pop() ?? `s${newId().slice(0, 10)}`;

/** The run that a play address asks for. What it leaves out comes from the player's options. Throws a `PlanError`. */
export function planFrom(info: GameInfo, game: Game, params: URLSearchParams, player: Player): Plan {
  const choices = choicesOf(player, info);
  const mode = readMode(info, params, choices.mode);
  const tuning = currentPreset(game.tuning, readDifficulty(params, choices.difficulty));
  const seed = params.get('seed')?.normalize('NFC');
  const seedLength = Array.from(seed ?? '').length;
  if (seedLength > MAX_SEED_LENGTH) {
    throw new PlanError(
      'That seed is too long',
      `A seed can have at most ${MAX_SEED_LENGTH} characters, and this one has ${seedLength}.`,
    );
  }
  return {
    info,
    game,
    mode,
    setup: { mode: mode.id, seed: seed || freshSeed(), tuning },
    seedChosen: Boolean(seed),
    speed: player.speed,
    daily: null,
    query: params.toString(),
    player: { id: player.id, name: player.name },
    look: choices.look,
  };
}

const EXTRAS = ['custom', 'level', 'like', 'daily', 'rival', 'challenge', 'bot', 'resume'] as const;
export type Extra = (typeof EXTRAS)[number];

/** Whether `completePlan` has anything to add. */
export const needsExtras = (info: GameInfo, params: URLSearchParams, player: Player): boolean =>
  EXTRAS.some((name) => params.has(name)) ||
  (!params.has('difficulty') && choicesOf(player, info).custom !== undefined);
