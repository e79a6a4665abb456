import type { Game } from '../../../games/contract';
import { hashContent } from '../../../sim/hash';
import { hashTuning, type Tuning } from '../../../sim/tuning';
import { anyRunOn } from '../../../storage/boards';
import { creationsOf } from '../../../storage/creations';
import type { BoardView } from './view';

type Query = Record<string, string | undefined>;

/** The play query that leads on to a board, or null if its difficulty or level is nowhere in this browser. */
export async function entryTo(game: Game, { key, board }: Pick<BoardView, 'key' | 'board'>): Promise<Query | null> {
  const { mode, daily, tuningHash, levelHash } = board;
  if (daily) return { daily };
  const query = { mode, difficulty: board.difficulty === 'custom' ? undefined : board.difficulty };
  if (!tuningHash && !levelHash) return query;
  const run = await anyRunOn(key);
  if (run) return { ...query, like: run.id };
  const [tunings, levels] = await Promise.all([creationsOf(board.game, 'tuning'), creationsOf(board.game, 'level')]);
  const custom = tunings.find(({ content }) => hashTuning(game.tuning, mode, content as Tuning) === tuningHash);
  const level = levels.find(({ content }) => hashContent(content) === levelHash);
  return (tuningHash && !custom) || (levelHash && !level) ? null : { ...query, custom: custom?.id, level: level?.id };
}
