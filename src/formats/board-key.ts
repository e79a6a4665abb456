import { isDifficulty, type TuningLabel } from '../sim/tuning';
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
  /^([\w-]+)~([\w-]+)~(?:(easy|normal|hard)\.(\d+)|custom\.([\da-f]{16}))(?:~s(\d+))?(?:~l([\da-f]{16}))?(?:~d(\d{4}-\d\d-\d\d))?$/;

export function parseBoardKey(key: string): Board | null {
  const [, game, mode, preset, revision, tuningHash, speed, levelHash, daily] = KEY.exec(key) ?? [];
  if (!game || !mode) return null;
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
export function orderOf(row: Pick<RunRow, 'rankBy' | 'outcome' | 'score' | 'ticks'>): number | undefined {
  if (row.rankBy === 'score') return 0 - row.score;
  return row.outcome === 'won' ? row.ticks : undefined;
}
