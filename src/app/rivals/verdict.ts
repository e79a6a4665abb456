import { displayName } from '../../formats/names';
import type { Mode } from '../../games/contract';
import type { Result } from '../../sim/rules';
import { countOf, formatMark, formatTime } from '../base/format';

type Entrant = Omit<Result, 'stats'> & { name: string };

/** The marks keep a right-to-left name from turning the figures beside it round. */
const isolated = (name: string): string => `\u2068${displayName(name)}\u2069`;

/** How a race came out, as one sentence: to the one who ran it, or, given their name, to anybody. */
export function verdictOf(rankBy: Mode['rankBy'], run: Omit<Result, 'stats'>, rival: Entrant, runner?: string): string {
  const name = isolated(rival.name);
  const [You, you] = runner === undefined ? ['You', 'you'] : [isolated(runner), isolated(runner)];
  const [won, rivalWon] = [run.outcome === 'won', rival.outcome === 'won'];
  const byTime = rankBy === 'time';
  if (byTime && !won && !rivalWon) return `Neither ${you} nor ${name} finished, so nobody wins.`;
  if (byTime && !won) return `${name} finished in ${formatTime(rival.ticks)}, and ${you} did not.`;
  if (byTime && !rivalWon) return `${You} beat ${name}, who did not finish.`;
  const lead = byTime ? rival.ticks - run.ticks : run.score - rival.score;
  const margin = byTime ? formatTime(Math.abs(lead)) : countOf(Math.abs(lead), 'point');
  const theirs = formatMark({ ...rival, rankBy });
  if (lead >= 0 && run.outcome === 'quit' && run.score <= 0)
    return `${You} left the race with ${name}, so nobody wins.`;
  if (lead === 0) return `A dead heat with ${name}.`;
  return lead > 0 ? `${You} beat ${name} (${theirs}) by ${margin}.` : `${name} (${theirs}) beat ${you} by ${margin}.`;
}
