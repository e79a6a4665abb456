import { hashContent } from '../sim/hash';
import type { Setup } from '../sim/rules';
import {
  currentPreset,
  hashTuning,
  isDifficulty,
  labelTuning,
  type Difficulty,
  type TuningLabel,
  type TuningSheet,
} from '../sim/tuning';
import { isDay } from './days';
import type { RunRow } from './rows';

/** What sets one board apart from another. */
export interface Board extends TuningLabel, Pick<RunRow, 'game' | 'mode' | 'speed' | 'levelHash' | 'daily'> {
  /** Only for a custom difficulty. */
  tuningHash: string | null;
}

/** Such as `game~mode~normal.1`, followed as needed by `~s70` (speed), `~l<hash>` (level) and `~d2026-03-14` (daily). */
export function boardKey(board: Board): string {
  const parts = [board.game, board.mode, `${board.difficulty}.${board.tuningHash ?? board.revision}`];
  if (board.speed !== 100) parts.push(`s${board.speed}`);
  if (board.levelHash) parts.push(`l${board.levelHash}`);
  if (board.daily) parts.push(`d${board.daily}`);
  return parts.join('~');
}

const KEY =
  /^([\w-]+)~([\w-]+)~(?:(gentle|easy|normal|hard)\.(\d+)|custom\.([\da-f]{16}))(?:~s(\d+))?(?:~l([\da-f]{16}))?(?:~d(\d{4}-\d\d-\d\d))?$/;

export function parseBoardKey(key: string): Board | null {
  const [, game, mode, preset, revision, tuningHash, speed, levelHash, daily] = KEY.exec(key) ?? [];
  if (!game || !mode || (daily && !isDay(daily))) return null;
  return {
    game,
    mode,
    difficulty: isDifficulty(preset) ? preset : 'custom',
    revision: Number(revision ?? 0),
    tuningHash: tuningHash ?? null,
    speed: Number(speed ?? 100),
    levelHash: levelHash ?? null,
    daily: daily ?? null,
  };
}

/** Where a run stands on its board, least first; undefined for one that does not rank. */
export function orderOf(
  row: Pick<RunRow, 'rankBy' | 'outcome' | 'score' | 'ticks'> & Partial<Pick<RunRow, 'check'>>,
): number | undefined {
  if (row.check === 'mismatch') return undefined;
  if (row.rankBy === 'score') return 0 - row.score;
  return row.outcome === 'won' ? row.ticks : undefined;
}

/** Where a setup ranks. Runs played, imported and linked all come through here, so none can claim another board. */
export function placeRun(
  game: string,
  { tuning: sheet }: { tuning: TuningSheet },
  { mode, tuning, level }: Omit<Setup, 'seed'>,
  speed = 100,
  daily: string | null = null,
  lostLevelHash: string | null = null,
): Pick<RunRow, 'board' | 'difficulty' | 'revision' | 'levelHash'> {
  const label = labelTuning(sheet, mode, tuning);
  const tuningHash = label.difficulty === 'custom' ? hashTuning(sheet, mode, tuning) : null;
  const levelHash = level === undefined ? lostLevelHash : hashContent(level);
  return { ...label, levelHash, board: boardKey({ ...label, game, mode, tuningHash, speed, levelHash, daily }) };
}

/** The ordinary board of a preset's current revision. */
export const presetBoard = (
  game: string,
  logic: { tuning: TuningSheet },
  mode: string,
  difficulty: Difficulty,
): string => placeRun(game, logic, { mode, tuning: currentPreset(logic.tuning, difficulty) }).board;
