import type { RunRow } from '../../../formats/rows';
import { MEASURED } from '../../../games/marks';
import { countOf } from '../../base/format';

/** How the beginner bot fares on a preset's board, as a sentence. */
export function estimateFor(board: string, rankBy: RunRow['rankBy']): string {
  const beginner = MEASURED.get(board)?.beginner;
  if (!beginner) return '';
  const { winShare, seconds } = beginner;
  if (winShare >= 0.95) return 'A beginner nearly always wins.';
  if (winShare >= 0.15) return `A beginner wins about ${Math.round(winShare * 10)} times in 10.`;
  // Against the clock, lasting long is no merit.
  if (rankBy === 'time') return 'A beginner seldom wins.';
  const length =
    seconds < 100
      ? countOf(seconds < 20 ? seconds : Math.round(seconds / 5) * 5, 'second')
      : countOf(Math.round(seconds / 60), 'minute');
  return `A beginner lasts about ${length}.`;
}
