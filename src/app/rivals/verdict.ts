import { displayName } from '../../formats/names';
import type { Mode } from '../../games/contract';
import type { Result } from '../../sim/rules';
import { formatResult, formatTime } from '../base/format';
import { words } from './verdict.words';

type Entrant = Omit<Result, 'stats'> & { name: string };

/** The marks keep a right-to-left name from turning the figures beside it round. */
const isolated = (name: string): string => `\u2068${displayName(name)}\u2069`;

/** How a race came out, as one sentence: to the one who ran it, or, given their name, to anybody. */
export function verdictOf(
  { kind, rankBy }: Pick<Mode, 'kind' | 'rankBy'>,
  run: Omit<Result, 'stats'>,
  rival: Entrant,
  runner?: string,
): string {
  const [won, rivalWon] = [run.outcome === 'won', rival.outcome === 'won'];
  const byTime = rankBy === 'time';
  const lead = byTime ? rival.ticks - run.ticks : run.score - rival.score;
  const values = {
    runner: isolated(runner ?? ''),
    rival: isolated(rival.name),
    mark: formatResult({ ...rival, rankBy }),
    time: formatTime(Math.abs(lead)),
    points: Math.abs(lead),
  };
  const said = runner === undefined ? words.own : words.told;
  if (byTime && !(won && rivalWon)) return said[won ? 'onlyRunner' : rivalWon ? 'onlyRival' : 'neither'](values);
  if (lead >= 0 && run.outcome === 'quit' && run.score <= 0) return said.left(values);
  if (lead === 0) return words.deadHeat(values);
  // A stop's points mean nothing to a player.
  if (kind === 'stop') return said[lead > 0 ? 'won' : 'lost'](values);
  return said[`${lead > 0 ? 'won' : 'lost'}By${byTime ? 'Time' : 'Score'}`](values);
}
