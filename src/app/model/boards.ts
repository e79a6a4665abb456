import type { Logic, StatColumn } from '../../games/logic';
import { hashContent } from '../../sim/hash';
import type { Setup } from '../../sim/rules';
import { currentPreset, hashTuning, labelTuning, type Difficulty } from '../../sim/tuning';
import { boardKey } from '../../formats/board-key';
import type { RunRow } from '../../formats/rows';

// What follows from a run's setup and result. It is worked out here for runs played, imported and linked alike,
// so that no run can claim a board or a badge that its numbers do not give it.

export type Placing = Pick<RunRow, 'board' | 'difficulty' | 'revision' | 'levelHash'>;

export function placeRun(
  game: string,
  logic: Logic,
  setup: Omit<Setup, 'seed'>,
  speed: number,
  daily: string | null,
  lostLevelHash: string | null = null,
): Placing {
  const { mode, tuning, level } = setup;
  const label = labelTuning(logic.tuning, mode, tuning);
  const tuningHash = label.difficulty === 'custom' ? hashTuning(logic.tuning, mode, tuning) : null;
  const levelHash = level === undefined ? lostLevelHash : hashContent(level);
  return { ...label, levelHash, board: boardKey({ ...label, game, mode, tuningHash, speed, levelHash, daily }) };
}

/** The ordinary board of a preset's current revision. */
export const presetBoard = (game: string, logic: Logic, mode: string, difficulty: Difficulty, speed = 100): string =>
  placeRun(game, logic, { mode, tuning: currentPreset(logic.tuning, difficulty) }, speed, null).board;

export function badgesOf(logic: Logic, row: RunRow): string[] {
  if (row.difficulty === 'custom' || row.speed !== 100 || row.levelHash) return [];
  return logic.badges.filter((badge) => badge.earned(row)).map((badge) => badge.id);
}

export const statColumnsOf = (logic: Logic, mode: string): StatColumn[] =>
  logic.statColumns.filter((column) => column.modes?.includes(mode) ?? true);
