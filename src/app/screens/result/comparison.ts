import { displayName } from '../../../formats/names';
import type { Rival, RunRow } from '../../../formats/rows';
import { countOf, formatNumber, formatTime } from '../../model/format';

/** How a race came out, as one sentence. */
export function compareWithRival(row: Pick<RunRow, 'rankBy' | 'outcome' | 'score' | 'ticks'>, rival: Rival): string {
  // The marks keep a right-to-left name from turning the figures beside it round.
  const name = `\u2068${displayName(rival.name)}\u2069`;
  const [won, rivalWon] = [row.outcome === 'won', rival.outcome === 'won'];
  if (row.rankBy === 'time' && won !== rivalWon)
    return won
      ? `You beat ${name}, who did not finish.`
      : `${name} finished in ${formatTime(rival.ticks)}, and you did not.`;
  const byTime = row.rankBy === 'time' && won;
  const lead = byTime ? rival.ticks - row.ticks : row.score - rival.score;
  const margin = byTime ? formatTime(Math.abs(lead)) : countOf(Math.abs(lead), 'point');
  const theirs = byTime ? formatTime(rival.ticks) : formatNumber(rival.score);
  if (lead === 0) return `A dead heat with ${name}.`;
  return lead > 0 ? `You beat ${name} (${theirs}) by ${margin}.` : `${name} (${theirs}) beat you by ${margin}.`;
}
