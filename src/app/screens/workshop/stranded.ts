import { parseBoardKey, type Board } from '../../../formats/board-key';
import type { Creation } from '../../../formats/rows';
import { hashContent, type Json } from '../../../sim/hash';
import { hashTuning, type Tuning, type TuningSheet } from '../../../sim/tuning';
import { gameTallies } from '../../../storage/boards';

/** How many runs are on boards that a creation leads to now, and would not lead to with the new content. */
export async function strandedRuns(sheet: TuningSheet, creation: Creation, next: Json): Promise<number> {
  const leadsTo = (board: Board | null, content: Json): boolean =>
    creation.kind === 'level'
      ? board?.levelHash === hashContent(content)
      : board !== null && board.tuningHash === hashTuning(sheet, board.mode, content as Tuning);
  return (await gameTallies(creation.game))
    .filter(({ board }) => leadsTo(parseBoardKey(board), creation.content) && !leadsTo(parseBoardKey(board), next))
    .reduce((sum, { runs }) => sum + runs, 0);
}
