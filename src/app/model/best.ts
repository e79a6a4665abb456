import { useCallback } from 'react';
import type { GameInfo, Game } from '../../games/contract';
import { bestRun } from '../../storage/boards';
import type { RunRow } from '../../formats/rows';
import { presetBoard } from './boards';
import { choicesOf } from './choices';
import { usePlayer } from './players';
import { useQuery } from './query';

/** The current player's best in a mode, at their chosen difficulty and speed. */
export function useOwnBest(info: GameInfo, game: Game, mode: string): RunRow | undefined {
  const player = usePlayer();
  const playerId = player.id;
  const board = presetBoard(info.id, game, mode, choicesOf(player, info).difficulty, player.speed);
  return useQuery(useCallback(() => bestRun(board, { playerId }), [board, playerId])).data;
}
