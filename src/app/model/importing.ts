import { idOf, readRun, type BackupParts } from '../../formats/backup';
import { placeRun } from '../../formats/board-key';
import { Refusal } from '../../formats/refusal';
import type { Creation, RunRow, RunWithBadges } from '../../formats/rows';
import { CreationSchema, fields, parse, PlayerSchema, SettingsSchema } from '../../formats/schema';
import { findGame, findMode } from '../../games/catalog';
import { badgesOf } from '../../games/logic';
import { tuningProblem } from '../../sim/tuning';
import { addMissing } from '../../storage/creations';
import { addRuns } from '../../storage/runs';
import { loadGameOf, openRun, validateReplay } from './open-run';
import { mergeSettings } from './settings';

const BATCH = 500;

export interface Count {
  added: number;
  present: number;
  refused: number;
}

export interface Report {
  runs: Count;
  players: Count;
  creations: Count;
  settings: number;
  /** What was refused, and why. */
  refusals: string[];
}

async function validateRun(value: unknown): Promise<RunWithBadges> {
  const { row: given, replay, level } = readRun(value);
  const { info, game, mode, setup } = openRun(await loadGameOf(given), { row: given, level });
  if (replay) validateReplay(replay);
  // A run whose level was lost keeps its place on that level's board.
  const placing = placeRun(info.id, game, setup, given.speed, given.daily, given.levelHash);
  const check = replay || given.check === 'mismatch' ? given.check : 'unchecked';
  const row: RunRow = { ...given, ...placing, rankBy: mode.rankBy, check };
  return { row, replay, level, badges: badgesOf(game, row), pending: replay && 1 };
}

async function validateCreation(value: unknown): Promise<Creation> {
  const creation = parse(CreationSchema, value);
  const info = findGame(creation.game);
  if (!info) throw new Refusal(`There is no game called “${creation.game}”.`);
  const { game } = await info.load();
  if (creation.kind === 'tuning') {
    const tuning = parse(fields.tuning, creation.content);
    const problems = await Promise.all(
      info.modes.map(async ({ id }) =>
        tuningProblem((await loadGameOf({ game: info.id, mode: id })).tuning, id, tuning),
      ),
    );
    if (!problems.includes(null)) throw new Refusal(problems[0] ?? '');
  } else {
    const mode = findMode(info, (await game.loadEditor?.())?.editor.mode);
    const problem = mode ? game.levelProblem?.(creation.content, mode.id) : `${info.title} has no player-made levels.`;
    if (problem) throw new Refusal(problem);
  }
  return creation;
}

/** Adds what is new and overwrites nothing. One bad item never blocks the rest. */
export async function importBackup(backup: BackupParts, onProgress: (runsDone: number) => void): Promise<Report> {
  const refusals: string[] = [];

  async function merge<T>(
    noun: string,
    items: unknown[],
    validate: (item: unknown) => T | Promise<T>,
    add: (batch: T[]) => Promise<number>,
  ): Promise<Count> {
    const count = { added: 0, present: 0, refused: 0 };
    for (let first = 0; first < items.length; first += BATCH) {
      const batch: T[] = [];
      for (const [i, item] of items.slice(first, first + BATCH).entries()) {
        try {
          batch.push(await validate(item));
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          count.refused++;
          refusals.push(`${noun} ${first + i + 1}${idOf(item) && ` (${idOf(item)})`}: ${error.message}`);
        }
      }
      const added = await add(batch);
      count.added += added;
      count.present += batch.length - added;
      if (items === backup.runs) onProgress(Math.min(items.length, first + BATCH));
    }
    return count;
  }

  const players = await merge(
    'Player',
    backup.players,
    (item) => parse(PlayerSchema, item),
    (batch) => addMissing('players', batch),
  );
  const creations = await merge('Creation', backup.creations, validateCreation, (batch) =>
    addMissing('creations', batch),
  );
  const runs = await merge('Run', backup.runs, validateRun, addRuns);
  let settings = 0;
  try {
    settings = mergeSettings(parse(SettingsSchema, backup.settings));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refusals.push(`Settings: ${error.message}`);
  }
  return { runs, players, creations, settings, refusals };
}
