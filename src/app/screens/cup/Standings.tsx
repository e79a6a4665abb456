import type { CSSProperties } from 'react';
import { classOf, pointsIn, shareOfPar, standingsOf, type Cup, type CupEvent, type Turn } from '../../../formats/cup';
import { turnId } from '../../../formats/turn-id';
import { formatResult } from '../../base/format';
import { TurnLink } from '../../rivals/TurnLink';
import { useEntrantNames } from './entrants';
import { words } from './words';

function describeTurn(event: CupEvent, turn: Turn): string {
  const { result } = turn;
  if (!result) return result === null ? words.turn.skipped() : words.turn.waiting();
  if (classOf(event, turn) === 'unfinished') return words.turn.unfinished(result);
  const mark = formatResult({ ...result, rankBy: event.rankBy });
  return words.turn.ranked({ mark, percent: Math.round(100 * shareOfPar(event, turn)) + 0 });
}

/** The table, with how the latest event that anyone has played went. */
export function Standings({ cup }: { cup: Cup }) {
  const nameOf = useEntrantNames();
  const index = cup.events.findLastIndex(({ turns }) =>
    turns.some(({ result }, seat) => result !== undefined && cup.entrants[seat]?.playerId),
  );
  const event = cup.events[index];
  const [gains, before] = [pointsIn(cup, index), standingsOf(cup, Math.max(0, index))];
  return (
    <table className="standings" aria-label={words.standings()}>
      <tbody>
        {standingsOf(cup).map(({ entrant, seat, points, place }, row) => {
          const turn = event?.turns[seat];
          const moved = gains.length > 0 ? before.findIndex((each) => each.seat === seat) - row : 0;
          return (
            <tr
              key={`${seat} ${gains.length}`}
              data-player={entrant.playerId ?? `bot:${seat}`}
              data-points={points}
              style={{ '--moved': moved } as CSSProperties}
            >
              <td className="board-rank">
                <span data-place={points > 0 ? place : undefined}>{points > 0 ? place : '–'}</span>
              </td>
              <th scope="row">
                <bdi translate="no">{nameOf(entrant)}</bdi>
                {event && turn && (
                  <small>
                    {turn.result && entrant.playerId ? (
                      <TurnLink id={turnId({ cup: cup.id, event: index, seat })} turn={turn}>
                        {describeTurn(event, turn)}
                      </TurnLink>
                    ) : (
                      describeTurn(event, turn)
                    )}
                  </small>
                )}
              </th>
              <td>
                <small>{gains[seat] !== undefined && `+${gains[seat]}`}</small>
              </td>
              <td>
                <strong aria-hidden>{points}</strong>
                <span className="unseen">{words.points({ count: points })}</span>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
