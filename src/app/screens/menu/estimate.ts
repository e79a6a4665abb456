import type { RunRow } from '../../../formats/rows';
import { MEASURED } from '../../../games/marks';
import { words } from './words';

/** How the beginner bot fares on a preset's board, as a sentence. */
export function estimateFor(board: string, rankBy: RunRow['rankBy']): string {
  const beginner = MEASURED.get(board)?.beginner;
  if (!beginner) return '';
  const { winShare, seconds } = beginner;
  if (winShare >= 0.95) return words.beginner.always();
  if (winShare >= 0.15) return words.beginner.often({ tenths: Math.round(winShare * 10) });
  // Against the clock, lasting long is no merit.
  if (rankBy === 'time') return words.beginner.seldom();
  if (seconds >= 100) return words.beginner.minutes({ count: Math.round(seconds / 60) });
  return words.beginner.seconds({ count: seconds < 20 ? seconds : Math.round(seconds / 5) * 5 });
}
