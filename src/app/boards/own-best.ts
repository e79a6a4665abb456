import { useCallback } from 'react';
import type { Card, Game } from '../../games/contract';
import { bestRun } from '../../storage/boards';
import type { RunRow } from '../../storage/rows';
import { presetBoard } from '../judging';
import { choicesOf } from '../session/choices';
import { usePlayer } from '../session/players';
import { useQuery } from '../session/query';

/** The current player's best in a mode, at their chosen difficulty and speed. */
export function useOwnBest(card: Card, game: Game, mode: string): RunRow | undefined {
  const player = usePlayer();
  const playerId = player.id;
  const board = presetBoard(card.id, game, mode, choicesOf(player, card).difficulty, player.speed);
  return useQuery(useCallback(() => bestRun(board, { playerId }), [board, playerId])).data;
}
