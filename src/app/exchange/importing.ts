import { idOf, readRun, type BackupParts } from '../../formats/backup';
import { placeRun } from '../../formats/board-key';
import { CupSchema, type Cup } from '../../formats/cup';
import { fitName } from '../../formats/names';
import { Refusal } from '../../formats/refusal';
import { withTidyName } from '../../formats/joining';
import { revertFields } from '../../formats/json';
import {
  GUEST_ID,
  newId,
  type Creation,
  type Friend,
  type Player,
  type RunRow,
  type RunWithBadges,
} from '../../formats/rows';
import { CreationSchema, fields, FriendSchema, parse, PlayerSchema, SettingsSchema } from '../../formats/schema';
import { findGame, findMode } from '../../games/catalog';
import { badgesOf } from '../../games/logic';
import { describeProblem } from '../../games/naming';
import { tuningProblem } from '../../sim/tuning';
import { allTallies, countRuns } from '../../storage/boards';
import { BATCH, write, type Change, type Import, type OnProgress } from '../../storage/database';
import { joinStoredFriends } from '../../storage/friends';
import {
  mergeInCreations,
  mergeInCups,
  mergeInPlayers,
  mergeInRuns,
  noCounts,
  startMerge,
  type Counts,
  type Merge,
} from '../../storage/merging';
import { allPlayers } from '../../storage/players';
import { forgetImport, importStep, logOf, revert, type Undone } from '../../storage/undo';
import { useChecking } from '../runs/checking';
import { findRunMode, loadGameOf, openRun, validateReplay } from '../runs/open-run';
import { currentPlayer, switchPlayer } from '../players/players';
import { progressOf } from '../runs/progress';
import { mergeSettings, replaceSettings, storedSettings } from '../settings/settings';
import { words } from './words';

export interface Report extends Merge {
  /** How many of each the file held, and how many of those were refused. */
  offered: Counts;
  refused: Counts;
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
  if (!info) throw new Refusal(words.refused.noGame({ game: creation.game }));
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
    const mode = findMode(info, (await game.workshop?.loadEditor?.())?.editor.mode);
    const problem = mode ? game.levels?.problem(creation.content, mode.id) : { id: 'noLevels' };
    if (problem) throw new Refusal(describeProblem(game, problem));
  }
  return creation;
}

function validateFriend(value: unknown): Friend {
  const friend = parse(FriendSchema, value);
  return { ...friend, name: fitName(friend.name) };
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

export const startImport = (): Import => ({ id: newId(), date: Date.now(), files: [], newcomers: [] });

/** Takes back what an import added or changed, wherever nothing has changed it since. */
export async function undoImport(of: Import, onProgress?: OnProgress): Promise<Undone> {
  const log = await logOf(of);
  if (log.length === 0) throw new Refusal(words.undoGone());
  const undone = await revert(log, onProgress, () => forgetImport(of));
  for (const change of log.toReversed())
    if (change.table === 'settings')
      replaceSettings(revertFields(change.before, change.after, storedSettings()) as Record<string, unknown>);
  useChecking.setState({ mismatches: [] });
  return undone;
}

/** Adds what is new, and takes later changes. It deletes nothing, and one bad item never blocks the rest. */
export async function importBackup(backup: BackupParts, of: Import, onProgress?: OnProgress): Promise<Report> {
  const wasEmpty = await write(async () => (await countRuns()) === 0);
  const { runs, players, creations, cups } = backup;
  const offered = { runs: runs.length, players: players.length, creations: creations.length, cups: cups.length };
  const report: Report = { ...startMerge(of), offered, refused: noCounts(), settings: 0, refusals: [] };

  /** Those of a part's items that can be taken. `first` is how many came before them. */
  async function valid<T>(
    part: keyof Counts | 'friends' | 'settings',
    items: unknown[],
    validate: (item: unknown) => T | Promise<T>,
    first = 0,
  ): Promise<T[]> {
    const kept: T[] = [];
    for (const [i, item] of items.entries()) {
      try {
        kept.push(await validate(item));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const fault = { place: first + i + 1, id: idOf(item) && ` (${idOf(item)})`, cause: error.message };
        report.refusals.push(words.refused[part](fault));
        if (part !== 'friends' && part !== 'settings') report.refused[part]++;
      }
    }
    return kept;
  }

  const touched = new Set<string>();
  /** A run that was here counts as changed once, whatever changed it. */
  const step = (work: (log: Change[]) => Promise<unknown>): Promise<void> =>
    importStep(of, async (log) => {
      await work(log);
      for (const change of log)
        if (change.table === 'replays' || (change.table === 'runs' && change.before)) touched.add(change.id);
      report.changed.runs = touched.size;
    });

  const people = await valid('players', players, (item) => withTidyName(parse(PlayerSchema, item)));
  const friends = await valid('friends', backup.friends, validateFriend);
  const made = await valid('creations', creations, validateCreation);
  await step(async (log) => {
    await mergeInPlayers(log, report, people);
    await joinStoredFriends(log, friends);
    await mergeInCreations(log, report, made);
  });
  for (let from = 0; from < runs.length; from += BATCH) {
    const batch = await valid('runs', await runs.slice(from, from + BATCH), validateRun, from);
    await step((log) => mergeInRuns(log, report, batch));
    onProgress?.(Math.min(1, (from + BATCH) / runs.length));
  }
  const played = await valid('cups', cups, validateCup);
  const [settings = {}] = await valid('settings', [backup.settings], (item) => parse(SettingsSchema, item));
  await step(async (log) => {
    await mergeInCups(log, report, played);
    const before = storedSettings();
    report.settings = mergeSettings(settings);
    if (report.settings > 0) log.push({ table: 'settings', before, after: storedSettings() });
  });
  if (wasEmpty && currentPlayer().id === GUEST_ID) report.switchedTo = await switchToBusiest();
  return report;
}
