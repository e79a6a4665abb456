import { useState } from 'react';
import { displayName } from '../../../formats/names';
import { isSameSeat, type Seat } from '../../../stage/input/seats';
import type { MatchConfig } from '../../play/match-config';
import { seatName, useSeatPresses } from './seating';

interface Props {
  configs: readonly MatchConfig[];
  onSeated: (seats: readonly Seat[]) => void;
}

/** Each player in turn presses on what they will play with. */
export function TakeSeats({ configs, onSeated }: Props) {
  const [seats, setSeats] = useState<readonly Seat[]>([]);
  function take(seat: Seat): void {
    if (seats.some((taken) => isSameSeat(taken, seat))) return;
    setSeats([...seats, seat]);
    if (seats.length + 1 === configs.length) onSeated([...seats, seat]);
  }
  useSeatPresses(take);
  return (
    <section className="panel narrow stack" data-takes-pad>
      <h1>Take your seats</h1>
      <ol className="stack tight">
        {configs.map(({ player }, i) => (
          <li key={i} className="card panel-head">
            <bdi className="lead" translate="no">
              {displayName(player.name)}
            </bdi>
            <strong aria-live="polite">{seats[i] ? seatName(seats[i]) : i === seats.length && 'Press now…'}</strong>
          </li>
        ))}
      </ol>
      <p>Press A on your own pad, one of W A S D for the keyboard’s left half, or an arrow for its right.</p>
      <button
        className="button quiet"
        disabled={seats.includes('mouse')}
        onClick={(event) => {
          event.currentTarget.blur();
          take('mouse');
        }}
      >
        Take the mouse
      </button>
    </section>
  );
}
