import { idOf, readRun, type BackupParts } from '../../formats/backup';
import { placeRun } from '../../formats/board-key';
import { CupSchema, type Cup } from '../../formats/cup';
import { fitName } from '../../formats/names';
import { Refusal } from '../../formats/refusal';
import { withTidyName } from '../../formats/roster';
import { GUEST_ID, type Creation, type Player, type RunRow, type RunWithBadges } from '../../formats/rows';
import { CreationSchema, fields, parse, PlayerSchema, SettingsSchema } from '../../formats/schema';
import { findGame, findMode } from '../../games/catalog';
import { badgesOf } from '../../games/logic';
import { describeProblem } from '../../games/naming';
import { tuningProblem } from '../../sim/tuning';
import { allTallies, countRuns } from '../../storage/boards';
import { BATCH, write, type OnProgress } from '../../storage/database';
import {
  mergeInCreations,
  mergeInCups,
  mergeInPlayers,
  mergeInRuns,
  startMerge,
  type Merge,
} from '../../storage/merging';
import { allPlayers } from '../../storage/players';
import { nothingChanged, restore, type Before } from '../../storage/undo';
import { useChecking } from '../runs/checking';
import { findRunMode, loadGameOf, openRun, validateReplay } from '../runs/open-run';
import { currentPlayer, switchPlayer } from '../players/players';
import { progressOf } from '../runs/progress';
import { mergeSettings, replaceSettings, storedSettings } from '../settings/settings';

export interface Report extends Merge {
  /** How many of each the file held, and how many of those were refused. */
  offered: Merge['added'];
  refused: Merge['added'];
  settings: number;
  /** What was refused, and why. */
  refusals: string[];
  /** Who is now playing, on a device that had no runs. */
  switchedTo?: string;
}

async function validateRun(value: unknown): Promise<RunWithBadges> {
  const { row: given, replay, level } = readRun(value);
  const { info, game, mode, setup } = openRun(await loadGameOf(given), { row: given, level });
  if (replay) validateReplay(replay);
  // A run whose level was lost keeps its place on that level's board.
  const placing = placeRun(info.id, game, setup, given.speed, given.daily, given.levelHash);
  const check = replay || given.check === 'mismatch' ? given.check : 'unchecked';
  const row: RunRow = { ...given, ...placing, playerName: fitName(given.playerName), rankBy: mode.rankBy, check };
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
      info.modes.map(async ({ id }) => {
        const played = await loadGameOf({ game: info.id, mode: id });
        const problem = tuningProblem(played.tuning, id, tuning);
        return problem && describeProblem(played, problem);
      }),
    );
    if (!problems.includes(null)) throw new Refusal(problems[0] ?? '');
  } else {
    const mode = findMode(info, (await game.loadEditor?.())?.editor.mode);
    const problem = mode ? game.levelProblem?.(creation.content, mode.id) : { id: 'noLevels' };
    if (problem) throw new Refusal(describeProblem(game, problem));
  }
  return creation;
}

function validateCup(value: unknown): Cup {
  const cup = parse(CupSchema, value);
  for (const event of cup.events) findRunMode(event);
  return cup;
}

/** On a device with no runs, the guest would see none of the imported bests. */
async function switchToBusiest(): Promise<string | undefined> {
  const tallies = await allTallies();
  const runsOf = ({ id }: Player): number => progressOf(tallies, id).runs;
  const [busiest] = (await allPlayers()).filter(({ name }) => name).toSorted((a, b) => runsOf(b) - runsOf(a));
  if (!busiest || runsOf(busiest) === 0) return undefined;
  switchPlayer(busiest);
  return busiest.name;
}

/** What takes back the imports of one go, however far they got. */
export interface ImportUndo {
  before: Before;
  settings: Record<string, unknown>;
  player: Player;
}

export const beforeImport = (): ImportUndo => ({
  before: nothingChanged(),
  settings: storedSettings(),
  player: currentPlayer(),
});

export async function undoImport({ before, settings, player }: ImportUndo, onProgress?: OnProgress): Promise<void> {
  await restore(before, onProgress);
  replaceSettings(settings);
  switchPlayer(player);
  useChecking.setState({ mismatches: [] });
}

/** Adds what is new, and takes later changes. It deletes nothing, and one bad item never blocks the rest. */
export async function importBackup(
  backup: BackupParts,
  { before }: ImportUndo,
  onProgress?: OnProgress,
): Promise<Report> {
  const wasEmpty = await write(async () => (await countRuns()) === 0);
  const offered = {
    runs: backup.runs.length,
    players: backup.players.length,
    creations: backup.creations.length,
    cups: backup.cups.length,
  };
  const refused = { runs: 0, players: 0, creations: 0, cups: 0 };
  const report: Report = { ...startMerge(before), offered, refused, settings: 0, refusals: [] };

  async function valid<T>(name: string, item: unknown, validate: (item: unknown) => T | Promise<T>): Promise<T[]> {
    try {
      return [await validate(item)];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      report.refusals.push(`${name}${idOf(item) && ` (${idOf(item)})`}: ${error.message}`);
      return [];
    }
  }
  /** Gives a function for the part's next items, which keeps those that are valid. */
  function validator<T>(part: keyof typeof refused, noun: string, validate: (item: unknown) => T | Promise<T>) {
    let count = 0;
    return async (items: unknown[]): Promise<T[]> => {
      const kept: T[] = [];
      for (const item of items) kept.push(...(await valid(`${noun} ${++count}`, item, validate)));
      refused[part] += items.length - kept.length;
      return kept;
    };
  }

  const players = validator('players', 'Player', (item) => withTidyName(parse(PlayerSchema, item)));
  await mergeInPlayers(report, await players(backup.players));
  await mergeInCreations(report, await validator('creations', 'Creation', validateCreation)(backup.creations));
  const runs = validator('runs', 'Run', validateRun);
  for (let from = 0; from < offered.runs; from += BATCH) {
    await mergeInRuns(report, await runs(await backup.runs.slice(from, from + BATCH)));
    onProgress?.(Math.min(1, (from + BATCH) / offered.runs));
  }
  await mergeInCups(report, await validator('cups', 'Cup', validateCup)(backup.cups));
  const [settings = {}] = await valid('Settings', backup.settings, (item) => parse(SettingsSchema, item));
  report.settings = mergeSettings(settings);
  if (wasEmpty && currentPlayer().id === GUEST_ID) report.switchedTo = await switchToBusiest();
  return report;
}
