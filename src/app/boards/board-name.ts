import { useCallback } from 'react';
import { parseBoardKey, type Board } from '../../formats/board-key';
import type { Creation } from '../../formats/rows';
import type { Game, Mode } from '../../games/contract';
import { hashContent } from '../../sim/hash';
import { fitsSheet, hashTuning, isRetired, type Tuning } from '../../sim/tuning';
import { creationsOf } from '../../storage/creations';
import { formatDifficulty, formatSetup } from '../base/format';
import { useQuery } from '../base/query';
import { presetOn } from '../pages/paths';
import { words } from '../base/words';

export const creationsIn = async (game: string): Promise<Creation[]> =>
  (await Promise.all([creationsOf(game, 'level'), creationsOf(game, 'tuning')])).flat();

/** The custom difficulty and the level behind a board, where they are still in the workshop. */
export function creationsBehind(
  game: Game,
  board: Board,
  creations: readonly Creation[],
): Partial<Record<Creation['kind'], Creation>> {
  const isTuning = (tuning: Tuning): boolean =>
    fitsSheet(game.tuning, tuning) && hashTuning(game.tuning, board.mode, tuning) === board.tuningHash;
  return {
    level: creations.find(({ kind, content }) => kind === 'level' && hashContent(content) === board.levelHash),
    tuning: creations.find(({ kind, content }) => kind === 'tuning' && isTuning(content as Tuning)),
  };
}

/** What a board's difficulty and level are called, where its key does not say. */
export function namesOn(game: Game, board: Board, creations: readonly Creation[]): { tuning?: string; level?: string } {
  const { level, tuning } = creationsBehind(game, board, creations);
  const difficulty = presetOn(game, board);
  const preset = difficulty && formatDifficulty({ difficulty });
  const named =
    preset && isRetired(game.tuning, board.mode, board) ? words.setup.retired({ difficulty: preset }) : preset;
  return { level: level?.name, tuning: tuning?.name ?? named };
}

/** Such as "Classic · Spicy · 70% speed". */
export const nameBoard = (game: Game, mode: Mode, board: Board, creations: readonly Creation[]): string =>
  formatSetup(mode, board, namesOn(game, board, creations));

export function useCreations(game: string | undefined): Creation[] {
  const query = useCallback(async () => (game ? creationsIn(game) : []), [game]);
  const { data = [] } = useQuery(query);
  return data;
}

export function useBoardName(game: Game | undefined, mode: Mode, key: string | undefined): string {
  const board = parseBoardKey(key ?? '');
  const creations = useCreations(board?.game);
  return game && board ? nameBoard(game, mode, board, creations) : mode.title();
}
