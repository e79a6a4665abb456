import { standingsOf, type Cup, type CupStanding, type Entrant } from '../../../formats/cup';
import { formatList } from '../../base/format';
import { useNames } from '../../players/players';
import { enteredName } from '../../rivals/cup-bots';
import { words } from './words';

type NameOf = (entrant: Entrant) => string;

/** What an entrant is called now. */
export function useEntrantNames(): NameOf {
  const nameOf = useNames();
  return (entrant) => nameOf({ playerId: entrant.playerId ?? '', playerName: enteredName(entrant) });
}

/** Nobody who skipped every event has a place. */
export const placedIn = (cup: Cup): CupStanding[] => standingsOf(cup).filter(({ points }) => points > 0);

export function describeWinners(cup: Cup, nameOf: NameOf): string {
  const names = placedIn(cup).flatMap(({ entrant, place }) => (place === 1 ? nameOf(entrant) : []));
  if (names.length > 1) return words.share({ names: formatList(names) });
  return names[0] === undefined ? words.noWinner() : words.wins({ name: names[0] });
}

/** A sentence for each place on the podium that points alone did not settle. */
export function describeTieBreaks(cup: Cup, nameOf: NameOf): string[] {
  const placed = placedIn(cup);
  return placed.slice(0, 3).flatMap((ahead, i) => {
    const behind = placed[i + 1];
    if (behind?.points !== ahead.points || behind.place === ahead.place) return [];
    const percent = ({ shares }: CupStanding, digits: number): number => Number((100 * shares).toFixed(digits));
    const digits = [0, 1, 2].find((each) => percent(ahead, each) !== percent(behind, each)) ?? 3;
    const [more, less] = [percent(ahead, digits), percent(behind, digits)];
    return words.tieBreak({ ahead: nameOf(ahead.entrant), behind: nameOf(behind.entrant), more, less });
  });
}
