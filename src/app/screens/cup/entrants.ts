import { isOver, standingsOf, type Cup, type Entrant } from '../../../formats/cup';
import { formatList } from '../../base/format';
import { useNames } from '../../players/players';

/** What an entrant is called now. */
export function useEntrantNames(): (entrant: Entrant) => string {
  const nameOf = useNames();
  return ({ playerId = '', name }) => nameOf({ playerId, playerName: name });
}

export function describeWinners(cup: Cup, nameOf: (entrant: Entrant) => string): string {
  if (!cup.events.some(isOver)) return 'Ended with no winner';
  const names = standingsOf(cup)
    .filter(({ place }) => place === 1)
    .map(({ entrant }) => nameOf(entrant));
  return `${formatList(names)} ${names.length > 1 ? 'share' : 'wins'} the cup`;
}
