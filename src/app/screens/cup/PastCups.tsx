import { Link } from 'react-router-dom';
import { currentEvent } from '../../../formats/cup';
import { allCups } from '../../../storage/cups';
import { formatDate, formatList } from '../../base/format';
import { paths } from '../../pages/paths';
import { useQuery } from '../../base/query';
import { describeWinners, useEntrantNames } from './entrants';
import { words } from './words';

export function PastCups() {
  const { data: cups = [] } = useQuery(allCups);
  const nameOf = useEntrantNames();
  if (cups.length === 0) return null;
  return (
    <>
      <h2>{words.yourCups()}</h2>
      <ul className="records">
        {cups.map((cup) => (
          <li key={cup.id}>
            <Link to={paths.cup(cup.id)}>
              <span>
                <span>
                  {currentEvent(cup) < 0
                    ? describeWinners(cup, nameOf)
                    : words.goOn({ number: currentEvent(cup) + 1, count: cup.events.length })}
                </span>{' '}
                <small>{`${formatDate(cup.date)} · ${formatList(cup.entrants.map(nameOf))}`}</small>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}
