import type { Game } from '../../../games/contract';
import { isRetired } from '../../../sim/tuning';
import { anyRunOn } from '../../../storage/boards';
import { creationsBehind, creationsIn } from '../../boards/board-name';
import { dayQuery, presetOn, speedQuery, type Query } from '../../pages/paths';
import type { BoardView } from './view';

/** The play query that leads on to this very board, or null if its difficulty or level is nowhere in this browser. */
export async function entryTo(game: Game, { key, board }: Pick<BoardView, 'key' | 'board'>): Promise<Query | null> {
  const { mode, daily, tuningHash, levelHash } = board;
  const speed = speedQuery(board.game, board.speed);
  if (daily) return { ...dayQuery(tuningHash ? 'special' : 'daily', daily, presetOn(game, board)), speed };
  const isPreset = !tuningHash && !isRetired(game.tuning, mode, board);
  const query = { mode, difficulty: isPreset ? board.difficulty : undefined, speed };
  if (isPreset && !levelHash) return query;
  const run = await anyRunOn(key);
  if (run) return { ...query, like: run.id };
  const { tuning, level } = creationsBehind(game, board, await creationsIn(board.game));
  return (!isPreset && !tuning) || (levelHash && !level) ? null : { ...query, custom: tuning?.id, level: level?.id };
}
